//! The order of a suite: first a few tests that catch the most for the least work, and a heavy one.
//!
//! A program that tries every path takes seconds for each board, so each test before its first
//! failure counts.

use std::{collections::HashSet, io, time::Duration};

use itertools::{Itertools, chain};
use lockstep_diagnose::{MistakeProbe, is_small};
use lockstep_puzzle::{AnyProblem, textbook_states};

use crate::{
    Case, CaseKind, Stage,
    session::{Failed, Session},
};

const MAX_TELLING_TESTS: usize = 8;
/// The heavy test has the most states under this. It is heavy for a program that has no visited set,
/// and quick for any other.
const MAX_HEAVY_STATES: u64 = 10_000;
/// The program's running time for finding a smaller test that it also fails.
const SMALLER_TESTS_TIME: Duration = Duration::from_secs(6);

impl Session<'_> {
    /// Runs all of `cases`, which are sorted smallest first. The failure is the smallest that is found.
    pub(crate) async fn run_most_telling_first(
        &mut self,
        cases: &[Case],
    ) -> io::Result<Option<Failed>> {
        let leading = leading(self.runner.problem, cases);
        let first = leading.iter().map(|&index| &cases[index]).collect_vec();
        let Some(failure) = self.run_suite(&first).await? else {
            let rest = (0..cases.len()).filter(|index| !leading.contains(index));
            return self.run_suite(&rest.map(|index| &cases[index]).collect_vec()).await;
        };
        let has_passed = |case: &Case| self.passed.iter().any(|it| it.key.boards() == case.boards);
        let smaller = cases.iter().take_while(|case| case.boards != failure.trial.key.boards());
        let smaller = smaller.filter(|case| !has_passed(case)).collect_vec();
        let budget = self.runner.budget(SMALLER_TESTS_TIME);
        let smaller_failure = self.run(&smaller, budget, &|_| Stage::Shrinking).await?;
        Ok(smaller_failure.or(Some(failure)))
    }
}

/// The indices of the tests that go first. The smallest of all leads, for programs that fail anywhere.
pub fn leading(problem: &AnyProblem, cases: &[Case]) -> Vec<usize> {
    let is_designed = |case: &Case| case.kind == CaseKind::Designed && case.boards.len() == 1;
    let designed = cases.iter().positions(is_designed).collect_vec();
    let states = |&index: &usize| textbook_states(&cases[index].boards, MAX_HEAVY_STATES);
    let heavy = designed.iter().copied().max_by_key(states);
    let smallest = (!cases.is_empty()).then_some(0);
    chain!(smallest, most_telling(problem, cases, &designed), heavy).unique().collect()
}

/// Picks from the `candidates`, again and again, the one that shows the most further mistakes for its size.
fn most_telling(problem: &AnyProblem, cases: &[Case], candidates: &[usize]) -> Vec<usize> {
    let probe = MistakeProbe::new(problem);
    let small = candidates.iter().copied().filter(|&index| is_small(&cases[index].boards[0]));
    let candidates =
        small.map(|index| (index, probe.shown_by(&cases[index].boards[0]))).collect_vec();
    let mut shown = HashSet::<&str>::new();
    let mut picked = Vec::new();
    while picked.len() < MAX_TELLING_TESTS {
        let worth = |(index, mistakes): &&(usize, Vec<&str>)| {
            let further = mistakes.iter().filter(|&id| !shown.contains(id)).count();
            further as f64 / cases[*index].cells() as f64
        };
        let useful = candidates.iter().filter(|candidate| worth(candidate) > 0.0);
        let Some((index, mistakes)) = useful.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            break;
        };
        shown.extend(mistakes);
        picked.push(*index);
    }
    picked
}
