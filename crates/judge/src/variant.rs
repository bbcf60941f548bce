//! The tests of a teacher's variant, which are made for it: nobody has chosen them beforehand.

use std::{collections::HashMap, num::NonZeroU32, slice};

use itertools::{Itertools, chain, iproduct};
use lockstep_diagnose::{MistakeProbe, is_small};
use lockstep_make::{Goal, MAX_WORK, Random, generate, random_board, vary};
use lockstep_puzzle::{AnyBoard, AnyProblem, InputFormat, Variant, textbook_states};

use crate::{Case, CaseKind, Suite, suite::Band, written};

/// The boards that are offered as samples.
const SAMPLES: Band = Band { longest_side: 7, boards: 16, per_input: 1 };
const BANDS: [Band; 4] = [
    Band { longest_side: 6, boards: 20, per_input: 1 },
    Band { longest_side: 8, boards: 30, per_input: 1 },
    Band { longest_side: 10, boards: 30, per_input: 1 },
    Band { longest_side: usize::MAX, boards: 20, per_input: 1 },
];
/// How many boards have each of the extreme sizes.
const PER_EXTREME: usize = 3;
/// How many boards are searched for at the move limit, and as many just over it.
const AT_THE_LIMIT: usize = 4;
/// The work that the search for one of them gets: for a small board, and for any.
const WORK_FOR_SMALL: u64 = MAX_WORK / 32;
const WORK_FOR_ANY: u64 = MAX_WORK / 8;
/// The side of a small board, without any border.
const SMALL_SIDE: usize = 8;
/// From this many small boards, so many are kept for each mistake.
const DRAWN: usize = 600;
const PER_MISTAKE: usize = 8;
/// Each of those is run through every model, so it may have only this many states.
const MAX_DRAWN_STATES: u64 = Variant::MAX_STATES / 10;
/// The boards of an input that has several.
const BOARDS_PER_INPUT: usize = 10;
/// The longest side and the most cells of the input that has as many boards as it may.
const TINY_SIDE: usize = 4;
const MAX_CELLS: usize = 30_000;

pub(crate) fn suite(problem: &AnyProblem, seed: u64) -> Suite {
    let format = &problem.input;
    let mut random = Random::new(seed);
    let mut long = Vec::new();
    let mut missing = Vec::new();
    for length in problem.max_moves.into_iter().flat_map(|limit| [limit, limit + 1]) {
        let found = of_length(format, length, seed);
        if found.is_empty() {
            missing.push(length);
        }
        long.extend(found);
    }
    let ends = [*format.sides.start(), *format.sides.end()];
    let extreme = iproduct!(0..PER_EXTREME, ends, ends)
        .filter_map(|(_, rows, columns)| random_board(format, (rows, columns), &mut random))
        .collect_vec();
    let drawn = BANDS.iter().flat_map(|band| band.boards(format, &mut random)).collect_vec();
    let chosen = chosen(problem, chain!(&long, &drawn), random);
    let many = inputs_of_many_boards(format, &drawn, seed);
    let stock = written(problem.puzzle()).filter(|case| {
        case.boards.len() <= format.max_boards && case.boards.iter().all(|it| format.admits(it))
    });

    let each_alone = |boards: Vec<AnyBoard>| boards.into_iter().map(|board| vec![board]);
    let cases = chain!(
        examples(problem),
        stock,
        Case::numbered("limit", CaseKind::Designed, each_alone(long)),
        Case::numbered("extreme", CaseKind::Designed, each_alone(extreme)),
        Case::numbered("chosen-own", CaseKind::Chosen, each_alone(chosen)),
        Case::numbered("random", CaseKind::Random, each_alone(drawn)),
        Case::numbered("boards", CaseKind::Designed, many),
    );
    let cases = cases.unique_by(|case| case.boards.clone()).filter(|case| is_light(&case.boards));
    Suite { cases: cases.sorted_by_key(Case::cells).collect(), missing }
}

