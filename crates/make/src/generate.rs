use std::{cmp::max_by_key, num::NonZeroU32};

use lockstep_grid::Cell;
use lockstep_puzzle::{Game, Official, Puzzle};

use crate::Board;
use crate::{Random, anneal::Annealer};

/// The work after which the search for one board gives up: several seconds.
const MAX_WORK: u64 = 400_000_000;
/// The work on the first start. Each further one gets half as much again.
const FIRST_RUN: u64 = 200_000;
const TEMPERATURE: u64 = 100;

/// What a generated board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Any official board.
    Any,
    /// One with no solution of any length.
    Impossible,
    /// One whose shortest solution has exactly this many moves.
    Moves(NonZeroU32),
}

/// Official boards that meet `goal`, the same for a `seed` on every platform.
///
/// The sequence ends when the search for one gives up. A `size`, in rows and columns, must be
/// official; without one, each board gets its own.
pub fn generate<P: Puzzle>(
    seed: u64,
    size: Option<(usize, usize)>,
    goal: Goal,
) -> impl Iterator<Item = Board<P>> {
    generate_in::<P>(P::OFFICIAL, seed, size, goal, 1)
}

/// [`generate`], in any `official` format. It gives up after `1 / haste` of the usual work.
pub fn generate_in<P: Puzzle>(
    official: Official<P::Cell>,
    seed: u64,
    size: Option<(usize, usize)>,
    goal: Goal,
    haste: u64,
) -> impl Iterator<Item = Board<P>> {
    let (mut annealer, max_work) = (Annealer::<P>::new(Random::new(seed)), MAX_WORK / haste.max(1));
    annealer.official = official;
    std::iter::from_fn(move || {
        annealer.work = 0;
        let mut run_work = FIRST_RUN;
        while annealer.work < max_work {
            let size =
                size.unwrap_or_else(|| choose_size(&annealer.official, goal, &mut annealer.random));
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
fn anneal_to<P: Puzzle>(
    annealer: &mut Annealer<P>,
    size: (usize, usize),
    length: usize,
    work: u64,
) -> Option<Board<P>> {
    let (scouted, end) = (annealer.work + work / 8, MAX_WORK.min(annealer.work + work));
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
    let moves = annealer.solve(&current.board, P::ALPHABET.order(), current.length).ok()?;
    let game = Game::<P>::replay(&current.board, &moves[..extra]);
    // A piece may have left on the way.
    let board = Board::<P>::new(current.board.with_pieces(&game.pieces())).ok();
    board.filter(|board| annealer.official.admits(board))
}

/// Any size; but for a long solution, enough room for it.
fn choose_size<C: Cell>(official: &Official<C>, goal: Goal, random: &mut Random) -> (usize, usize) {
    let (mut least, mut most) = official.sides.clone().into_inner();
    if let Goal::Moves(moves) = goal {
        least = official.side_near(moves.get().isqrt() as usize + 4);
        most = most.min(least + 4);
    }
    (random.within(least..most + 1), random.within(least..most + 1))
}
