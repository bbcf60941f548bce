//! The built-in tests: the puzzle's designed boards, then random ones chosen for variety.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use lockstep_bfs::Limits;
use lockstep_grid::read_all;
use lockstep_make::{Random, random_board_in, vary, vary_in};
use lockstep_puzzle::{Official, Puzzle};

use crate::Board;

/// The most boards in a built-in test.
pub const MAX_BOARDS: usize = 1000;
/// The random tests where an input is one board, and so each costs the start of a process: the
/// longest side, how many boards, and how many to an input.
const BANDS: &[(usize, usize, usize)] = &[(6, 10, 1), (8, 14, 1), (usize::MAX, 30, 1)];
/// Likewise where an input holds several. Large boards are few because a textbook solution takes
/// long over each.
const COUNTED_BANDS: &[(usize, usize, usize)] =
    &[(4, 30, 2), (6, 90, 15), (8, 120, 20), (10, 140, 20), (20, 18, 3), (usize::MAX, 6, 1)];
/// There, thousands of tiny boards cost one start: so many inputs of this many boards.
const SWARMS: (usize, usize) = (4, MAX_BOARDS);
/// A model of a mistake is as slow as a learner's program, so it is not run on more free cells.
const SMALL_CELLS: usize = 64;
const DRAWN_PER_KEPT: usize = 12;

/// One input file of a suite.
#[non_exhaustive]
pub struct Case<P: Puzzle> {
    /// What it tests. The built-in names are safe as file names.
    pub name: String,
    /// Its boards, which must be official.
    pub boards: Vec<Board<P>>,
    /// Only such a test is excused from the limits for being heavier than the jury's.
    pub(crate) is_built_in: bool,
    /// Whether it is run however slow the program is.
    pub(crate) is_core: bool,
}

/// The built-in tests, smallest first. `seed` chooses the random ones.
///
/// # Panics
/// If [`Puzzle::SUITE`] is not in its documented form.
pub fn suite<P: Puzzle>(seed: u64) -> Vec<Case<P>> {
    let mut random = Random::new(seed);
    let (bands, swarms) =
        if P::OFFICIAL.is_counted { (COUNTED_BANDS, SWARMS.0) } else { (BANDS, 0) };
    let inputs = bands.iter().flat_map(|&(side, count, per_input)| {
        varied::<P>(&P::OFFICIAL, side, count, &mut random)
            .chunks(per_input)
            .map(<[_]>::to_vec)
            .collect_vec()
    });
    let random = (1..)
        .zip(inputs)
        .map(|(number, boards)| Case::built_in(format!("random-{number}"), boards));
    let swarms = (1..=swarms).map(|number| {
        let tiny = vary::<P>(&[], 3 + number / 2, Random::stream(seed, number));
        Case::built_in(format!("tiny-boards-{number}"), tiny.take(SWARMS.1).collect())
    });
    let cases = chain!(designed(), random, swarms).unique_by(|case| case.boards.clone());
    cases.sorted_by_key(Case::cells).collect()
}

/// Those of them that are written in [`Puzzle::SUITE`], in its order.
///
/// # Panics
/// As for [`suite`].
pub fn designed<P: Puzzle>() -> impl Iterator<Item = Case<P>> {
    P::SUITE.split("== ").skip(1).map(|test| {
        let (name, boards) = test.split_once('\n').expect("a name, then boards");
        Case::built_in(name.trim().to_owned(), read_all(boards.as_bytes()).expect("valid boards"))
    })
}

/// Tests without end, of small boards that are random or near one of `seeds`.
pub(crate) fn fresh<P: Puzzle>(
    official: Official<P::Cell>,
    seeds: &[Board<P>],
    seed: u64,
    per_input: usize,
) -> impl Iterator<Item = Case<P>> {
    let (per_input, side) =
        if official.is_counted { (per_input.min(official.max_boards), 7) } else { (1, usize::MAX) };
    let mut boards = vary_in::<P>(official, seeds, side, Random::stream(seed, SWARMS.0 + 1));
    (1..).map(move |number: u64| {
        Case::built_in(format!("fresh-{number}"), boards.by_ref().take(per_input).collect())
    })
}

/// The small boards of `cases`, other than those of a swarm.
pub(crate) fn seeds<P: Puzzle>(cases: &[Case<P>]) -> Vec<Board<P>> {
    let boards =
        cases.iter().filter(|case| case.boards.len() < SWARMS.1).flat_map(|case| &case.boards);
    boards.filter(|board| is_small::<P>(board)).cloned().collect()
}

pub(crate) fn is_small<P: Puzzle>(board: &Board<P>) -> bool {
    let (rows, columns) = P::OFFICIAL.inside(board);
    rows.len() * columns.len() <= SMALL_CELLS
}

impl<P: Puzzle> Case<P> {
    /// A test of official `boards`.
    pub fn new(name: String, boards: Vec<Board<P>>) -> Self {
        Self { name, boards, is_built_in: false, is_core: true }
    }

    pub(crate) fn built_in(name: String, boards: Vec<Board<P>>) -> Self {
        let is_core = !["chosen-", "random-", "fresh-"].iter().any(|kind| name.starts_with(kind));
        Self { name, boards, is_built_in: true, is_core }
    }

    /// Its size. A suite sorted by this fails on a small input first.
    pub fn cells(&self) -> usize {
        self.boards.iter().map(|board| board.cells().len()).sum()
    }
}

impl<P: Puzzle> Clone for Case<P> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), boards: self.boards.clone(), ..*self }
    }
}

/// Most random boards are trivial, so this draws many, and keeps one for each length of solution
/// in turn, longest first.
pub(crate) fn varied<P: Puzzle>(
    official: &Official<P::Cell>,
    longest_side: usize,
    count: usize,
    random: &mut Random,
) -> Vec<Board<P>> {
    let (least, longest) = (*official.sides.start(), official.side_near(longest_side));
    let drawn = (0..count * DRAWN_PER_KEPT).filter_map(|_| {
        let [rows, columns] = [(); 2].map(|()| random.within(least.max(longest / 2)..longest + 1));
        random_board_in(official, (rows, columns), random)
    });
    let mut solver = P::Solver::default();
    let by_length = drawn.unique().into_group_map_by(|board| {
        P::solve(&mut solver, board, P::ALPHABET.order(), Limits::default())
            .outcome
            .moves()
            .map(<[_]>::len)
    });
    let turns = by_length.into_iter().flat_map(|(length, boards)| {
        boards
            .into_iter()
            .enumerate()
            .map(move |(turn, board)| ((turn, length.map(Reverse)), board))
    });
    turns.sorted_by_key(|&(turn, _)| turn).take(count).map(|(_, board)| board).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{official_input, validate};

    #[rstest]
    #[case(lockstep_marble::Marble)]
    #[case(lockstep_pacman::Pacman)]
    fn every_test_is_official_and_the_same_each_time<P: Puzzle>(#[case] _puzzle: P) {
        let [first, second] = [(); 2].map(|()| suite::<P>(3));
        assert!(first.iter().map(|case| &case.boards).eq(second.iter().map(|case| &case.boards)));
        assert!(first.iter().map(|case| &case.name).all_unique());
        for Case { name, boards, .. } in first {
            assert_eq!(validate::<P>(&official_input::<P>(&boards)), Ok(()), "{name}");
        }
    }
}
