//! Mistakes in reading, which are proved by writing the input as the program expects it.

use std::io;

use itertools::Itertools;
use lockstep_grid::Cell;
use lockstep_puzzle::{Flaw, Puzzle};

use crate::{
    Case, Contestant, Run,
    trial::{TestRunner, Trial},
};

const TRIES: usize = 12;

/// Whether a program that has solved none of the boards that it `passed` solves them after a count.
pub(crate) async fn expects_a_count<P: Puzzle>(
    runner: TestRunner<'_>,
    passed: &[Trial<P>],
    cases: &[Case<P>],
) -> io::Result<bool> {
    if runner.problem.input::<P>().is_counted
        || passed.iter().any(|trial| trial.key.solution(0).is_some())
    {
        return Ok(false);
    }
    let counted = Respelled::<P::Cell> { contestant: runner.contestant, flaw: Flaw::ExpectsCount };
    let (runner, mut lengths) = (TestRunner { contestant: &counted, ..runner }, Vec::new());
    for case in cases.iter().take(TRIES * 3) {
        let trial = runner.try_on::<P>(case.boards.clone()).await?;
        if trial.failure.is_some() && (trial.key.solution(0).is_some() || trial.is_over_a_limit()) {
            break;
        }
        lengths.extend(trial.failure.is_none().then(|| trial.key.solution(0).map(<[_]>::len)));
        // No constant output passes these.
        if lengths.iter().unique().count() == 3 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A contestant whose input is rewritten first.
pub(super) struct Respelled<'a, C> {
    contestant: &'a dyn Contestant,
    pub(super) flaw: Flaw<C>,
}

impl<'a, C: Cell> Respelled<'a, C> {
    /// The rewriting under which most of the solvable inputs that failed in `trials` pass.
    pub(super) async fn find<P: Puzzle<Cell = C>>(
        runner: TestRunner<'a>,
        trials: &[Trial<P>],
    ) -> io::Result<Option<Self>> {
        let is_solvable = |trial: &&Trial<P>| trial.key.solutions.iter().all(Option::is_some);
        let solves_some = trials.iter().filter(is_solvable).any(|trial| trial.failure.is_none());
        for flaw in [(!solves_some).then_some(Flaw::ExpectsLookalike), Some(Flaw::SwapsSides)]
            .into_iter()
            .flatten()
        {
            let respelled = Self { contestant: runner.contestant, flaw };
            let failed = trials.iter().filter(is_solvable).filter(|trial| trial.failure.is_some());
            let changed =
                failed.filter(|trial| respelled.rewrite(&trial.key.input()) != trial.key.input());
            let inputs =
                changed.map(|trial| trial.key.boards.clone()).unique().take(TRIES).collect_vec();
            let again = TestRunner { contestant: &respelled, ..runner }
                .try_all::<P>(&inputs, std::time::Duration::from_secs(4))
                .await?;
            let passed = again.iter().filter(|trial| trial.failure.is_none()).count();
            // One that solved nothing before cannot pass by chance, whatever else is wrong with it.
            if passed >= 3
                && (matches!(flaw, Flaw::ExpectsLookalike) || passed * 3 >= again.len() * 2)
            {
                return Ok(Some(respelled));
            }
        }
        Ok(None)
    }

    fn rewrite(&self, input: &str) -> String {
        if matches!(self.flaw, Flaw::ExpectsCount) {
            return format!("1\n{input}");
        }
        if matches!(self.flaw, Flaw::SwapsSides) {
            return input.lines().map(|line| line.rsplit(' ').join(" ") + "\n").collect();
        }
        let swap = |text: String, &(glyph, cell): &(char, C)| {
            text.replace(cell.kind().symbol, &glyph.to_string())
        };
        C::LOOKALIKES.iter().fold(input.to_owned(), swap)
    }
}

impl<C: Cell> Contestant for Respelled<'_, C> {
    fn run(&self, input: &str) -> io::Result<Run> {
        self.contestant.run(&self.rewrite(input))
    }

    fn run_warm(&self, inputs: &[String]) -> io::Result<Vec<Option<Run>>> {
        self.contestant.run_warm(&inputs.iter().map(|input| self.rewrite(input)).collect_vec())
    }

    fn proceed(&self) -> io::Result<()> {
        self.contestant.proceed()
    }
}
