//! Makes programs of commands and of source files.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{OnceLock, atomic::AtomicBool},
};

use crate::{
    Companion, Language, Limits,
    process::{
        error::Error, program::Program, sandbox::Sandbox, source::Source, toolchain::Toolchain,
        tools::find_command,
    },
};

/// Makes [`Program`]s that can all be interrupted together.
#[derive(Clone, Debug)]
#[must_use]
pub struct Runner<'a> {
    interrupted: &'a AtomicBool,
    supervisor: Option<PathBuf>,
    pub(crate) sandbox: Option<Sandbox>,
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

    pub(crate) fn program(
        &self,
        command: Vec<OsString>,
        limits: Limits,
        sandbox: Option<Sandbox>,
    ) -> Program<'a> {
        let (supervisor, interrupted) = (self.supervisor.clone(), self.interrupted);
        Program {
            command,
            limits,
            source: None,
            control: OnceLock::new(),
            supervisor,
            sandbox,
            interrupted,
        }
    }

    /// Where tools are asked for their paths. That is outside any sandbox, so a stranger's
    /// `rust-toolchain.toml` in the current folder must have no say.
    pub(crate) fn asks_from(&self) -> &'static Path {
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
        self.build_with(name, &lockstep_text::decode(bytes), &[], language, limits)
    }

    /// [`Runner::build`], for a `text` that has other files beside it.
    ///
    /// # Errors
    /// As for `build`.
    pub fn build_with(
        &self,
        name: &Path,
        text: &str,
        companions: &[Companion],
        language: &Language,
        limits: Limits,
    ) -> Result<Program<'a>, Error> {
        let toolchain = Toolchain::find(self, language, limits)?;
        let source = Source::new(name, text.into(), companions.into(), language);
        toolchain.build(source.map_err(Error::scratch)?)
    }
}
