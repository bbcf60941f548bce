use std::{cmp::max_by_key, num::NonZeroU32};

use lockstep_puzzle::{AnyBoard, Game, InputFormat};

use crate::{Random, anneal::Annealer};

/// The most work that the search for one board is worth: several seconds.
pub const MAX_WORK: u64 = 400_000_000;
/// The work on the first start. Each further one gets half as much again.
const FIRST_RUN: u64 = 200_000;
const TEMPERATURE: u64 = 100;

/// What a generated board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any official board.
    Any,
    /// One with no solution of any length.
    Impossible,
    /// One whose shortest solution has exactly this many moves.
    Moves(NonZeroU32),
}

/// Boards of the `official` format that meet `goal`, the same for a `seed` on every platform.
///
/// The sequence ends when the search for one gives up, after `max_work`. A `size`, in rows
/// and columns, must be official; without one, each board gets its own.
pub fn generate(
    official: &InputFormat,
    seed: u64,
    size: Option<(usize, usize)>,
    goal: Goal,
    max_work: u64,
) -> impl Iterator<Item = AnyBoard> {
    let mut annealer = Annealer::new(official, Random::new(seed));

    std::iter::from_fn(move || {
        annealer.work = 0;
        let mut run_work = FIRST_RUN;
        while annealer.work < max_work {
            let size = size.unwrap_or_else(|| choose_size(official, goal, &mut annealer.random));
            let found = match goal {
                Goal::Any => annealer.start(size, false).map(|start| start.board),
                Goal::Impossible => annealer
                    .start(size, false)
                    .filter(|start| start.length == 0)
                    .map(|start| start.board),
                Goal::Moves(moves) => {
                    anneal_to(&mut annealer, size, moves.get() as usize, run_work)
                }
            };
            if found.is_some() {
                return found;
            }
            run_work = max_work.min(run_work + run_work / 2);
        }
        None
    })
}

/// Any solution that is long enough will do: playing its first moves leaves exactly `length`.
fn anneal_to(
    annealer: &mut Annealer,
    size: (usize, usize),
    length: usize,
    work: u64,
) -> Option<AnyBoard> {
    let scouted = annealer.work + work / 8;
    let end = MAX_WORK.min(annealer.work + work);
    // Blueprints all look alike, so they are for lengths that random boards hardly reach.
    let wants_blueprint = length > size.0 * size.1 || work > MAX_WORK / 50;
    let mut current = annealer.start(size, wants_blueprint)?;
    while current.length < length && annealer.work < end {
        if wants_blueprint && annealer.work < scouted {
            current =
                max_by_key(annealer.start(size, true)?, current, |candidate| candidate.length);
        } else {
            annealer.step(&mut current, TEMPERATURE);
        }
    }
    let extra = current.length.checked_sub(length)?;
    let moves =
        annealer.solve(&current.board, annealer.official.puzzle.order(), current.length).ok()?;
    let game = Game::replay(&current.board, &moves[..extra]);
    // A piece may have left on the way.
    let board = annealer.official.puzzle.board(current.board.with_pieces(&game.pieces())).ok();
    board.filter(|board| annealer.official.admits(board))
}

/// Any size; but for a long solution, enough room for it.
fn choose_size(official: &InputFormat, goal: Goal, random: &mut Random) -> (usize, usize) {
    let (mut least, mut most) = official.sides.clone().into_inner();
    if let Goal::Moves(moves) = goal {
        least = official.side_near(moves.get().isqrt() as usize + 4);
        most = most.min(least + 4);
    }
    (random.within(least..most + 1), random.within(least..most + 1))
}
