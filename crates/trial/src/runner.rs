//! Runs a contestant on inputs, warm where it can, and checks each run.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{AnyBoard, AnyProblem};

use crate::{AnswerKey, Budget, Contestant, Host, Run, Tolerance, Trial, when_ready, workers};

/// An input of more cells takes longer than a runtime's start, and gains nothing from a warm run.
const MAX_WARM_CELLS: usize = 400;
/// Fewer runs than this are not worth a second start of the runtime.
const MIN_WARM_SHARE: usize = 100;

/// A contestant, and the problem that it claims to solve.
///
/// Each of its methods fails if the contestant cannot be run, or if the user interrupts.
#[derive(Clone, Copy)]
pub struct TestRunner<'a> {
    /// The problem.
    pub problem: &'a AnyProblem,
    /// The program under test.
    pub contestant: &'a dyn Contestant,
    /// The clock, and the way to wait.
    pub host: Host,
    /// Whether warm runs are tried. They are not once one has been untrue, or none was made.
    pub is_warm: bool,
    /// What is overlooked. For a verdict, nothing is.
    pub tolerance: Option<Tolerance>,
    /// Says whether the user has interrupted.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[expect(clippy::missing_errors_doc, reason = "they all fail alike")]
impl<'a> TestRunner<'a> {
    /// A runner that nobody interrupts.
    pub fn new(problem: &'a AnyProblem, contestant: &'a dyn Contestant, host: Host) -> Self {
        Self {
            problem,
            contestant,
            host,
            is_warm: !host.may_pause,
            tolerance: None,
            is_cancelled: &|| false,
        }
    }

    /// A copy that runs another `contestant`.
    #[must_use]
    pub fn with_contestant(self, contestant: &'a dyn Contestant) -> Self {
        Self { contestant, ..self }
    }

    /// Likewise, but warm runs are tried again whatever became of them before.
    #[must_use]
    pub fn anew(self, contestant: &'a dyn Contestant) -> Self {
        Self { contestant, is_warm: !self.host.may_pause, ..self }
    }

    /// Asks whether to go on. Call it often while thinking between two runs.
    pub fn proceed(self) -> io::Result<()> {
        if (self.is_cancelled)() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    /// So much of the contestant's running `time`, from now on.
    pub fn budget(self, time: Duration) -> Budget<'a> {
        Budget::new(self.contestant, time)
    }

    /// Solves `boards`.
    pub fn key(self, boards: Vec<AnyBoard>) -> io::Result<AnswerKey> {
        AnswerKey::new(self.problem, boards).map_err(io::Error::other)
    }

    /// Runs the input of these `boards` in a process of its own.
    pub async fn try_on(self, boards: Vec<AnyBoard>) -> io::Result<Trial> {
        self.try_within(boards, None).await
    }

    /// The same, which the contestant may end after `time` in place of the limit.
    pub async fn try_within(
        self,
        boards: Vec<AnyBoard>,
        time: Option<Duration>,
    ) -> io::Result<Trial> {
        self.proceed()?;
        let key = self.key(boards)?;
        let input = self.input(key.boards());
        let attempt = || match time {
            Some(time) => self.contestant.run_within(&input, time),
            None => self.contestant.run(&input),
        };
        let run = if self.host.may_pause { when_ready(attempt).await } else { attempt() }?;
        Ok(self.checked(key, run))
    }

    /// Tries `inputs` until the `budget` is spent, or one is over a limit.
    pub async fn try_all(
        self,
        inputs: &[Vec<AnyBoard>],
        budget: Budget<'_>,
    ) -> io::Result<Vec<Trial>> {
        let warm = self.try_warm(inputs, budget, &|_| false).await?;
        if budget.is_spent() {
            return Ok(warm.into_iter().flatten().collect());
        }
        let left = warm.iter().positions(Option::is_none).collect_vec();
        let attempt = async |rank: usize| self.try_on(inputs[left[rank]].clone()).await;
        let is_last = |trial: &Trial| trial.is_over_a_limit() || budget.is_spent();
        let mut cold = self.host.map_until(left.len(), attempt, is_last).await?.into_iter();
        Ok(warm.into_iter().filter_map(|warm| warm.or_else(|| cold.next())).collect())
    }

    /// A warm trial for each small one of `inputs`, up to a slow run, one that `is_last`, or the end of
    /// the `budget`.
    pub async fn try_warm(
        self,
        inputs: &[Vec<AnyBoard>],
        budget: Budget<'_>,
        is_last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> io::Result<Vec<Option<Trial>>> {
        let mut trials = inputs.iter().map(|_| None).collect_vec();
        let cells = |boards: &[AnyBoard]| boards.iter().map(|it| it.cells().len()).sum::<usize>();
        let small = inputs.iter().positions(|boards| cells(boards) <= MAX_WARM_CELLS).collect_vec();
        if !self.is_warm || small.is_empty() {
            return Ok(trials);
        }
        let shares =
            small.chunks(small.len().div_ceil(workers()).max(MIN_WARM_SHARE)).collect_vec();
        let try_share = async |rank: usize| {
            let share = shares[rank].iter().map(|&index| &inputs[index][..]).collect_vec();
            self.try_warm_in_turn(&share, budget, is_last)
        };
        let results = self.host.map_until(shares.len(), try_share, |_| false).await?;
        for (share, results) in shares.into_iter().zip(results) {
            for (&index, trial) in share.iter().zip(results) {
                trials[index] = Some(trial);
            }
        }
        Ok(trials)
    }

    fn input(self, boards: &[AnyBoard]) -> String {
        let input = self.problem.input.write(boards);
        match self.tolerance {
            Some(tolerance) => tolerance.input(input),
            None => input,
        }
    }

    fn checked(self, key: AnswerKey, mut run: Run) -> Trial {
        if let Some(tolerance) = self.tolerance {
            run.output = tolerance.answers(&key, &run.output);
        }
        Trial::new(key, run)
    }

    /// Warm trials of the first of `inputs`. One start of the runtime serves only so many, so it is
    /// started again for as long as that pays.
    fn try_warm_in_turn(
        self,
        inputs: &[&[AnyBoard]],
        budget: Budget<'_>,
        is_last: &dyn Fn(&Trial) -> bool,
    ) -> io::Result<Vec<Trial>> {
        let texts = inputs.iter().map(|boards| self.input(boards)).collect_vec();
        let mut trials = Vec::new();
        while trials.len() < inputs.len() && !budget.is_spent() {
            self.proceed()?;
            let done = trials.len();
            let runs = self.contestant.run_warm(&texts[done..])?;
            let pays = runs.len() > 1 && runs.iter().all(Option::is_some);
            for (boards, run) in inputs[done..].iter().zip(runs.into_iter().map_while(|run| run)) {
                trials.push(self.checked(self.key(boards.to_vec())?, run));
            }
            if !pays || trials[done..].iter().any(is_last) {
                break;
            }
        }
        Ok(trials)
    }
}
