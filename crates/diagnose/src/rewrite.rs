//! Mistakes in reading, which are proved by writing the input as the program expects it.

use std::{collections::HashSet, io, time::Duration};

use itertools::Itertools;
use lockstep_grid::Legend;
use lockstep_puzzle::{AnyBoard, AnyFlaw, Flaw};
use lockstep_trial::{Contestant, Run, TestRunner, Trial};

/// How many failed inputs are rewritten and tried again, and how many of them must then pass.
const MAX_RETRIES: usize = 12;
const MIN_PASSES: usize = 3;
const RETRY_TIME: Duration = Duration::from_secs(4);
/// How many inputs are tried with a count before them, and how many different answers must be right.
/// No constant output gives that many.
const MAX_COUNTED_TRIES: usize = 36;
const MIN_DIFFERENT_ANSWERS: usize = 3;

/// A program whose input is rewritten first.
pub(crate) struct Rewritten<'a> {
    program: &'a dyn Contestant,
    legend: &'a Legend,
    rewrite: Rewrite,
}

#[derive(Clone, Copy, PartialEq)]
enum Rewrite {
    /// A count of one comes before the board.
    AddCount,
    /// The header has the columns first.
    SwapSides,
    /// Each cell that has a lookalike is written as that.
    UseLookalikes,
}

/// Whether a program that has solved none of the boards that it `passed` solves the suite's `inputs` once a
/// count comes before them.
///
/// # Errors
/// If the program cannot be run.
pub async fn expects_a_count(
    runner: TestRunner<'_>,
    passed: &[Trial],
    inputs: &[Vec<AnyBoard>],
) -> io::Result<bool> {
    let solves_some = passed.iter().any(|trial| trial.key.solution(0).is_some());
    if runner.problem.input.is_counted || solves_some {
        return Ok(false);
    }
    let counted = Rewritten::new(runner, Rewrite::AddCount);
    let runner = runner.with_contestant(&counted);
    let mut right_answers = HashSet::new();
    for boards in inputs.iter().take(MAX_COUNTED_TRIES) {
        let trial = runner.try_on(boards.clone()).await?;
        let length = trial.key.solution(0).map(<[_]>::len);
        if trial.failure.is_none() {
            right_answers.insert(length);
        } else if length.is_some() || trial.is_over_a_limit() {
            return Ok(false);
        }
        if right_answers.len() == MIN_DIFFERENT_ANSWERS {
            return Ok(true);
        }
    }
    Ok(false)
}

impl<'a> Rewritten<'a> {
    /// The rewriting under which most of the solvable inputs that failed in `trials` pass.
    pub(crate) async fn find(runner: TestRunner<'a>, trials: &[Trial]) -> io::Result<Option<Self>> {
        let solvable = trials.iter().filter(|trial| trial.key.is_all_solved());
        let (passed, failed): (Vec<_>, Vec<_>) =
            solvable.partition(|trial| trial.failure.is_none());
        // A program that looks for the wrong character solves nothing.
        let rewrites = passed.is_empty().then_some(Rewrite::UseLookalikes);
        let budget = runner.budget(RETRY_TIME);
        for rewrite in rewrites.into_iter().chain([Rewrite::SwapSides]) {
            let program = Self::new(runner, rewrite);
            let inputs = failed
                .iter()
                .filter(|trial| program.apply(&trial.key.input()) != trial.key.input())
                .map(|trial| trial.key.boards().to_vec())
                .unique()
                .take(MAX_RETRIES)
                .collect_vec();
            let reruns = runner.with_contestant(&program).try_all(&inputs, budget).await?;
            let pass_count = reruns.iter().filter(|trial| trial.failure.is_none()).count();
            let passes_two_in_three = pass_count * 3 >= reruns.len() * 2;
            // One that solved nothing before cannot pass by chance, whatever else is wrong with it.
            if pass_count >= MIN_PASSES
                && (rewrite == Rewrite::UseLookalikes || passes_two_in_three)
            {
                return Ok(Some(program));
            }
        }
        Ok(None)
    }

    /// The flaw of a program that needs this rewriting.
    pub(crate) fn flaw(&self) -> AnyFlaw {
        match self.rewrite {
            Rewrite::AddCount => Flaw::ExpectsCount,
            Rewrite::SwapSides => Flaw::SwapsSides,
            Rewrite::UseLookalikes => Flaw::ExpectsLookalike,
        }
    }

    fn new(runner: TestRunner<'a>, rewrite: Rewrite) -> Self {
        Self { program: runner.contestant, legend: &runner.problem.input.legend, rewrite }
    }

    fn apply(&self, input: &str) -> String {
        match self.rewrite {
            Rewrite::AddCount => format!("1\n{input}"),
            // Only a header has a space.
            Rewrite::SwapSides => {
                input.lines().map(|line| line.rsplit(' ').join(" ") + "\n").collect()
            }
            Rewrite::UseLookalikes => {
                let mut text = input.to_owned();
                for &(glyph, cell) in self.legend.lookalikes() {
                    text = text.replace(self.legend.symbol(cell), &glyph.to_string());
                }
                text
            }
        }
    }
}

impl Contestant for Rewritten<'_> {
    fn run(&self, input: &str) -> io::Result<Run> {
        self.program.run(&self.apply(input))
    }

    fn time_used(&self) -> Duration {
        self.program.time_used()
    }

    fn run_warm(&self, inputs: &[String]) -> io::Result<Vec<Option<Run>>> {
        self.program.run_warm(&inputs.iter().map(|input| self.apply(input)).collect_vec())
    }
}
