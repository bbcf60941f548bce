//! The ways in which a command can end early, and the exit code of each.

use std::{io, path::Path};

use lockstep_bfs::Halt;
use lockstep_puzzle::SurveyError;
use lockstep_service::{Error, Notice};
use lockstep_words::say;

use crate::locale::of_errors;

pub(crate) mod exit {
    pub(crate) const ANSWERED: u8 = 0;
    pub(crate) const FOUND_WANTING: u8 = 1;
    pub(crate) const BAD_INPUT: u8 = 2;
    pub(crate) const UNDECIDED: u8 = 3;
    pub(crate) const INTERRUPTED: u8 = 130;

    pub(crate) const TESTLIB_MALFORMED: u8 = 2;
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
    /// One that only a command can meet, in the language of standard error.
    Own(Notice),
}

impl Failure {
    /// Bad input or usage, for which `help` is the likely fix or nothing.
    pub(crate) fn new(message: String, help: String) -> Self {
        let notice = Notice { message, help, place: None };
        Self { code: exit::BAD_INPUT, reason: Some(Reason::Own(notice).into()) }
    }

    pub(crate) fn silent(code: u8) -> Self {
        Self { code, reason: None }
    }

    pub(crate) fn with_help(mut self, help: String) -> Self {
        if let Some(Reason::Own(notice)) = self.reason.as_deref_mut() {
            notice.help = help;
        }
        self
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
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Cancelled => return Self::silent(exit::INTERRUPTED),
            Error::NothingSolvable
            | Error::GaveUp(_)
            | Error::NotProven(SurveyError::Halted(Halt::Stopped))
            | Error::ProvenUnsolvable => exit::FOUND_WANTING,
            Error::OutOfMemory { .. }
            | Error::Halted { .. }
            | Error::NoRoomForAll(_)
            | Error::NotProven(_) => exit::UNDECIDED,
            _ => exit::BAD_INPUT,
        };
        Self { code, reason: Some(Reason::Service(error).into()) }
    }
}
