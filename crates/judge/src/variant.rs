//! The tests of a teacher's variant, which are made for it: nobody has chosen them beforehand.

use std::{collections::HashMap, num::NonZeroU32};

use itertools::{Itertools, chain, iproduct};
use lockstep_bfs::Limits;
use lockstep_make::{Goal, Random, generate_in, random_board_in, vary_in};
use lockstep_puzzle::{Official, Problem, Puzzle, Variant};

use crate::{
    Board, Case, designed,
    diagnose::catcher,
    load::states_left,
    suite,
    suite::{is_small, varied},
};

/// The longest side of a sample, and how many boards are offered as one.
const SAMPLES: (usize, usize) = (7, 16);
/// The random tests: the longest side, and how many boards.
const BANDS: [(usize, usize); 4] = [(6, 20), (8, 30), (10, 30), (usize::MAX, 20)];
/// How many boards are searched for at the move limit, and as many just over it.
const AT_THE_LIMIT: usize = 4;
/// A search for one of them gets this part of the work of `gen`.
const HASTE: u64 = 8;
/// From this many small boards, so many are kept for each mistake.
const DRAWN: usize = 600;
const PER_MISTAKE: usize = 8;
/// The boards of an input that has several, and the most cells of the one that has as many as it may.
const BOARDS: usize = 10;
const MAX_CELLS: usize = 30_000;

/// A problem's tests.
#[non_exhaustive]
pub struct Suite<P: Puzzle> {
    /// Smallest first.
    pub cases: Vec<Case<P>>,
    /// Of the move limit and one move more, the lengths that no test has.
    pub missing: Vec<u32>,
}

/// [`suite`], or for a variant, its own.
pub fn suite_of<P: Puzzle>(problem: Problem, seed: u64) -> Suite<P> {
    if problem.variant.is_none() {
        return Suite { cases: suite(seed), missing: Vec::new() };
    }
    let (official, mut random) = (problem.input::<P>(), Random::new(seed));
    let lengths = problem.max_moves.into_iter().flat_map(|most| [most, most + 1]).collect_vec();
    let long = lengths.iter().map(|&length| of_length::<P>(&official, length, seed)).collect_vec();
    let missing = lengths.iter().zip(&long).filter(|(_, found)| found.is_empty());
    let missing = missing.map(|(&length, _)| length).collect();

    let ends = [*official.sides.start(), *official.sides.end()];
    let extreme = iproduct!(0..3, ends, ends)
        .filter_map(|(_, rows, columns)| random_board_in(&official, (rows, columns), &mut random))
        .collect_vec();
    let drawn =
        BANDS.map(|(side, count)| varied::<P>(&official, side, count, &mut random)).concat();
    let chosen = chosen::<P>(problem, &[long.concat(), drawn.clone()].concat(), random);
    let many = many_boards::<P>(&official, &drawn, seed);

    let stock = designed::<P>().filter(|case| {
        case.boards.len() <= official.max_boards
            && case.boards.iter().all(|board| official.admits(board))
    });
    let alone =
        [("limit", long.concat()), ("extreme", extreme), ("chosen-own", chosen), ("random", drawn)];
    let alone = alone.into_iter().flat_map(|(name, boards)| {
        (1..)
            .zip(boards)
            .map(move |(number, board)| Case::built_in(format!("{name}-{number}"), vec![board]))
    });
    let cases = chain!(examples(problem), stock, alone, many).unique_by(|case| case.boards.clone());
    let cases = cases.filter(|case| is_light::<P>(&case.boards)).sorted_by_key(Case::cells);
    Suite { cases: cases.collect(), missing }
}

/// The tests from which a variant's samples are chosen. No seed changes them.
pub fn examples<P: Puzzle>(problem: Problem) -> Vec<Case<P>> {
    let official = problem.input::<P>();
    let mut boards = varied::<P>(&official, SAMPLES.0, SAMPLES.1, &mut Random::new(0));
    boards.retain(|board| is_light::<P>(std::slice::from_ref(board)));
    let first =
        |solved| boards.iter().find(|board| length::<P>(board).is_some() == solved).cloned();
    let pair = first(false).zip(first(true)).filter(|_| official.max_boards > 1);
    let inputs = chain!(boards.into_iter().map(|board| vec![board]), pair.map(|(a, b)| vec![a, b]));
    (1..)
        .zip(inputs)
        .map(|(number, boards)| Case::built_in(format!("example-{number}"), boards))
        .collect()
}

