//! Makes programs of commands and of source files.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use crate::{
    Companion, Language, Limits,
    process::{
        error::Error,
        launch::{Invocation, Launcher},
        meter::Meter,
        program::Program,
        sandbox::Sandbox,
        source::Source,
        toolchain::Toolchain,
        tools::find_command,
    },
};

/// Makes [`Program`]s that can all be interrupted together.
#[derive(Clone, Debug)]
#[must_use]
pub struct Runner<'a>(Launcher<'a>);

impl<'a> Runner<'a> {
    /// Its programs are killed once `interrupted` is set.
    pub fn new(interrupted: &'a AtomicBool) -> Self {
        Self(Launcher { interrupted, supervisor: None, sandbox: None, meter: Meter::default() })
    }

    /// Has each run watched by the binary at `supervisor`, which must call
    /// [`serve_as_supervisor`](crate::serve_as_supervisor). A run then ends even if this process is killed.
    pub fn supervised_by(self, supervisor: Option<PathBuf>) -> Self {
        Self(Launcher { supervisor, ..self.0 })
    }

    /// Has everything compiled and run in `sandbox`.
    pub fn confined_to(self, sandbox: Option<Sandbox>) -> Self {
        Self(Launcher { sandbox, ..self.0 })
    }

    /// `path` with `arguments`, run in the current folder. In a sandbox, it sees there only the
    /// files that its arguments name.
    pub fn command(&self, path: OsString, arguments: Vec<OsString>, limits: Limits) -> Program<'a> {
        let is_sought = cfg!(windows) || self.0.sandbox.is_some();
        let found = is_sought.then(|| find_command(&path, self.0.asks_from())).flatten();
        let named = arguments.iter().filter_map(|word| std::path::absolute(word).ok());
        let launcher = self.0.with_new_meter().with_sandbox(|sandbox| match &found {
            Some(program) => sandbox
                .with_tool(program)
                .allowing(program)
                .showing(named.filter(|path| path.is_file())),
            None => sandbox,
        });
        let words = [vec![found.map_or(path, OsString::from)], arguments].concat();
        Program::of_command(Invocation { words, limits, launcher })
    }

    /// Builds a copy of the source file `name`, which holds `text` and has `companions` beside it. It is
    /// built and run in temporary folders, and is served its input under any relative name that it asks for.
    ///
    /// # Errors
    /// If a tool is missing, or the source does not compile.
    pub fn build(
        &self,
        name: &Path,
        text: &str,
        companions: &[Companion],
        language: &Language,
        limits: Limits,
    ) -> Result<Program<'a>, Error> {
        let toolchain = Toolchain::find(&self.0.with_new_meter(), language, limits)?;
        let source = Source::new(name, text.into(), companions.into(), language);
        Program::build(&toolchain, source.map_err(Error::scratch)?)
    }
}
