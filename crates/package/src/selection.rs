//! Which tests go into a package, and in which groups.

use std::cmp::Reverse;

use itertools::Itertools;

use lockstep_judge::{
    AnswerKey, Case, Group, Unsolved, designed, examples, groups, shown_mistakes,
};
use lockstep_puzzle::{Problem, Puzzle, Topic};

/// Two samples have solutions of about these lengths, and a third has none.
const SAMPLE_LENGTHS: [usize; 2] = [3, 6];
const SAMPLE_CELLS: usize = 56;
/// Other judges give Python no extra time, where Baekjoon gave it four times as much. So a test may
/// have only 1/4 of the states of the jury's heaviest.
const PART_OF_THE_HEAVIEST: u64 = 4;

/// A test's name, which starts with its number, and its answers.
pub(crate) type Test<P> = (String, AnswerKey<P>);

pub(crate) struct Selection<P: Puzzle> {
    pub(crate) samples: Vec<Test<P>>,
    pub(crate) groups: Vec<(Group, Vec<Test<P>>)>,
}

/// The tests that a contestant is shown, with their names: small designed ones, as roomy as can be.
///
/// # Errors
/// If one is too large to solve.
pub fn samples<P: Puzzle>(problem: Problem) -> Result<Vec<(String, AnswerKey<P>)>, Unsolved> {
    let small = match problem.variant {
        Some(_) => examples::<P>(problem),
        None => designed::<P>().filter(|case| case.cells() <= SAMPLE_CELLS).collect(),
    };
    let small = small
        .into_iter()
        .sorted_by_key(|case| (case.name.starts_with("chosen-"), Reverse(case.cells())));
    let mut left: Vec<_> = small
        .map(|case| Ok((case.name, AnswerKey::<P>::new(problem, case.boards)?)))
        .try_collect()?;
    let mut samples = Vec::new();
    for wanted in [Some(SAMPLE_LENGTHS[0]), Some(SAMPLE_LENGTHS[1]), None] {
        let misfit = |(_, key): &Test<P>| match (wanted, key.solution(0)) {
            (Some(wanted), Some(moves)) => moves.len().abs_diff(wanted),
            // It also shows how the answers to several boards follow each other.
            (None, None) => usize::from(key.boards().len() < 2),
            _ => usize::MAX,
        };
        if let Some(best) = left.iter().map(misfit).position_min() {
            let (name, key) = left.remove(best);
            samples.push((format!("{:03}-{name}", samples.len() + 1), key));
        }
    }
    Ok(samples)
}

impl<P: Puzzle> Selection<P> {
    /// If it `scores_samples`, they are in their groups too.
    pub(crate) fn of(
        problem: Problem,
        topics: &[Topic],
        cases: Vec<Case<P>>,
        scores_samples: bool,
    ) -> Result<Self, Unsolved> {
        let (samples, mut secret) = (samples::<P>(problem)?, Vec::new());
        for case in cases {
            let is_sample = samples.iter().any(|(_, key)| key.boards() == case.boards);
            if (scores_samples || !is_sample)
                && !AnswerKey::<P>::new(problem, case.boards.clone())?
                    .is_heavy(PART_OF_THE_HEAVIEST)
            {
                secret.push(case);
            }
        }
        let (mut number, mut selection) = (samples.len(), Self { samples, groups: Vec::new() });
        for group in groups(problem, topics, &secret) {
            let test = |&index: &usize| {
                let Case { name, boards, .. } = secret[index].clone();
                number += 1;
                Ok((
                    format!("{number:03}-{}-{name}", group.topic.id),
                    AnswerKey::new(problem, boards)?,
                ))
            };
            let tests = group.tests.iter().map(test).collect::<Result<_, _>>()?;
            selection.groups.push((group, tests));
        }
        Ok(selection)
    }

    /// The tests of all groups.
    pub(crate) fn secret(&self) -> impl Iterator<Item = &Test<P>> {
        self.groups.iter().flat_map(|(_, tests)| tests)
    }

    /// Whether a program that solves the `other` problem fails a test.
    pub(crate) fn tells_apart(&self, other: Problem) -> bool {
        self.secret().any(|(_, key)| {
            AnswerKey::<P>::new(other, key.boards().into())
                .is_ok_and(|own| own.output() != key.output())
        })
    }

    pub(crate) fn shown_mistakes(&self, problem: Problem) -> Vec<&'static str> {
        let cases =
            self.secret().map(|(name, key)| Case::<P>::new(name.clone(), key.boards().into()));
        shown_mistakes(problem, &cases.collect_vec())
    }
}
