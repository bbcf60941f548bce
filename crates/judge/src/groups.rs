//! Sorts tests into groups that each stand for one rule.

use itertools::{Itertools, chain};
use lockstep_puzzle::{Problem, Puzzle, Topic};
use lockstep_words::phrase;

use crate::{AnswerKey, Case, diagnose::catcher, suite::is_small, variant::length};

const BASICS: Topic = Topic::new("basics", phrase!("the input, the output and plain moves"), &[]);
const TOGETHER: Topic = Topic::new("together", phrase!("several rules at once"), &[]).minor();

/// For a variant with a move limit of its own.
const LIMIT: Topic = Topic::new(
    "limit",
    phrase!("solutions near the move limit"),
    &["limit-too-low", "limit-too-high", "limit-missing"],
)
.minor();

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
    let mut topics = topics.to_vec();
    if problem.has_own_limit() {
        topics.retain(|topic| topic.id != LIMIT.id);
        topics.push(LIMIT);
    }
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
    // Long solutions of many pieces nearly always show a second mistake, which would leave it empty.
    if let Some(most) = problem.max_moves.filter(|_| problem.has_own_limit())
        && !tests.contains_key(LIMIT.id)
    {
        let is_at_limit = |&mut index: &mut usize| match &cases[index].boards[..] {
            [board] => length::<P>(board)
                .is_some_and(|moves| [0, 1].map(|more| most as usize + more).contains(&moves)),
            _ => false,
        };
        let at_limit = tests.entry(TOGETHER.id).or_default().extract_if(.., is_at_limit).collect();
        tests.insert(LIMIT.id, at_limit);
        tests.retain(|_, tests| !tests.is_empty());
    }
    let mut filled = chain!([&BASICS], &topics, [&TOGETHER])
        .filter_map(|&topic| Some((topic, tests.remove(topic.id)?)))
        .collect_vec();
    let points = problem.variant.map_or(&[][..], |variant| &variant.points);
    let own = |topic: &Topic| points.iter().find(|(id, _)| *id == topic.id).map_or(0, |own| own.1);
    if filled.iter().any(|(topic, _)| own(topic) > 0) {
        for (topic, _) in &mut filled {
            topic.weight = own(topic);
        }
    }
    let (total, mut so_far) = (filled.iter().map(|(topic, _)| topic.weight).sum::<u32>(), 0);
    let group = |(topic, tests): (Topic, _)| {
        let before = so_far * 100 / total;
        so_far += topic.weight;
        Group { topic, points: so_far * 100 / total - before, tests }
    };
    filled.into_iter().map(group).collect()
}

/// The ids that groups can have, with these `topics`.
pub fn group_ids(topics: &[Topic]) -> Vec<&'static str> {
    chain!([&BASICS], topics, [&LIMIT, &TOGETHER]).map(|topic| topic.id).unique().collect()
}

/// The ids of the known mistakes that small tests among `cases` show, once for each test.
pub fn shown_mistakes<P: Puzzle>(problem: Problem, cases: &[Case<P>]) -> Vec<&'static str> {
    let alone = cases.iter().filter_map(|case| case.boards.iter().exactly_one().ok());
    alone.filter(|board| is_small::<P>(board)).flat_map(catcher::<P>(problem)).collect()
}
