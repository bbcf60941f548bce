//! Tests that no student has seen, so that a table of the public answers earns nothing.
//!
//! They differ with the seed, but a mark must not. So a board joins a group only if every known mistake
//! that it would catch is caught by that group's public tests anyway.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    slice,
};

use itertools::Itertools;
use lockstep_diagnose::{MistakeProbe, is_small};
use lockstep_make::{Random, vary};
use lockstep_puzzle::{AnyBoard, AnyProblem};

use crate::{
    Case, CaseKind, Group, groups::lone_small_board, topics::TopicFinder, variant::is_light,
};

const TESTS_PER_GROUP: usize = 12;
/// At most so many have one answer, so that no guess gets them all.
const MAX_OF_ONE_ANSWER: usize = TESTS_PER_GROUP / 2;
const MAX_DRAWN: usize = 6000;
/// Of those, the models are run on this many at most.
const MAX_PROBED: usize = 400;
const LONGEST_SIDE: usize = 8;
/// A table could list every board that has fewer cells inside its border.
const MIN_CELLS: usize = 12;
/// The models are run on this many of a group's public tests. Taking fewer only rules more boards out.
const MAX_PUBLIC_PROBED: usize = 40;

/// Appends tests to `cases`, and their indices to each of the `groups`.
pub fn add_private_tests(
    problem: &AnyProblem,
    cases: &mut Vec<Case>,
    groups: &mut [Group],
    seed: u64,
) {
    let finder = TopicFinder::new(problem);
    let mut known: HashSet<AnyBoard> = cases.iter().flat_map(|case| case.boards.clone()).collect();
    for (stream, group) in groups.iter_mut().enumerate() {
        let public = group.tests.iter().filter_map(|&index| lone_small_board(&cases[index]));
        let public = public.cloned().collect_vec();
        let is_new = |board: &AnyBoard| known.insert(board.clone());
        let drawn = vary(&problem.input, &public, LONGEST_SIDE, Random::stream(seed, stream));
        let drawn =
            drawn.take(MAX_DRAWN).filter(is_new).filter(|board| has_a_fit_size(problem, board));
        let is_wanted = |board: &AnyBoard| {
            is_light(slice::from_ref(board)) && finder.of(board) == group.topic.id
        };
        let boards = fair_ones(problem, &public, drawn, is_wanted);

        let before = cases.len();
        for (number, board) in (1..).zip(boards) {
            let name = format!("private-{}-{number}", group.topic.id);
            cases.push(Case { name, kind: CaseKind::Private, boards: vec![board] });
        }
        group.tests.extend(before..cases.len());
    }
}

/// The first of the `drawn` boards that are wanted, and that fail no program which passes the `public` ones.
fn fair_ones(
    problem: &AnyProblem,
    public: &[AnyBoard],
    drawn: impl Iterator<Item = AnyBoard>,
    is_wanted: impl Fn(&AnyBoard) -> bool,
) -> Vec<AnyBoard> {
    let mut solver = problem.puzzle().solver();
    let mut uncaught = MistakeProbe::thorough(problem);
    let longest_first = public.iter().sorted_by_cached_key(|board| Reverse(solver.length(board)));
    for board in longest_first.step_by(public.len().div_ceil(MAX_PUBLIC_PROBED).max(1)) {
        uncaught.drop_caught_by(board);
    }
    // Some mistakes have no model, and show in a length or a shape: any wrong limit, a wrong word
    // for no solution, or rows taken for columns.
    let shape = |board: &AnyBoard| board.rows().cmp(&board.columns());
    let shapes: HashSet<_> = public.iter().map(shape).collect();
    let lengths: HashSet<_> = public.iter().map(|board| solver.length(board)).collect();
    let mut answers = HashMap::<_, usize>::new();

    let mut fair = Vec::new();
    let mut probed = 0;
    for board in drawn.filter(|board| shapes.contains(&shape(board))) {
        let length = solver.length(&board);
        let answer = length.filter(|&it| problem.max_moves.is_none_or(|most| it <= most as usize));
        let count = answers.entry(answer).or_default();
        if !lengths.contains(&length) || *count == MAX_OF_ONE_ANSWER {
            continue;
        }
        if is_wanted(&board) && !uncaught.is_any_shown_by(&board) {
            *count += 1;
            fair.push(board);
        }
        probed += 1;
        if fair.len() == TESTS_PER_GROUP || probed == MAX_PROBED {
            break;
        }
    }
    fair
}

fn has_a_fit_size(problem: &AnyProblem, board: &AnyBoard) -> bool {
    let inside = problem.puzzle().inside(board);
    let can_be_no_larger = board.rows().min(board.columns()) == *problem.input.sides.end();
    (inside.rows.len() * inside.columns.len() >= MIN_CELLS || can_be_no_larger) && is_small(board)
}