/// The tests from which a variant's samples are chosen. No seed changes them.
pub fn examples(problem: &AnyProblem) -> Vec<Case> {
    let mut boards = SAMPLES.boards(&problem.input, &mut Random::new(0));
    boards.retain(|board| is_light(slice::from_ref(board)));
    let mut inputs = boards.iter().map(|board| vec![board.clone()]).collect_vec();
    // One sample shows how the answers to several boards follow each other.
    let mut solver = problem.puzzle().solver();
    if problem.input.max_boards > 1
        && let Some(unsolvable) = boards.iter().find(|board| solver.length(board).is_none())
        && let Some(solvable) = boards.iter().find(|board| solver.length(board).is_some())
    {
        inputs.push(vec![unsolvable.clone(), solvable.clone()]);
    }
    Case::numbered("example", CaseKind::Designed, inputs).collect()
}

/// Boards that need exactly `moves`. Small ones come first, since only they are sorted into groups.
fn of_length(format: &InputFormat, moves: u32, seed: u64) -> Vec<AnyBoard> {
    let goal = Goal::Moves(NonZeroU32::new(moves).unwrap_or(NonZeroU32::MIN));
    let seed = seed.wrapping_add(moves.into());
    let side = small_side(format);
    let small = generate(format, seed, Some((side, side)), goal, WORK_FOR_SMALL);
    let any = generate(format, seed, None, goal, WORK_FOR_ANY);
    let found = chain!(small.take(AT_THE_LIMIT), any.take(AT_THE_LIMIT));
    found.filter(|board| is_light(slice::from_ref(board))).collect()
}

pub(crate) fn small_side(format: &InputFormat) -> usize {
    format.side_near(SMALL_SIDE + 2 * usize::from(format.border.is_some()))
}

/// Boards near `seeds` that show each known mistake. Those that show few go first, so that each group
/// gets tests of its own rule.
fn chosen<'a>(
    problem: &AnyProblem,
    seeds: impl Iterator<Item = &'a AnyBoard>,
    random: Random,
) -> Vec<AnyBoard> {
    let seeds = seeds.filter(|board| is_small(board)).cloned().collect_vec();
    let drawn = vary(&problem.input, &seeds, SMALL_SIDE, random).take(DRAWN).unique();
    let is_cheap = |board: &AnyBoard| {
        is_small(board) && textbook_states(slice::from_ref(board), MAX_DRAWN_STATES).is_some()
    };
    let probe = MistakeProbe::new(problem);
    let shown = drawn.filter(is_cheap).map(|board| (probe.shown_by(&board), board));

    let mut times_shown = HashMap::<&str, usize>::new();
    let mut kept = Vec::new();
    for (ids, board) in shown.sorted_by_key(|(ids, _)| ids.len()) {
        if ids.iter().any(|id| times_shown.get(id).is_none_or(|&times| times < PER_MISTAKE)) {
            for id in ids {
                *times_shown.entry(id).or_default() += 1;
            }
            kept.push(board);
        }
    }
    kept
}

/// Inputs of several `boards` each, and one of as many tiny boards as an input may hold.
fn inputs_of_many_boards(
    format: &InputFormat,
    boards: &[AnyBoard],
    seed: u64,
) -> Vec<Vec<AnyBoard>> {
    if format.max_boards == 1 {
        return Vec::new();
    }
    let mut states_left = Variant::MAX_STATES;
    let mut cells_left = MAX_CELLS;
    let tiny = vary(format, &[], TINY_SIDE, Random::stream(seed, 1));
    let fullest = tiny.take(format.max_boards).map_while(|board| {
        states_left -= textbook_states(slice::from_ref(&board), states_left)?;
        cells_left = cells_left.checked_sub(board.cells().len())?;
        Some(board)
    });
    let inputs = boards.chunks(format.max_boards.min(BOARDS_PER_INPUT)).map(<[_]>::to_vec);
    chain!(inputs, [fullest.collect_vec()]).filter(|boards| !boards.is_empty()).collect()
}

/// Whether a textbook solution has few enough states on `boards` to be in time.
pub(crate) fn is_light(boards: &[AnyBoard]) -> bool {
    textbook_states(boards, Variant::MAX_STATES).is_some()
}
