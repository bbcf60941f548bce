//! One run of the contestant on one input, and its verdict.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    AnswerKey, Board, Contestant, Ending, Reason, Run, Verdict,
    host::{Deadline, Host, when_ready, workers},
};

/// An input of more cells takes longer than a runtime's start, and gains nothing from a warm run.
const WARM_CELLS: usize = 400;
/// Fewer runs than this are not worth a second start of the runtime.
const LEAST_BATCH: usize = 100;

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
    /// Whether warm runs are tried. They are not once one has been untrue, or none was made.
    pub(crate) is_warm: bool,
}

impl<'a> TestRunner<'a> {
    pub(crate) fn new(problem: Problem, contestant: &'a dyn Contestant, host: Host) -> Self {
        Self { problem, contestant, host, is_warm: !host.may_pause }
    }

    pub(crate) async fn try_on<P: Puzzle>(self, boards: Vec<Board<P>>) -> io::Result<Trial<P>> {
        self.try_within(boards, None).await
    }

    pub(crate) async fn try_within<P: Puzzle>(
        self,
        boards: Vec<Board<P>>,
        time: Option<Duration>,
    ) -> io::Result<Trial<P>> {
        let key = AnswerKey::<P>::new(self.problem, boards).map_err(io::Error::other)?;
        let input = key.input();
        let attempt = || match time {
            Some(time) => self.contestant.run_within(&input, time),
            None => self.contestant.run(&input),
        };
        let run = if self.host.may_pause { when_ready(attempt).await } else { attempt() }?;
        Ok(Trial { failure: failure(&key, &run), key, run })
    }

    /// Tries `inputs` for at most `time`, and only until one is over a limit.
    pub(crate) async fn try_all<P: Puzzle>(
        self,
        inputs: &[Vec<Board<P>>],
        time: Duration,
    ) -> io::Result<Vec<Trial<P>>> {
        let deadline = self.host.deadline(time);
        let is_last = |trial: &Trial<P>| trial.is_over_a_limit() || deadline.has_passed();
        let warm = self.try_warm(inputs, deadline, |_| false).await?;
        let cold = inputs.iter().zip(&warm).filter(|(_, warm)| warm.is_none());
        let cold = cold.map(|(boards, _)| boards).collect_vec();
        let attempt = async |index: usize| self.try_on(cold[index].clone()).await;
        let mut cold = self.host.map_until(cold.len(), attempt, is_last).await?.into_iter();
        Ok(warm.into_iter().filter_map(|warm| warm.or_else(|| cold.next())).collect())
    }

    /// A warm trial for each small one of `inputs`, up to the `deadline`, a slow run, or one that `is_last`.
    pub(crate) async fn try_warm<P: Puzzle>(
        self,
        inputs: &[Vec<Board<P>>],
        deadline: Deadline,
        is_last: impl Fn(&Trial<P>) -> bool + Sync,
    ) -> io::Result<Vec<Option<Trial<P>>>> {
        let cells =
            |boards: &[Board<P>]| boards.iter().map(|board| board.cells().len()).sum::<usize>();
        let small = inputs
            .iter()
            .positions(|boards| self.is_warm && cells(boards) <= WARM_CELLS)
            .collect_vec();
        let shares = small.chunks(small.len().div_ceil(workers()).max(LEAST_BATCH)).collect_vec();
        let try_share = async |share: usize| {
            let (mut trials, mut left) = (Vec::new(), shares[share]);
            while !left.is_empty() && !deadline.has_passed() {
                let texts = left
                    .iter()
                    .map(|&index| self.problem.input::<P>().write(&inputs[index]))
                    .collect_vec();
                let runs = self.contestant.run_warm(&texts)?;
                let (count, before) = (runs.len(), trials.len());
                for (&index, run) in left.iter().zip(runs.into_iter().map_while(|run| run)) {
                    let key = AnswerKey::new(self.problem, inputs[index].clone())
                        .map_err(io::Error::other)?;
                    trials.push((index, Trial { failure: failure(&key, &run), key, run }));
                }
                let new = &trials[before..];
                if count < 2 || new.len() < count || new.iter().any(|(_, trial)| is_last(trial)) {
                    break;
                }
                left = &left[count..];
            }
            Ok(trials)
        };
        let mut all = inputs.iter().map(|_| None).collect_vec();
        if !shares.is_empty() {
            for (index, trial) in
                self.host.map_until(shares.len(), try_share, |_| false).await?.into_iter().flatten()
            {
                all[index] = Some(trial);
            }
        }
        Ok(all)
    }
}

impl<P: Puzzle> Trial<P> {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    /// Its output, without the labels that the problem asks for.
    pub(crate) fn answers(&self) -> String {
        self.key.without_labels(&self.run.output)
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