/// Boards that need exactly `moves`. Small ones come first, since only they are sorted into groups.
fn of_length<P: Puzzle>(official: &Official<P::Cell>, moves: u32, seed: u64) -> Vec<Board<P>> {
    let goal = Goal::Moves(NonZeroU32::new(moves).unwrap_or(NonZeroU32::MIN));
    let small = official.side_near(if official.border.is_some() { 10 } else { 8 });
    let found = [(Some((small, small)), HASTE * 4), (None, HASTE)].map(|(size, haste)| {
        generate_in::<P>(official.clone(), seed.wrapping_add(moves.into()), size, goal, haste)
            .take(AT_THE_LIMIT)
    });
    found.into_iter().flatten().filter(|board| is_light::<P>(std::slice::from_ref(board))).collect()
}

/// Boards near `seeds` that show each known mistake. Those that show few go first, so that each group
/// gets tests of its own rule.
fn chosen<P: Puzzle>(problem: Problem, seeds: &[Board<P>], random: Random) -> Vec<Board<P>> {
    let seeds = seeds.iter().filter(|board| is_small::<P>(board)).cloned().collect_vec();
    let drawn = vary_in::<P>(problem.input::<P>(), &seeds, 8, random).take(DRAWN).unique();
    let (caught_by, mut times) = (catcher::<P>(problem), HashMap::<_, usize>::new());
    let is_cheap = |board: &Board<P>| {
        is_small::<P>(board) && states_left::<P>(board, Variant::MAX_STATES / 10).is_some()
    };
    let shown = drawn.filter(is_cheap).map(|board| (caught_by(&board), board));
    let is_wanted = |(ids, _): &(Vec<&'static str>, _)| {
        let wanted = ids.iter().any(|id| times.get(id).is_none_or(|&times| times < PER_MISTAKE));
        ids.iter().filter(|_| wanted).for_each(|&id| *times.entry(id).or_default() += 1);
        wanted
    };
    shown.sorted_by_key(|(ids, _)| ids.len()).filter(is_wanted).map(|(_, board)| board).collect()
}

/// Inputs of several `boards` each, and one of as many tiny boards as an input may hold.
fn many_boards<P: Puzzle>(
    official: &Official<P::Cell>,
    boards: &[Board<P>],
    seed: u64,
) -> Vec<Case<P>> {
    if official.max_boards == 1 {
        return Vec::new();
    }
    let (mut states, mut cells) = (Variant::MAX_STATES, MAX_CELLS);
    let tiny = vary_in::<P>(official.clone(), &[], 4, Random::stream(seed, 1));
    let fullest = tiny.take(official.max_boards).map_while(|board| {
        (states, cells) =
            (states_left::<P>(&board, states)?, cells.checked_sub(board.cells().len())?);
        Some(board)
    });
    let inputs = boards.chunks(official.max_boards.min(BOARDS)).map(<[_]>::to_vec);
    let inputs = chain!(inputs, [fullest.collect_vec()]).filter(|boards| !boards.is_empty());
    (1..)
        .zip(inputs)
        .map(|(number, boards)| Case::built_in(format!("boards-{number}"), boards))
        .collect()
}

fn is_light<P: Puzzle>(boards: &[Board<P>]) -> bool {
    boards
        .iter()
        .try_fold(Variant::MAX_STATES, |left, board| states_left::<P>(board, left))
        .is_some()
}

/// The moves of a shortest solution, whatever the limit.
pub(crate) fn length<P: Puzzle>(board: &Board<P>) -> Option<usize> {
    let report = P::solve(&mut P::Solver::default(), board, P::ALPHABET.order(), Limits::default());
    report.outcome.moves().map(<[_]>::len)
}
