//! Sorts tests into groups that each stand for one rule.

use itertools::{Itertools, chain};
use lockstep_puzzle::{Problem, Puzzle, Topic};
use lockstep_words::phrase;

use crate::{AnswerKey, Case, diagnose::catcher, suite::is_small};

const BASICS: Topic = Topic::new("basics", phrase!("the input, the output and plain moves"), &[]);
const TOGETHER: Topic = Topic::new("together", phrase!("several rules at once"), &[]).minor();

/// Tests that earn their points only if all of them are passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group {
    /// The rule that they stand for.
    pub topic: Topic,
    /// Its share of 100.
    pub points: u32,
    /// The indices of its tests, in order.
    pub tests: Vec<usize>,
}

/// Groups `cases` by the `topics` whose mistakes they would show: none, one, or several. A
/// group that one constant output would pass joins the last.
pub fn groups<P: Puzzle>(problem: Problem, topics: &[Topic], cases: &[Case<P>]) -> Vec<Group> {
    let caught_by = catcher::<P>(problem);
    let topic = |case: &Case<P>| {
        let [board] = &case.boards[..] else { return TOGETHER };
        if !is_small::<P>(board) {
            return TOGETHER;
        }
        let caught = caught_by(board);
        let shown =
            topics.iter().filter(|topic| topic.mistakes.iter().any(|id| caught.contains(id)));
        shown.at_most_one().map_or(TOGETHER, |one| *one.unwrap_or(&BASICS))
    };
    let mut tests = (0..cases.len()).into_group_map_by(|&index| topic(&cases[index]).id);
    let output = |&index: &usize| {
        AnswerKey::<P>::new(problem, cases[index].boards.clone()).ok().map(|key| key.output())
    };
    let constant = tests
        .extract_if(|_, tests| tests.iter().map(output).all_equal())
        .flat_map(|(_, tests)| tests)
        .collect_vec();
    for index in constant {
        let together = tests.entry(TOGETHER.id).or_default();
        together.insert(together.partition_point(|&other| other < index), index);
    }
    let filled = chain!([&BASICS], topics, [&TOGETHER])
        .filter_map(|&topic| Some((topic, tests.remove(topic.id)?)))
        .collect_vec();
    let (total, mut so_far) = (filled.iter().map(|(topic, _)| topic.weight).sum::<u32>(), 0);
    let group = |(topic, tests): (Topic, _)| {
        let before = so_far * 100 / total;
        so_far += topic.weight;
        Group { topic, points: so_far * 100 / total - before, tests }
    };
    filled.into_iter().map(group).collect()
}
