//! The built-in tests: those that the puzzle has written out, then random ones chosen for variety.

use std::{cmp::Reverse, iter::repeat_with};

use itertools::{Itertools, chain};
use lockstep_diagnose::is_small;
use lockstep_make::{Random, random_board, vary};
use lockstep_puzzle::{AnyBoard, AnyProblem, AnyPuzzle, InputFormat};

use crate::{Case, CaseKind, variant};

/// The most boards in a built-in test.
pub const MAX_BOARDS: usize = 1000;
/// The random tests where an input is one board, and so each costs the start of a process.
const BANDS: &[Band] = &[
    Band { longest_side: 6, boards: 10, per_input: 1 },
    Band { longest_side: 8, boards: 14, per_input: 1 },
    Band { longest_side: usize::MAX, boards: 30, per_input: 1 },
];
/// Likewise where an input holds several. Large boards are few because a textbook solution takes
/// long over each.
const COUNTED_BANDS: &[Band] = &[
    Band { longest_side: 4, boards: 30, per_input: 2 },
    Band { longest_side: 6, boards: 90, per_input: 15 },
    Band { longest_side: 8, boards: 120, per_input: 20 },
    Band { longest_side: 10, boards: 140, per_input: 20 },
    Band { longest_side: 20, boards: 18, per_input: 3 },
    Band { longest_side: usize::MAX, boards: 6, per_input: 1 },
];
/// There, [`MAX_BOARDS`] tiny boards cost one start. This is the longest side in each such input.
const TINY_BOARD_INPUTS: [usize; 4] = [3, 4, 4, 5];
/// Each of those inputs has a random stream of its own, and the fresh tests have the next.
const FRESH_STREAM: usize = TINY_BOARD_INPUTS.len() + 1;
/// The longest side of a fresh board, where an input holds several.
const LONGEST_COUNTED_FRESH_SIDE: usize = 7;
const DRAWN_PER_KEPT: usize = 12;

/// A problem's tests.
pub struct Suite {
    /// Smallest first.
    pub cases: Vec<Case>,
    /// Of a variant's move limit and one move more, the lengths that no test has.
    pub missing: Vec<u32>,
}

/// Random tests of one range of sizes.
pub(crate) struct Band {
    pub(crate) longest_side: usize,
    pub(crate) boards: usize,
    pub(crate) per_input: usize,
}

/// The tests of `problem`. `seed` chooses the random ones.
///
/// # Panics
/// As for [`written`].
pub fn suite(problem: &AnyProblem, seed: u64) -> Suite {
    if problem.variant.is_some() {
        return variant::suite(problem, seed);
    }
    let format = &problem.input;
    let mut random = Random::new(seed);
    let bands = if format.is_counted { COUNTED_BANDS } else { BANDS };
    let drawn = bands.iter().flat_map(|band| band.inputs(format, &mut random));
    let tiny_sides = if format.is_counted { &TINY_BOARD_INPUTS[..] } else { &[] };
    let tiny = (1..).zip(tiny_sides).map(|(stream, &side)| {
        vary(format, &[], side, Random::stream(seed, stream)).take(MAX_BOARDS).collect()
    });
    let cases = chain!(
        written(problem.puzzle()),
        Case::numbered("random", CaseKind::Random, drawn),
        Case::numbered("tiny-boards", CaseKind::Designed, tiny),
    );
    let cases = cases.unique_by(|case| case.boards.clone()).sorted_by_key(Case::cells);
    Suite { cases: cases.collect(), missing: Vec::new() }
}

/// The designed and the chosen tests of `puzzle`, in the order in which it lists them.
///
/// # Panics
/// If [`Puzzle::SUITE`](lockstep_puzzle::Puzzle::SUITE) is not in its documented form.
pub fn written(puzzle: AnyPuzzle) -> impl Iterator<Item = Case> {
    let read = move |text: &'static str, kind| {
        text.split("== ").skip(1).map(move |test| {
            let (name, boards) = test.split_once('\n').expect("a name, then boards");
            let boards = puzzle.read_all(boards).expect("valid boards");
            Case { name: name.trim().to_owned(), kind, boards }
        })
    };
    chain!(
        read(puzzle.designed_tests(), CaseKind::Designed),
        read(puzzle.chosen_tests(), CaseKind::Chosen)
    )
}

/// Tests without end, of small boards that are random or near one of `seeds`.
pub(crate) fn fresh(
    format: &InputFormat,
    seeds: &[AnyBoard],
    seed: u64,
    per_input: usize,
) -> impl Iterator<Item = Case> {
    let per_input = if format.is_counted { per_input.min(format.max_boards) } else { 1 };
    let longest_side = if format.is_counted { LONGEST_COUNTED_FRESH_SIDE } else { usize::MAX };
    let mut boards = vary(format, seeds, longest_side, Random::stream(seed, FRESH_STREAM));
    let inputs = repeat_with(move || boards.by_ref().take(per_input).collect());
    Case::numbered("fresh", CaseKind::Fresh, inputs)
}

/// The small boards of `cases`, other than the thousands of tiny ones.
pub(crate) fn seeds(cases: &[Case]) -> Vec<AnyBoard> {
    let cases = cases.iter().filter(|case| case.boards.len() < MAX_BOARDS);
    cases.flat_map(|case| &case.boards).filter(|board| is_small(board)).cloned().collect()
}

impl Band {
    /// Most random boards are trivial, so this draws many, and keeps one for each length of solution
    /// in turn: an unsolvable one, and then the longest first.
    pub(crate) fn boards(&self, format: &InputFormat, random: &mut Random) -> Vec<AnyBoard> {
        let longest = format.side_near(self.longest_side);
        let sides = (longest / 2).max(*format.sides.start())..longest + 1;
        let drawn = (0..self.boards * DRAWN_PER_KEPT).filter_map(|_| {
            let size = (random.within(sides.clone()), random.within(sides.clone()));
            random_board(format, size, random)
        });
        let mut solver = format.puzzle.solver();
        let mut ranked = Vec::new();
        for (length, boards) in drawn.unique().into_group_map_by(|board| solver.length(board)) {
            for (turn, board) in boards.into_iter().enumerate() {
                ranked.push(((turn, length.map(Reverse)), board));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().take(self.boards).map(|(_, board)| board).collect()
    }

    fn inputs(&self, format: &InputFormat, random: &mut Random) -> Vec<Vec<AnyBoard>> {
        self.boards(format, random).chunks(self.per_input).map(<[_]>::to_vec).collect()
    }
}

#[cfg(test)]
mod tests {
    use lockstep_trial::validate;
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(lockstep_marble::PUZZLE)]
    #[case(lockstep_pacman::PUZZLE)]
    fn every_test_is_official_and_the_same_each_time(#[case] puzzle: AnyPuzzle) {
        let problem = puzzle.default_problem();
        let [first, second] = [(); 2].map(|()| suite(&problem, 3).cases);
        assert!(first.iter().map(|case| &case.boards).eq(second.iter().map(|case| &case.boards)));
        assert!(first.iter().map(|case| &case.name).all_unique());
        for Case { name, boards, .. } in first {
            assert_eq!(validate(&problem.input, &problem.input.write(&boards)), Ok(()), "{name}");
        }
    }
}
