//! Some path to gather, found backwards.
//!
//! It starts from the cell where all will meet, replaces a set by the cells that one move carries
//! into it, and keeps the few sets that hold the most members, until one holds them all. Far members
//! count for more, or it would leave them for last, when each costs a journey of its own.

use fastrand::Rng;
use itertools::izip;
use lockstep_bfs::{Limits, beam};
use lockstep_grid::Direction;

use crate::{
    budget::TimeBudget,
    maze::{Cell, Maze},
};

/// A narrow beam leaves time for many starts, which pays better than one good one.
const WIDTH: usize = 6;
/// The farthest member counts up to two to this power times as much as the nearest.
const STEEPEST: f64 = 12.0;

/// A path to gather on `target`, of at most `max_moves`.
pub(crate) fn gather_on(
    maze: &Maze,
    target: Cell,
    max_moves: usize,
    budget: TimeBudget,
    random: &mut Rng,
) -> Option<Vec<Direction>> {
    let (members, weights) = (maze.set_of(&maze.members), weights(maze, target, random)?);
    let missing = |set: &[u64]| -> u64 {
        izip!(set, &members, &weights)
            .map(|(set, members, weight)| u64::from((members & !set).count_ones()) * weight)
            .sum()
    };
    let expand = |set: &Vec<u64>, next: &mut Vec<_>| {
        next.extend(Direction::ALL.map(|direction| {
            let mut before = vec![0; set.len()];
            maze.pull_back(set, direction, &mut before);
            (direction, before)
        }));
    };
    // The weights are random, so two sets of one rank are all but surely the same.
    let rank = |set: &Vec<u64>, _| Some(missing(set));
    let is_goal = |set: &Vec<u64>| izip!(set, &members).all(|(set, members)| members & !set == 0);
    let watch = |_| budget.poll();
    let limits = Limits::default().max_moves(u32::try_from(max_moves).ok()).watch(&watch);
    let mut moves = beam(maze.set_of(&[target]), expand, rank, is_goal, WIDTH, limits)
        .into_solution()
        .ok()??;
    moves.reverse();
    Some(moves)
}

/// What a member in each tile counts for.
#[expect(clippy::cast_sign_loss, reason = "a power is positive")]
fn weights(maze: &Maze, target: Cell, random: &mut Rng) -> Option<Vec<u64>> {
    let (distances, mut far) = (maze.distances(target).ok()?, vec![0; maze.tiles()]);
    for &cell in &maze.members {
        far[cell as usize / 64] = distances[cell as usize];
    }
    let slope = random.f64() * STEEPEST / f64::from(far.iter().copied().fold(1, u32::max));
    let weight = |far| (20.0 + f64::from(far) * slope + random.f64()).exp2() as u64;
    Some(far.into_iter().map(weight).collect())
}
