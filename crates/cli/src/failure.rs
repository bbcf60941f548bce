//! The ways in which a command can end early, and the exit code of each.

use std::{fmt::Display, io, path::Path};

use lockstep_grid::Diagnostic;

use crate::message;

/// The exit codes that every command but `check` and `validate` shares.
pub(crate) mod exit {
    pub(crate) const ANSWERED: u8 = 0;
    pub(crate) const FOUND_WANTING: u8 = 1;
    pub(crate) const BAD_INPUT: u8 = 2;
    pub(crate) const OUT_OF_MEMORY: u8 = 3;
    pub(crate) const INTERRUPTED: u8 = 130;
}

pub(crate) type Result<T = u8> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    code: u8,
    /// Ready for the terminal.
    text: String,
}

impl Failure {
    pub(crate) fn new(what: impl Display, help: impl Display) -> Self {
        Self { code: exit::BAD_INPUT, text: message::error(&what.to_string(), &help.to_string()) }
    }

    pub(crate) fn in_file(file: &str, diagnostic: &Diagnostic) -> Self {
        Self { code: exit::BAD_INPUT, text: message::error_in(file, diagnostic) }
    }

    pub(crate) fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} `{}`: {error}", path.display()), "")
    }

    pub(crate) fn silent(code: u8) -> Self {
        Self { code, text: String::new() }
    }

    pub(crate) fn with_code(self, code: u8) -> Self {
        Self { code, ..self }
    }

    pub(crate) fn report(self) -> u8 {
        if !self.text.is_empty() {
            message::say(&self.text);
        }
        self.code
    }
}

/// Writes to standard output. A closed pipe ends the command, silently and successfully.
pub(crate) fn print(text: &str) -> Result<()> {
    use io::Write;
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::silent(exit::ANSWERED),
            _ => Failure::new(format!("cannot write the output: {error}"), ""),
        }
    })
}
