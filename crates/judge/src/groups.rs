//! Sorts tests into groups that each stand for one rule.

use std::collections::HashMap;

use itertools::Itertools;
use lockstep_diagnose::{MistakeProbe, is_small};
use lockstep_puzzle::{AnyBoard, AnyProblem, Topic};
use lockstep_trial::AnswerKey;

use crate::{
    Case,
    topics::{LIMIT, TOGETHER, TopicFinder, topics},
};

/// Tests that earn their points only if all of them are passed.
#[derive(Clone, Debug)]
pub struct Group {
    /// The rule that they stand for.
    pub topic: Topic,
    /// Its share of 100.
    pub points: u32,
    /// The indices of its tests, in order.
    pub tests: Vec<usize>,
}

/// The indices of the tests of each topic, by its id.
type TestsByTopic = HashMap<&'static str, Vec<usize>>;

/// Groups `cases` by the topics whose mistakes they would show: none, one, or several. A
/// group that one constant output would pass joins the last.
pub fn groups(problem: &AnyProblem, cases: &[Case]) -> Vec<Group> {
    let finder = TopicFinder::new(problem);
    let topic_of = |case| lone_small_board(case).map_or(TOGETHER.id, |board| finder.of(board));
    let mut tests = (0..cases.len()).into_group_map_by(|&index| topic_of(&cases[index]));
    join_constant_groups(problem, cases, &mut tests);
    fill_the_limit_group(problem, cases, &finder, &mut tests);

    let mut groups = Vec::new();
    for topic in topics(problem) {
        if let Some(tests) = tests.remove(topic.id).filter(|tests| !tests.is_empty()) {
            groups.push(Group { topic, points: 0, tests });
        }
    }
    share_the_points(problem, &mut groups);
    groups
}

/// The ids of the known mistakes that the small tests among `cases` show, once for each test.
pub fn shown_mistakes(problem: &AnyProblem, cases: &[Case]) -> Vec<&'static str> {
    let probe = MistakeProbe::new(problem);
    cases.iter().filter_map(lone_small_board).flat_map(|board| probe.shown_by(board)).collect()
}

pub(crate) fn lone_small_board(case: &Case) -> Option<&AnyBoard> {
    case.boards.iter().exactly_one().ok().filter(|board| is_small(board))
}

fn join_constant_groups(problem: &AnyProblem, cases: &[Case], tests: &mut TestsByTopic) {
    let output = |&index: &usize| {
        AnswerKey::new(problem, cases[index].boards.clone()).ok().map(|key| key.output())
    };
    let constant = tests.extract_if(|_, tests| tests.iter().map(output).all_equal());
    let constant = constant.flat_map(|(_, tests)| tests).collect_vec();
    let together = tests.entry(TOGETHER.id).or_default();
    together.extend(constant);
    together.sort_unstable();
}

/// With many pieces, every long solution that is known may show a second mistake. The group then takes the
/// test at the limit, and the one just over it, that show the fewest.
fn fill_the_limit_group(
    problem: &AnyProblem,
    cases: &[Case],
    finder: &TopicFinder,
    tests: &mut TestsByTopic,
) {
    let Some(limit) =
        problem.max_moves.filter(|_| problem.variant.is_some() && !tests.contains_key(LIMIT.id))
    else {
        return;
    };
    let together = tests.entry(TOGETHER.id).or_default();
    let mut solver = problem.puzzle().solver();
    let simplest = |length: u32| {
        let small =
            together.iter().filter_map(|&index| Some((index, lone_small_board(&cases[index])?)));
        let of_length = small.filter(|(_, board)| solver.length(board) == Some(length as usize));
        of_length.min_by_key(|(_, board)| finder.mistakes_of_rules(board)).map(|(index, _)| index)
    };
    if let [Some(at), Some(over)] = [limit, limit + 1].map(simplest) {
        together.retain(|index| ![at, over].contains(index));
        tests.insert(LIMIT.id, vec![at, over]);
    }
}

/// Shares 100 points by the problem's own weights, or if it gives these groups none, by the topics'.
fn share_the_points(problem: &AnyProblem, groups: &mut [Group]) {
    let own_weight = |group: &Group| {
        problem
            .points
            .iter()
            .find(|&&(id, _)| id == group.topic.id)
            .map_or(0, |&(_, points)| points)
    };
    let has_own_weights = groups.iter().any(|group| own_weight(group) > 0);
    let weight =
        |group: &Group| if has_own_weights { own_weight(group) } else { group.topic.weight };
    let total: u32 = groups.iter().map(weight).sum();
    // The running sum is rounded, and not each share, so that the shares add up to 100.
    let mut weight_so_far = 0;
    for group in groups {
        let points_before = weight_so_far * 100 / total;
        weight_so_far += weight(group);
        group.points = weight_so_far * 100 / total - points_before;
    }
}
