//! Successive halving: shares the time among many paths.
//!
//! Annealing keeps a path's broad plan: where the pieces meet, and which parts of the maze are emptied
//! first. Plans differ by a fifth, and which is good shows early. So many are tried briefly, and then
//! each round gives twice the time to half as many.

use fastrand::Rng;
use itertools::Itertools;

use crate::{
    Move, Task, anneal::anneal, beam, budget::TimeBudget, chase::Chaser, maze::Maze, random::pick,
};

type Paths = Vec<Vec<Move>>;

const SHARE_FOR_CANDIDATES: f64 = 0.3;
const SWEEPS_PER_CANDIDATE: usize = 30;
const MAX_CANDIDATES: usize = 32;
/// A swarm of this many pieces is spread over the maze, as the beam assumes, even if it is not dense.
const CROWD: usize = 100;

/// Improves on the best path so far, if there is one.
pub(crate) fn improve(task: &Task, maze: &Maze, budget: TimeBudget) {
    let Some(first) = budget.shared.best() else { return };
    let mut paths = budget.part(SHARE_FOR_CANDIDATES).on_every_thread(|rank, budget| {
        candidates(task, maze, (rank == 0).then_some(&first), budget)
    });
    let mut count = paths.len().clamp(1, MAX_CANDIDATES);
    paths.push(first);
    for rounds_left in (1..=count.ilog2() + 1).rev() {
        keep_best(&mut paths, count);
        let threads = budget.threads();
        let turns = count.div_ceil(budget.threads());
        paths = budget.part(1.0 / f64::from(rounds_left)).on_every_thread(|rank, budget| {
            let turn = |turn: usize| {
                let path = &paths[(turn * threads + rank) % paths.len()];
                let budget = budget.part(1.0 / (turns - turn) as f64);
                anneal(maze, path.clone(), usize::MAX, budget, &mut budget.random())
            };
            (0..turns).map(turn).collect()
        });
        count /= 2;
    }
}

fn candidates(task: &Task, maze: &Maze, first: Option<&Vec<Move>>, budget: TimeBudget) -> Paths {
    let mut random = budget.random();
    let mut chaser = Chaser::new(task, maze);
    let mut paths = Paths::new();
    let suits_beam = maze.is_dense() || maze.members.len() >= CROWD;
    let mut next = first.cloned();
    let longest = budget.shared.length().unwrap_or(0) * 2;
    while !budget.is_over() {
        if let Some(path) = next {
            budget.shared.offer(&path);
            paths.push(anneal(maze, path, SWEEPS_PER_CANDIDATE, budget, &mut random));
            keep_best(&mut paths, MAX_CANDIDATES);
        }
        next = if suits_beam && random.u8(..4) > 0 {
            by_beam(maze, longest, budget, &mut random)
        } else {
            chaser.gather(budget, &mut random).ok()
        };
    }
    paths
}

/// A path to the goal area, or with none, to a random corner.
pub(crate) fn by_beam(
    maze: &Maze,
    longest: usize,
    budget: TimeBudget,
    random: &mut Rng,
) -> Option<Vec<Move>> {
    if let Some(goal) = &maze.goal {
        return beam::gather_on(maze, (&goal.set, &goal.distances), longest, budget, random);
    }
    let corners = Some(maze.corners()).filter(|corners| !corners.is_empty())?;
    let corner = [pick(random, corners)];
    beam::gather_on(
        maze,
        (&maze.set_of(&corner), &maze.distances(&corner).ok()?),
        longest,
        budget,
        random,
    )
}

fn keep_best(paths: &mut Paths, count: usize) {
    let mut shortest = || Some(paths.swap_remove(paths.iter().map(Vec::len).position_min()?));
    *paths = (0..count).map_while(|_| shortest()).collect();
}
