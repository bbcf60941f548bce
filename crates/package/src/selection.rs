//! Which tests go into a package, and in which groups.

use std::cmp::Reverse;

use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use lockstep_trial::{AnswerKey, Unsolved};

use lockstep_judge::{Case, CaseKind, Group, examples, groups, shown_mistakes, written};

/// Two samples have solutions of about these lengths, and a third has none.
const SAMPLE_LENGTHS: [usize; 2] = [3, 6];
const SAMPLE_CELLS: usize = 56;
/// Other judges give Python no extra time, where Baekjoon gave it four times as much. So a test may
/// have only 1/4 of the states of the jury's heaviest.
const PART_OF_THE_HEAVIEST: u64 = 4;

/// A test's name, which starts with its number, and its answers.
pub(crate) type Test = (String, AnswerKey);

pub(crate) struct Selection {
    pub(crate) samples: Vec<Test>,
    pub(crate) groups: Vec<(Group, Vec<Test>)>,
}

/// The tests that a contestant is shown, with their names: small designed ones, as roomy as can be.
///
/// # Errors
/// If one is too large to solve.
pub fn samples(problem: &AnyProblem) -> Result<Vec<(String, AnswerKey)>, Unsolved> {
    let small = match problem.variant {
        Some(_) => examples(problem),
        None => written(problem.puzzle()).filter(|case| case.cells() <= SAMPLE_CELLS).collect(),
    };
    let small = small
        .into_iter()
        .sorted_by_key(|case| (case.kind == CaseKind::Chosen, Reverse(case.cells())));
    let mut left: Vec<_> =
        small.map(|case| Ok((case.name, AnswerKey::new(problem, case.boards)?))).try_collect()?;
    let mut samples = Vec::new();
    for wanted in [Some(SAMPLE_LENGTHS[0]), Some(SAMPLE_LENGTHS[1]), None] {
        let misfit = |(_, key): &Test| match (wanted, key.solution(0)) {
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

impl Selection {
    /// If it `scores_samples`, they are in their groups too.
    pub(crate) fn of(
        problem: &AnyProblem,

        cases: Vec<Case>,
        scores_samples: bool,
    ) -> Result<Self, Unsolved> {
        let samples = samples(problem)?;
        let mut secret = Vec::new();
        for case in cases {
            let is_sample = samples.iter().any(|(_, key)| key.boards() == case.boards);
            if (scores_samples || !is_sample)
                && !AnswerKey::new(problem, case.boards.clone())?.is_heavy(PART_OF_THE_HEAVIEST)
            {
                secret.push(case);
            }
        }
        let mut number = samples.len();
        let mut selection = Self { samples, groups: Vec::new() };
        for group in groups(problem, &secret) {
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
    pub(crate) fn secret(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(|(_, tests)| tests)
    }

    /// Whether a program that solves the `other` problem fails a test.
    pub(crate) fn tells_apart(&self, other: &AnyProblem) -> bool {
        self.secret().any(|(_, key)| {
            AnswerKey::new(other, key.boards().into()).is_ok_and(|own| own.output() != key.output())
        })
    }

    pub(crate) fn shown_mistakes(&self, problem: &AnyProblem) -> Vec<&'static str> {
        let cases = self.secret().map(|(name, key)| Case {
            name: name.clone(),
            kind: CaseKind::Own,
            boards: key.boards().into(),
        });
        shown_mistakes(problem, &cases.collect_vec())
    }
}
