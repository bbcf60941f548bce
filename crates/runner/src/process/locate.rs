//! Runs a failing program again, in the way that best shows the line at which it goes wrong.

use crate::{
    FaultyLine, Limits,
    process::{error::Error, folder::Folder, program::Program, source::Source, watch::End},
    trace::faulty_lines,
};

const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS -include options.h";
/// A sandbox has no variables, so the options are compiled in.
const OPTIONS: &str = r#"#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) { return "detect_leaks=0:handle_abort=1"; }
"#;
const TRACE_BYTES: u64 = 1 << 20;
/// The sanitizers keep a shadow of the memory, and delay the reuse of what is freed.
const SANITIZER_BYTES: u64 = 512 << 20;

impl Program<'_> {
    /// The lines of its source that go wrong on `input`, by its traceback or, for C and C++, by the
    /// sanitizers if they are installed.
    ///
    /// # Errors
    /// If the machine fails, or it was interrupted.
    pub fn faulty_lines(&self, input: &[u8]) -> Result<Vec<FaultyLine>, Error> {
        let Some((source, toolchain)) = &self.source else { return Ok(Vec::new()) };
        let (language, mut sanitized) = (&toolchain.language, None);
        if ["c", "cpp"].contains(&language.id) {
            let folder = Source::folder_with(&source.file, source.text.as_bytes(), language)
                .map_err(Error::scratch)?;
            folder.put("options.h".as_ref(), OPTIONS.as_bytes()).map_err(Error::scratch)?;
            source.put_companions(&folder).map_err(Error::scratch)?;
            let files = source.compiled_files();
            let values =
                [("{source}", &*files), ("{standard}", source.standard), ("-O2", SANITIZERS)];
            match toolchain.compile(language.compile, &folder, &values) {
                Err(Error::Compile(_)) => return Ok(Vec::new()),
                result => result?,
            }
            let limits = Limits::new(
                self.limits.time,
                self.limits.memory.map(|bytes| bytes + SANITIZER_BYTES),
            );
            sanitized = Some((toolchain.command(language.run, &folder, &[], limits), folder));
        }
        let program = sanitized.as_ref().map_or(self, |(program, _)| program);
        let run = source.execute(input, |folder: &Folder| {
            program.execute_in(folder, Some(folder.home()), TRACE_BYTES)
        })?;
        // What a program prints of an error that it caught is not why it failed.
        if sanitized.is_none() && matches!(run.end, End::Exited(status) if status.success()) {
            return Ok(Vec::new());
        }
        Ok(faulty_lines(&String::from_utf8_lossy(&run.errors), &source.name, &source.text))
    }
}
