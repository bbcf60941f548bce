use std::{io, time::Duration};

use lockstep_runner::FaultyLine;

use crate::Note;

/// A solution under test. A `Program` is the usual one.
pub trait Contestant: Sync {
    /// Runs it once on `input`.
    ///
    /// # Errors
    /// If it could not be run at all, or the user interrupted. Either ends the judging.
    fn run(&self, input: &str) -> io::Result<Run>;

    /// [`run`](Self::run), which it may end after `time` in place of the limit.
    ///
    /// # Errors
    /// As for `run`.
    fn run_within(&self, input: &str, _time: Duration) -> io::Result<Run> {
        self.run(input)
    }

    /// Runs it on the first of `inputs` more cheaply than one by one, if it can. A run that was slow is
    /// `None`. These runs measure nothing, and a failure among them is confirmed by [`run`](Self::run).
    ///
    /// # Errors
    /// As for `run`.
    fn run_warm(&self, _inputs: &[String]) -> io::Result<Vec<Option<Run>>> {
        Ok(Vec::new())
    }

    /// The lines of its source that go wrong on `input`.
    ///
    /// # Errors
    /// As for `run`.
    fn faulty_lines(&self, _input: &str) -> io::Result<Vec<FaultyLine>> {
        Ok(Vec::new())
    }

    /// It as a program whose source can be edited, if it is one.
    #[cfg(feature = "native")]
    fn as_program(&self) -> Option<&crate::Program<'_>> {
        None
    }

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
