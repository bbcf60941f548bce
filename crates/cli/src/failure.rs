//! The ways in which a command can end early, and the exit code of each.

use std::io::{self, Write};

use lockstep_bfs::Halt;

use crate::message::Error;

pub(crate) mod exit {
    pub(crate) const ANSWERED: u8 = 0;
    pub(crate) const FOUND_WANTING: u8 = 1;
    pub(crate) const BAD_INPUT: u8 = 2;
    pub(crate) const UNDECIDED: u8 = 3;
    pub(crate) const INTERRUPTED: u8 = 130;

    /// From `check` and `validate`: the fault is not the contestant's.
    pub(crate) const TESTLIB_FAIL: u8 = 3;
    pub(crate) const KATTIS_ACCEPTED: u8 = 42;
    pub(crate) const KATTIS_REJECTED: u8 = 43;
}

pub(crate) type Result<T = u8> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) code: u8,
    pub(crate) error: Option<Error>,
}

impl Failure {
    pub(crate) fn silent(code: u8) -> Self {
        Self { code, error: None }
    }

    pub(crate) fn with_code(self, code: u8) -> Self {
        Self { code, ..self }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Runner(lockstep_runner::Error::Interrupted) => {
                return Self::silent(exit::INTERRUPTED);
            }
            Error::OutOfMemory { .. }
            | Error::NoRoomForAll(_)
            | Error::NoPathFound(_)
            | Error::NotProven(Halt::OutOfMemory | Halt::TooManyStarts | Halt::Overflow) => {
                exit::UNDECIDED
            }
            Error::GaveUp(_)
            | Error::NothingSolvable
            | Error::TooFewLevels(_)
            | Error::NotProven(_)
            | Error::ProvenUnsolvable => exit::FOUND_WANTING,
            _ => exit::BAD_INPUT,
        };
        Self { code, error: Some(error) }
    }
}

/// Writes to standard output. A closed pipe ends the command, silently and successfully.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::silent(exit::ANSWERED),
            _ => Error::CannotPrint(error).into(),
        }
    })
}

/// The exit `code` of a verdict, which stands even if nobody read what was `printed`.
pub(crate) fn verdict(code: u8, printed: Result<()>) -> Result {
    match printed {
        Ok(()) | Err(Failure { error: None, .. }) => Ok(code),
        Err(failure) => Err(failure),
    }
}
