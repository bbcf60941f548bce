use std::{io, path::PathBuf};

/// Why a program could not be built or run.
#[derive(Debug)]
pub enum Error {
    /// The source does not compile. This is what the compiler said.
    Compile(String),
    /// The compiler was stopped at its own limit of time or memory.
    CompilerStopped,
    /// A tool of the language is not installed, or does not work.
    MissingTool {
        /// Its usual name.
        tool: &'static str,
        /// How to install it on this system.
        install: &'static str,
    },
    /// The program at this path could not be started.
    Start(PathBuf, io::Error),
    /// The temporary folder at this path could not be used.
    Scratch(PathBuf, io::Error),
    /// The process that watches a run failed.
    Keeper(io::Error),
    /// Bubblewrap is not installed, or failed with these words.
    NoSandbox(Option<String>),
    /// Bubblewrap failed on a system whose `AppArmor` restricts user namespaces, as Ubuntu's does.
    SandboxRestricted,
    /// The user interrupted.
    Interrupted,
}

impl Error {
    pub(crate) fn scratch(error: io::Error) -> Self {
        Self::Scratch(std::env::temp_dir(), error)
    }
}

/// Keeps the kind of the cause, and the whole error for [`io::Error::downcast`].
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match &error {
            Error::Start(_, cause) | Error::Scratch(_, cause) | Error::Keeper(cause) => {
                cause.kind()
            }
            Error::Interrupted => io::ErrorKind::Interrupted,
            Error::Compile(_)
            | Error::CompilerStopped
            | Error::MissingTool { .. }
            | Error::NoSandbox(_)
            | Error::SandboxRestricted => io::ErrorKind::Other,
        };
        Self::new(kind, error)
    }
}
