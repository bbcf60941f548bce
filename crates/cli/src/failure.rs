//! The ways in which a command can end early, and the exit code of each.

use std::{io, path::Path};

use lockstep_bfs::Halt;
use lockstep_service::{Error, Notice};
use lockstep_words::say;

use crate::locale::of_errors;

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
    /// With none, nothing is printed.
    pub(crate) reason: Option<Box<Reason>>,
}

#[derive(Debug)]
pub(crate) enum Reason {
    Service(Error),
    Runner(lockstep_runner::Error),
    /// One that only a command can meet, in the language of standard error.
    Own(Notice),
}

impl Failure {
    /// Bad input or usage, for which `help` is the likely fix or nothing.
    pub(crate) fn new(message: String, help: String) -> Self {
        let mut notice = Notice::from(message);
        notice.help = help;
        Self { code: exit::BAD_INPUT, reason: Some(Reason::Own(notice).into()) }
    }

    pub(crate) fn silent(code: u8) -> Self {
        Self { code, reason: None }
    }

    pub(crate) fn with_code(self, code: u8) -> Self {
        Self { code, ..self }
    }

    pub(crate) fn cannot_read(path: &Path, why: io::Error) -> Self {
        Error::CannotRead(path.display().to_string(), why).into()
    }

    pub(crate) fn cannot_write(path: &Path, why: &io::Error) -> Self {
        say!(of_errors(), "cannot write `{path}`: {why}", path = path.display(), why).into()
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::new(message, String::new())
    }
}

impl From<Error> for Failure {
    fn from(mut error: Error) -> Self {
        if let Error::CannotJudge(why) = error {
            match why.downcast::<lockstep_runner::Error>() {
                Ok(why) => return why.into(),
                Err(why) => error = Error::CannotJudge(why),
            }
        }
        let code = match error {
            Error::Cancelled => return Self::silent(exit::INTERRUPTED),
            Error::OutOfMemory { .. }
            | Error::Halted { .. }
            | Error::NoRoomForAll(_)
            | Error::NotProven(Halt::OutOfMemory | Halt::TooManyStarts | Halt::Overflow) => {
                exit::UNDECIDED
            }
            Error::NothingSolvable | Error::NotProven(_) | Error::ProvenUnsolvable => {
                exit::FOUND_WANTING
            }
            _ => exit::BAD_INPUT,
        };
        Self { code, reason: Some(Reason::Service(error).into()) }
    }
}

impl From<lockstep_runner::Error> for Failure {
    fn from(error: lockstep_runner::Error) -> Self {
        match error {
            lockstep_runner::Error::Interrupted => Self::silent(exit::INTERRUPTED),
            _ => Self { code: exit::BAD_INPUT, reason: Some(Reason::Runner(error).into()) },
        }
    }
}
