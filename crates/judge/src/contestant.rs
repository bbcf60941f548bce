use std::{io, time::Duration};

use crate::Note;

/// A solution under test. A `Program` is the usual one.
pub trait Contestant: Sync {
    /// Runs it once on `input`.
    ///
    /// # Errors
    /// If it could not be run at all, or the user interrupted. Either ends the judging.
    fn run(&self, input: &str) -> io::Result<Run>;

    /// Is asked often while the judge thinks between two runs.
    ///
    /// # Errors
    /// If the user interrupted, which ends the judging.
    fn proceed(&self) -> io::Result<()> {
        Ok(())
    }

    /// What its runs so far have shown, that their outputs do not.
    fn notes(&self) -> Vec<Note> {
        Vec::new()
    }
}

/// What a contestant did with one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// Its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// How it ended.
    pub ending: Ending,
    /// The CPU time that it used.
    pub cpu: Duration,
    /// The most memory that it had.
    pub peak_bytes: u64,
    /// Whether it is known to have read none of its input.
    pub is_unread: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Normally.
    Finished,
    /// It was killed at the time limit.
    TimedOut,
    /// It was killed for printing far more than any answer needs.
    Flooded,
    /// With this exit status or signal.
    Crashed(String),
    /// It was killed for sleeping or waiting far longer than the time limit.
    Idle,
    /// It took more memory than it may.
    OutOfMemory,
}

impl Run {
    /// A run that printed `output` and ended normally.
    pub fn finished(output: String) -> Self {
        let (errors, cpu) = Default::default();
        Self { output, errors, ending: Ending::Finished, cpu, peak_bytes: 0, is_unread: false }
    }
}
