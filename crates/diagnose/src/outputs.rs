//! What a program prints on the small boards of the suite.

use std::{collections::HashSet, io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::AnyBoard;
use lockstep_trial::{Ending, TestRunner, Trial};

use crate::{is_small, reading::Reading, rewrite::Rewritten};

/// A program that finishes none of this many tests is not tried on more.
const FIRST_PROBES: usize = 20;
/// The program's running time for those first tests, and for the others.
const FIRST_PROBES_TIME: Duration = Duration::from_secs(8);
const PROBES_TIME: Duration = Duration::from_secs(20);

/// A program's runs on small boards, and how to find its answers in them.
pub struct Outputs<'a> {
    pub(crate) trials: Vec<Trial>,
    pub(crate) reading: Reading,
    /// The program with its input written as it expects, if it misreads the real one. The trials are of that.
    pub(crate) rewritten: Option<Rewritten<'a>>,
    pub(crate) coverage: Coverage,
}

/// How far the runs got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    All,
    /// The program went over a limit on one, and was not tried on the rest.
    UntilItHung,
    /// Its running time was spent, after enough runs to name a mistake from.
    Most,
    /// It was spent before that.
    TooFew,
}

impl<'a> Outputs<'a> {
    /// Adds to the `trials` so far a run on each small one of the suite's `inputs`.
    ///
    /// # Errors
    /// If the program cannot be run.
    pub async fn gather(
        runner: TestRunner<'a>,
        mut trials: Vec<Trial>,
        inputs: &[Vec<AnyBoard>],
    ) -> io::Result<Self> {
        let inputs =
            inputs.iter().filter(|boards| boards.iter().all(is_small)).cloned().collect_vec();
        let coverage = try_the_rest(runner, &mut trials, &inputs).await?;
        trials.retain(|trial| trial.key.boards().iter().all(is_small) && !trial.is_over_a_limit());

        // A program that misreads its input is given what it expects, so that its other mistakes show.
        let rewritten = match coverage {
            Coverage::TooFew => None,
            _ => Rewritten::find(runner, &trials).await?,
        };
        if let Some(program) = &rewritten {
            let runner = runner.with_contestant(program);
            trials = runner.try_all(&inputs, runner.budget(PROBES_TIME)).await?;
        }
        let reading = Reading::best(runner.problem, &trials);
        Ok(Self { trials, reading, rewritten, coverage })
    }

    /// How to find the program's answers, among any debug lines or in words of its own.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The inputs whose answer is itself wrong, the smallest first. There are none unless `shown` fails only for
    /// how its answer is printed.
    pub fn worse_than(&self, shown: &Trial) -> Vec<&[AnyBoard]> {
        let reading = &self.reading;
        let is_own_format = reading.problem.number == shown.key.problem().number;
        if self.rewritten.is_some() || !is_own_format || !reading.has_right_answers(shown) {
            return Vec::new();
        }
        let wrong = self.trials.iter().filter(|trial| reading.has_wrong_answer(trial));
        let cells = |boards: &&[AnyBoard]| boards.iter().map(|it| it.cells().len()).sum::<usize>();
        wrong.map(|trial| trial.key.boards()).sorted_by_key(cells).collect()
    }
}

async fn try_the_rest(
    runner: TestRunner<'_>,
    trials: &mut Vec<Trial>,
    inputs: &[Vec<AnyBoard>],
) -> io::Result<Coverage> {
    let tried: HashSet<_> = trials.iter().map(|trial| trial.key.boards()).collect();
    let untried = inputs.iter().filter(|boards| !tried.contains(&boards[..])).cloned();
    let untried = untried.collect_vec();
    let (first, rest) = untried.split_at(untried.len().min(FIRST_PROBES));
    let has_hung = |trials: &[Trial]| trials.iter().any(Trial::is_over_a_limit);

    let budget = runner.budget(FIRST_PROBES_TIME);
    trials.extend(runner.try_all(first, budget).await?);
    if trials.last().is_some_and(Trial::is_over_a_limit) {
        return Ok(Coverage::UntilItHung);
    }
    if budget.is_spent() {
        return Ok(Coverage::TooFew);
    }
    let budget = runner.budget(PROBES_TIME);
    if trials.iter().any(|trial| trial.run.ending == Ending::Finished) {
        trials.extend(runner.try_all(rest, budget).await?);
    }
    Ok(if has_hung(trials) {
        Coverage::UntilItHung
    } else if budget.is_spent() {
        Coverage::Most
    } else {
        Coverage::All
    })
}
