//! Makes programs of commands and of source files.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use crate::{
    Language, Limits,
    process::{
        error::Error,
        execution::Execution,
        program::Program,
        sandbox::Sandbox,
        source::{Habit, Source},
        tools::{find, find_command, missing},
        watch::End,
    },
};

const COMPILE_TIME: Duration = Duration::from_mins(2);
const COMPILE_BYTES: u64 = 3 << 30;
const COMPILER_OUTPUT_BYTES: u64 = 1 << 20;

/// Makes [`Program`]s that can all be interrupted together.
#[derive(Debug)]
#[must_use]
pub struct Runner<'a> {
    interrupted: &'a AtomicBool,
    supervisor: Option<PathBuf>,
    sandbox: Option<Sandbox>,
}

impl<'a> Runner<'a> {
    /// Its programs are killed once `interrupted` is set.
    pub fn new(interrupted: &'a AtomicBool) -> Self {
        Self { interrupted, supervisor: None, sandbox: None }
    }

    /// Has each run watched by the binary at `supervisor`, which must call
    /// [`serve_as_supervisor`](crate::serve_as_supervisor). A run then ends even if this process is killed.
    pub fn supervised_by(self, supervisor: Option<PathBuf>) -> Self {
        Self { supervisor, ..self }
    }

    /// The former name of [`Runner::supervised_by`].
    #[deprecated = "renamed to `supervised_by`"]
    pub fn kept_by(self, supervisor: Option<PathBuf>) -> Self {
        self.supervised_by(supervisor)
    }

    /// Has everything compiled and run in `sandbox`.
    pub fn confined_to(self, sandbox: Option<Sandbox>) -> Self {
        Self { sandbox, ..self }
    }

    /// `path` with `arguments`, run in the current folder. In a sandbox, it sees there only the
    /// files that its arguments name.
    pub fn command(&self, path: OsString, arguments: Vec<OsString>, limits: Limits) -> Program<'a> {
        let is_sought = cfg!(windows) || self.sandbox.is_some();
        let found = is_sought.then(|| find_command(&path, self.asks_from())).flatten();
        let files = arguments.iter().filter_map(|word| std::path::absolute(word).ok());
        let sandbox = self.sandbox.clone().zip(found.as_ref()).map(|(sandbox, program)| {
            sandbox.with_tool(program).showing(files.filter(|path| path.is_file()))
        });
        let command = [vec![found.map_or(path, OsString::from)], arguments].concat();
        self.program(command, limits, sandbox.or(self.sandbox.clone()))
    }

    fn program(
        &self,
        command: Vec<OsString>,
        limits: Limits,
        sandbox: Option<Sandbox>,
    ) -> Program<'a> {
        let (supervisor, interrupted) = (self.supervisor.clone(), self.interrupted);
        Program { command, limits, source: None, supervisor, sandbox, interrupted }
    }

    /// Where tools are asked for their paths. That is outside any sandbox, so a stranger's
    /// `rust-toolchain.toml` in the current folder must have no say.
    fn asks_from(&self) -> &'static Path {
        Path::new(if self.sandbox.is_some() { "/" } else { "." })
    }

    /// Builds a copy of the source file `name`, which holds `bytes`. It is built and run in
    /// temporary folders, and is served its input under any relative name that it asks for.
    ///
    /// # Errors
    /// If a tool is missing, or the source does not compile.
    pub fn build(
        &self,
        name: &Path,
        bytes: &[u8],
        language: &Language,
        limits: Limits,
    ) -> Result<Program<'a>, Error> {
        let find = |names| find(language, names, self.asks_from());
        let (tool, runtime) = (find(language.tool)?, find(language.runtime)?);
        let source = Source::new(name, bytes, language).map_err(Error::scratch)?;
        let (built, heap) = (source.built.home(), limits.memory.unwrap_or(COMPILE_BYTES) >> 20);
        let sandbox =
            self.sandbox.clone().map(|sandbox| sandbox.with_tool(&tool).with_tool(&runtime));
        let program = |template: &str, class: &str, limits| {
            let words = template.split_whitespace().map(|word| match word {
                "{tool}" => tool.clone().into(),
                "{runtime}" => runtime.clone().into(),
                "{source}" => source.file.clone().into(),
                "{class}" => class.into(),
                "{built}" => built.clone().into(),
                _ => match word.strip_prefix("{built}/") {
                    Some(file) => built.join(file).into(),
                    None => OsString::from(word.replace("{heap}", &heap.max(8).to_string())),
                },
            });
            self.program(words.collect(), limits, sandbox.clone())
        };
        let step =
            |template: &str| program(template, "", Limits::new(COMPILE_TIME, Some(COMPILE_BYTES)));
        let compiler = |standard| step(&language.compile.replace("{standard}", standard));
        let works = || {
            let asked = step(&format!("{{tool}} {}", language.version)).execute_in(
                &source.built,
                Some(built.clone()),
                0,
            );
            asked.is_ok_and(|said| matches!(said.end, End::Exited(status) if status.success()))
        };
        match compile(&source, language.standards, compiler) {
            Err(Error::Compile(_)) if !works() => return Err(missing(language, language.tool[0])),
            result => result?,
        }
        let program = program(language.run, &source.find_main_class(), limits);
        let sandbox = sandbox.map(|sandbox| sandbox.showing([built]));
        Ok(Program { source: Some(source), sandbox, ..program })
    }
}

/// Compiles under the first of `standards` that works. The error is that of the first.
fn compile<'a>(
    source: &Source,
    standards: &[&'static str],
    compiler: impl Fn(&'static str) -> Program<'a>,
) -> Result<(), Error> {
    let mut complaint = None;
    for &standard in standards {
        let Execution { output, errors, end, .. } = compiler(standard).execute_in(
            &source.built,
            Some(source.built.home()),
            COMPILER_OUTPUT_BYTES,
        )?;
        if matches!(end, End::Exited(status) if status.success()) {
            if complaint.is_some() {
                source.note(Habit::NeedsStandard(standard));
            }
            return Ok(());
        }
        complaint.get_or_insert([errors, output].concat());
        if !matches!(end, End::Exited(_)) {
            break;
        }
    }
    let said = String::from_utf8_lossy(&complaint.unwrap_or_default()).into_owned();
    Err(Error::Compile(source.in_users_terms(&said, &source.built)))
}
