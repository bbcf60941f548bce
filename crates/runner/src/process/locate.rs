//! Runs a failing program again, in the way that best shows the line at which it goes wrong.

use crate::{
    FaultyLine, Limits,
    process::{error::Error, program::Program, source::Source},
    trace::faulty_lines,
};

const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS -include options.h";
/// A sandbox has no variables, so the options are compiled in. They are weak, since each linked file has them.
const OPTIONS: &str = r#"#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) const char *__asan_default_options(void) { return "detect_leaks=0:handle_abort=1"; }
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
        let language = &toolchain.language;
        let mut sanitized = None;
        if language.is_c_or_cpp() {
            let folder = Source::folder_with(&source.file, &source.bytes, language)
                .map_err(Error::scratch)?;
            folder.put("options.h".as_ref(), OPTIONS.as_bytes()).map_err(Error::scratch)?;
            source.put_companions(&folder).map_err(Error::scratch)?;
            let files = source.compiled_files();
            let values =
                [("{source}", &*files), ("{standard}", source.standard), ("-O2", SANITIZERS)];
            match toolchain.compile(language.compile, &folder, &values) {
                Err(Error::Compile(_) | Error::CompilerStopped) => return Ok(Vec::new()),
                result => result?,
            }
            let limits = Limits::new(
                self.limits().time,
                self.limits().memory.map(|bytes| bytes + SANITIZER_BYTES),
            );
            sanitized = Some((toolchain.command(language.run, &folder, &[], limits), folder));
        }
        let command = sanitized.as_ref().map_or(&self.invocation, |(command, _)| command);
        let run = source.execute(input, |folder| command.run_in(folder, TRACE_BYTES))?;
        // What a program prints of an error that it caught is not why it failed.
        if sanitized.is_none() && run.has_succeeded() {
            return Ok(Vec::new());
        }
        let errors = String::from_utf8_lossy(&run.errors);
        Ok(faulty_lines(&errors, &source.name, &source.text, &source.companions))
    }
}
