//! Two mistakes in reading, which are proved by writing the input as the program expects it.

use std::io;

use itertools::Itertools;
use lockstep_grid::Cell;
use lockstep_puzzle::{Flaw, Puzzle};

use crate::{
    Contestant, Run,
    trial::{TestRunner, Trial},
};

const TRIES: usize = 12;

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

    fn proceed(&self) -> io::Result<()> {
        self.contestant.proceed()
    }
}
