//! Which tests go into a package, and in which groups.

use std::collections::HashSet;

use lockstep_judge::{AnswerKey, Case, Group, Unsolved, groups};
use lockstep_puzzle::{Problem, Puzzle, Topic};

/// Contestants are shown this many tests: the first that differ in their output.
const SAMPLES: usize = 3;
/// Other judges give Python no extra time, where Baekjoon gave it four times as much. So a test may
/// have only 1/4 of the states of the jury's heaviest.
const PART_OF_THE_HEAVIEST: u64 = 4;

/// A test's name, which starts with its number, and its answers.
pub(crate) type Test<P> = (String, AnswerKey<P>);

pub(crate) struct Selection<P: Puzzle> {
    pub(crate) samples: Vec<Test<P>>,
    pub(crate) groups: Vec<(Group, Vec<Test<P>>)>,
}

impl<P: Puzzle> Selection<P> {
    pub(crate) fn of(
        problem: Problem,
        topics: &[Topic],
        cases: Vec<Case<P>>,
    ) -> Result<Self, Unsolved> {
        let (mut samples, mut secret, mut outputs) = (Vec::new(), Vec::new(), HashSet::new());
        for case in cases {
            let key = AnswerKey::<P>::new(problem, case.boards.clone())?;
            if samples.len() < SAMPLES && outputs.insert(key.output()) {
                samples.push((format!("{:03}-{}", samples.len() + 1, case.name), key));
            } else if !key.is_heavy(PART_OF_THE_HEAVIEST) {
                secret.push(case);
            }
        }
        let (mut selection, mut number) = (Self { samples, groups: Vec::new() }, SAMPLES);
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
}
