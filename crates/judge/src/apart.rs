//! Boards for a variant that each try one rule, apart from the others. Without them its groups would be empty.

use std::collections::{BTreeMap, HashMap};

use itertools::{Itertools, chain};
use lockstep_diagnose::is_small;
use lockstep_make::{Random, mutate, random_board, vary};
use lockstep_puzzle::{AnyBoard, AnyProblem};

use crate::{
    Case, CaseKind, Suite, suite,
    topics::{TOGETHER, TopicFinder},
    variant::small_side,
};

/// So many small boards are drawn, and so many of one topic and one length are kept.
const DRAWN: usize = 1500;
const PER_LENGTH: usize = 2;
const DRAWN_SIDE: usize = 7;

/// How often the search for long boards starts afresh, and how many changes it tries from each start.
const CLIMBS: usize = 3;
const CHANGES: usize = 5000;
/// One mistake more is worth it for this many moves more.
const MOVES_PER_MISTAKE: usize = 4;
/// Asking the models is slow, so only one in this many changes that keep the length is tried on them.
const SIDESTEP_ODDS: usize = 6;

/// A board on the way to a long solution.
struct Step {
    board: AnyBoard,
    length: usize,
    mistakes: usize,
}

/// The [`suite()`] of `problem`, and for a variant the further tests that its groups need. Those take some
/// seconds to find, and add nothing to a verdict.
pub fn suite_for_groups(problem: &AnyProblem, seed: u64) -> Suite {
    let Suite { cases, missing } = suite(problem, seed);
    if problem.variant.is_none() {
        return Suite { cases, missing };
    }
    let limit = problem.max_moves.filter(|_| missing.is_empty());
    let long = limit.map(|limit| of_the_limit(problem, limit as usize)).unwrap_or_default();
    let boards = chain!(long, of_one_rule(problem)).map(|board| vec![board]);
    let cases = chain!(cases, Case::numbered("one-rule", CaseKind::Chosen, boards));
    let cases = cases.unique_by(|case| case.boards.clone()).sorted_by_key(Case::cells);
    Suite { cases: cases.collect(), missing }
}

/// Small boards that show the mistakes of one topic at most.
fn of_one_rule(problem: &AnyProblem) -> Vec<AnyBoard> {
    let finder = TopicFinder::new(problem);
    let mut solver = problem.puzzle().solver();
    let mut kept = HashMap::<_, usize>::new();
    let is_kept = |board: &AnyBoard| {
        let topic = finder.of(board);
        let count = kept.entry((topic, solver.length(board))).or_default();
        *count += 1;
        topic != TOGETHER.id && *count <= PER_LENGTH
    };
    let drawn = vary(&problem.input, &[], DRAWN_SIDE, Random::new(0)).take(DRAWN);
    drawn.filter(is_small).filter(is_kept).collect()
}

/// A board at the `limit` and one just over it, that show the fewest other mistakes.
///
/// A long solution nearly always shows several. So this starts from a short one, and keeps the changes that
/// make it longer without showing more.
fn of_the_limit(problem: &AnyProblem, limit: usize) -> Vec<AnyBoard> {
    let format = &problem.input;
    let side = small_side(format);
    let finder = TopicFinder::new(problem);
    let mut solver = problem.puzzle().solver();
    let mut random = Random::new(0);
    let mut simplest = BTreeMap::<usize, (usize, AnyBoard)>::new();
    for _ in 0..CLIMBS {
        let mut last: Option<Step> = None;
        for _ in 0..CHANGES {
            let changed = match &last {
                Some(step) => mutate(format, &step.board, &mut random),
                None => random_board(format, (side, side), &mut random),
            };
            let Some(board) = changed.filter(is_small) else { continue };
            let Some(length) = solver.length(&board).filter(|&it| it <= limit + 1) else {
                continue;
            };
            // Both lengths that are wanted count as the top.
            let height = length.min(limit);
            let gain = last.as_ref().map_or(Some(1), |step| height.checked_sub(step.length));
            if gain.is_none() || gain == Some(0) && random.below(SIDESTEP_ODDS) > 0 {
                continue;
            }
            let mistakes = finder.mistakes_of_rules(&board);
            if length >= limit && simplest.get(&length).is_none_or(|(fewest, _)| mistakes < *fewest)
            {
                simplest.insert(length, (mistakes, board.clone()));
            }
            let step = Step { board, length: height, mistakes };
            if last.as_ref().map_or(mistakes == 0, |last| step.is_as_good_as(last)) {
                last = Some(step);
            }
            if simplest.values().filter(|(mistakes, _)| *mistakes == 0).count() == 2 {
                return simplest.into_values().map(|(_, board)| board).collect();
            }
        }
    }
    simplest.into_values().map(|(_, board)| board).collect()
}

impl Step {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.length + other.mistakes * MOVES_PER_MISTAKE
            >= other.length + self.mistakes * MOVES_PER_MISTAKE
    }
}
