//! One run of the contestant on one input, and its verdict.

use std::{future::poll_fn, io, task::Poll};

use lockstep_puzzle::{Problem, Puzzle};

use crate::{AnswerKey, Board, Contestant, Ending, Reason, Run, Verdict, host::Host};

pub(crate) struct Trial<P: Puzzle> {
    pub(crate) key: AnswerKey<P>,
    pub(crate) run: Run,
    pub(crate) failure: Option<Failure>,
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) verdict: Verdict,
    pub(crate) reason: Reason,
    pub(crate) board: usize,
}

/// A contestant, and the problem that it claims to solve.
#[derive(Clone, Copy)]
pub(crate) struct TestRunner<'a> {
    pub(crate) problem: Problem,
    pub(crate) contestant: &'a dyn Contestant,
    pub(crate) host: Host,
}

impl TestRunner<'_> {
    pub(crate) async fn try_on<P: Puzzle>(self, boards: Vec<Board<P>>) -> io::Result<Trial<P>> {
        let key = AnswerKey::<P>::new(self.problem, boards).map_err(io::Error::other)?;
        let input = key.input();
        let run = poll_fn(|_| match self.contestant.run(&input) {
            Err(error) if self.host.may_pause && error.kind() == io::ErrorKind::WouldBlock => {
                Poll::Pending
            }
            result => Poll::Ready(result),
        });
        let run = run.await?;
        Ok(Trial { failure: failure(&key, &run), key, run })
    }

    /// Tries `inputs` for at most `time`, and only until one is over a limit.
    pub(crate) async fn try_all<P: Puzzle>(
        self,
        inputs: &[Vec<Board<P>>],
        time: std::time::Duration,
    ) -> io::Result<Vec<Trial<P>>> {
        let deadline = self.host.deadline(time);
        let is_last = |trial: &Trial<P>| trial.is_over_a_limit() || deadline.has_passed();
        let attempt = async |index: usize| self.try_on(inputs[index].clone()).await;
        self.host.map_until(inputs.len(), attempt, is_last).await
    }
}

impl<P: Puzzle> Trial<P> {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    pub(crate) fn is_over_a_limit(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_over_a_limit)
    }
}

fn failure<P: Puzzle>(key: &AnswerKey<P>, run: &Run) -> Option<Failure> {
    let wrong = |fault: crate::Fault| Failure {
        verdict: Verdict::WrongAnswer,
        reason: fault.cause,
        board: fault.board,
    };
    let (verdict, reason) = match &run.ending {
        Ending::Finished => return key.check(&run.output).err().map(wrong),
        Ending::TimedOut => (Verdict::TimeLimit, Reason::StillRunning),
        Ending::Idle => (Verdict::TimeLimit, Reason::Waiting),
        Ending::OutOfMemory => (Verdict::MemoryLimit, Reason::TooMuchMemory),
        Ending::Flooded => (Verdict::WrongAnswer, Reason::Floods),
        Ending::Crashed(status) => (Verdict::RuntimeError, Reason::Crashed(status.clone())),
    };
    // The boards that it finished before it went over a limit are still checked.
    let whole_lines = run.output.rsplit_once('\n').map_or("", |(lines, _)| lines);
    let fault = key.check(whole_lines).err();
    let board = fault.as_ref().map_or(key.boards.len() - 1, |fault| fault.board);
    match fault {
        Some(fault) if !fault.is_malformed && verdict.is_over_a_limit() && key.boards.len() > 1 => {
            Some(wrong(fault))
        }
        _ => Some(Failure { verdict, reason, board }),
    }
}
