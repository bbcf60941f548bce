use std::io;

/// A solution under test. [`Program`](crate::Program) is the usual one.
pub trait Contestant: Sync {
    /// Runs it once on `input`.
    ///
    /// # Errors
    /// If it could not be run at all, or the user interrupted. Either ends the judging.
    fn run(&self, input: &str) -> io::Result<Run>;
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
}

impl Run {
    /// A run that printed `output` and ended normally.
    pub fn finished(output: String) -> Self {
        Self { output, errors: String::new(), ending: Ending::Finished }
    }
}
