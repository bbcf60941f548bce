//! What a contestant did with one input, and whether that is right.

use crate::{AnswerKey, Ending, Fault, Reason, Run, Verdict};

/// One checked run.
pub struct Trial {
    /// The input and its answers.
    pub key: AnswerKey,
    /// What the contestant did with it.
    pub run: Run,
    /// How that is wrong, if it is.
    pub failure: Option<Failure>,
}

/// How a run is wrong.
#[derive(Clone)]
pub struct Failure {
    /// Its kind.
    pub verdict: Verdict,
    /// The details.
    pub reason: Reason,
    /// The index of the board at fault.
    pub board: usize,
}

impl Trial {
    pub(crate) fn new(key: AnswerKey, run: Run) -> Self {
        Self { failure: failure(&key, &run), key, run }
    }

    /// How it failed, if it did.
    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    /// Its output, without the labels that the problem asks for.
    pub fn answers(&self) -> String {
        self.key.without_labels(&self.run.output)
    }

    /// Whether it took too much time, memory or room for files.
    pub fn is_over_a_limit(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_over_a_limit)
    }
}

impl From<Fault> for Failure {
    fn from(Fault { reason, board, .. }: Fault) -> Self {
        Self { verdict: Verdict::WrongAnswer, reason, board }
    }
}

fn failure(key: &AnswerKey, run: &Run) -> Option<Failure> {
    let (verdict, reason) = match &run.ending {
        Ending::Finished => return key.check(&run.output).err().map(Failure::from),
        Ending::TimedOut => (Verdict::TimeLimit, Reason::StillRunning),
        Ending::Idle => (Verdict::TimeLimit, Reason::Waiting),
        Ending::OutOfMemory => (Verdict::MemoryLimit, Reason::TooMuchMemory),
        Ending::FilledItsFolder => (Verdict::FileLimit, Reason::TooManyFiles),
        Ending::Multiplied => (Verdict::RuntimeError, Reason::TooManyProcesses),
        Ending::Flooded => (Verdict::WrongAnswer, Reason::Floods),
        Ending::Crashed(status) => (Verdict::RuntimeError, Reason::Crashed(status.clone())),
    };
    // The boards that it finished before it went over a limit are still checked.
    let boards = key.boards().len();
    let whole_lines = run.output.rsplit_once('\n').map_or("", |(lines, _)| lines);
    Some(match key.check(whole_lines) {
        Err(fault) if !fault.is_malformed && verdict.is_over_a_limit() && boards > 1 => {
            fault.into()
        }
        Err(fault) => Failure { verdict, reason, board: fault.board },
        Ok(()) => Failure { verdict, reason, board: boards - 1 },
    })
}
