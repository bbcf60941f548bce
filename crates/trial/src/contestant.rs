use std::{io, time::Duration};

use lockstep_runner::{FaultyLine, Habit};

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

    /// The time that it has taken in all its runs so far. This bounds the judge's optional work.
    fn time_used(&self) -> Duration {
        Duration::ZERO
    }

    /// The lines of its source that go wrong on `input`.
    ///
    /// # Errors
    /// As for `run`.
    fn faulty_lines(&self, _input: &str) -> io::Result<Vec<FaultyLine>> {
        Ok(Vec::new())
    }

    /// What its runs so far have shown, that their outputs do not.
    fn habits(&self) -> Vec<Habit> {
        Vec::new()
    }
}

/// What a contestant did with one input.
#[derive(Clone, Debug)]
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
pub enum Ending {
    /// Normally.
    Finished,
    /// It was killed at the time limit.
    TimedOut,
    /// It was killed for printing far more than any answer needs.
    Flooded,
    /// With this exit status or signal.
    Crashed(String),
    /// It was killed at the time limit, having slept or waited for most of it.
    Idle,
    /// It took more memory than it may.
    OutOfMemory,
    /// It wrote more to files than it may.
    FilledItsFolder,
    /// It had more processes and threads than it may.
    Multiplied,
}

impl Run {
    /// A run that printed `output` and ended normally.
    pub fn finished(output: String) -> Self {
        Self {
            output,
            errors: String::new(),
            ending: Ending::Finished,
            cpu: Duration::ZERO,
            peak_bytes: 0,
            is_unread: false,
        }
    }
}
