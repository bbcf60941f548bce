//! Some path to gather, found backwards.
//!
//! It starts from the cells where all will end, replaces a set by the cells that one move carries
//! into it, and keeps the few sets that hold the most members, until one holds them all. Far members
//! count for more, or it would leave them for last, when each costs a journey of its own.

use fastrand::Rng;
use itertools::{Itertools, izip};
use lockstep_bfs::{Limits, beam};

use crate::{
    Move,
    budget::TimeBudget,
    maze::{Cell, Maze, UNREACHED, holds_all},
};

/// A narrow beam leaves time for many starts, which pays better than one good one.
const WIDTH: usize = 6;
/// The farthest member counts up to two to this power times as much as the nearest.
const STEEPEST: f64 = 12.0;

/// A path of at most `max_moves` into the set `target`, to which each cell has these `distances`.
pub(crate) fn gather_on(
    maze: &Maze,
    (target, distances): (&[u64], &[u32]),
    max_moves: usize,
    budget: TimeBudget,
    random: &mut Rng,
) -> Option<Vec<Move>> {
    // A few members give it too little to go by, so it then ranks as if every cell had one.
    let is_near = |&cell: &Cell| distances[cell as usize] != UNREACHED;
    let floor =
        (!maze.is_dense()).then(|| (0..distances.len() as Cell).filter(is_near).collect_vec());
    let counted = floor.as_ref().unwrap_or(&maze.members);
    let weights = weights(maze, counted, distances, random);
    let members = maze.set_of(&maze.members);
    let counted = maze.set_of(counted);
    let missing = |set: &[u64]| -> u64 {
        izip!(set, &counted, &weights)
            .map(|(set, members, weight)| u64::from((members & !set).count_ones()) * weight)
            .sum()
    };
    let expand = |set: &Vec<u64>, next: &mut Vec<_>| {
        next.extend(maze.moves.iter().map(|&direction| {
            let mut before = vec![0; set.len()];
            maze.pull_back(set, direction, &mut before);
            (direction, before)
        }));
    };
    // The weights are random, so two sets of one rank are all but surely the same.
    let rank = |set: &Vec<u64>, _| Some(missing(set));
    let is_goal = |set: &Vec<u64>| holds_all(set, &members);
    let watch = |_| budget.poll();
    let limits = Limits::default().max_moves(u32::try_from(max_moves).ok()).watch(&watch);
    let mut moves =
        beam(target.to_vec(), expand, rank, is_goal, WIDTH, limits).into_solution().ok()??;
    moves.reverse();
    Some(moves)
}

/// What a member in each tile counts for.
#[expect(clippy::cast_sign_loss, reason = "a power is positive")]
fn weights(maze: &Maze, members: &[Cell], distances: &[u32], random: &mut Rng) -> Vec<u64> {
    let mut far = vec![0; maze.tiles()];
    for &cell in members {
        far[cell as usize / 64] = distances[cell as usize];
    }
    let slope = random.f64() * STEEPEST / f64::from(far.iter().copied().fold(1, u32::max));
    let weight = |far| libm::exp2(20.0 + f64::from(far) * slope + random.f64()) as u64;
    far.into_iter().map(weight).collect()
}
