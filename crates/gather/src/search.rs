//! The order in which the methods get their turns.

use crate::{
    Task,
    budget::TimeBudget,
    chase::Chaser,
    exact,
    failure::Failure,
    halving,
    maze::{Cell, Maze, UNREACHED},
    plain,
};

/// A beam that has to find the first path gives up after this many times the rows and columns.
const FIRST_BEAM_SPANS: usize = 50;

/// Leaves the best path and the lower bound in `budget.shared`.
pub(crate) fn search(task: &Task, budget: TimeBudget) -> Result<(), Failure> {
    let shared = budget.shared;
    let mut random = budget.random();
    let maze = &Maze::new(task).map_err(|_| Failure::GaveUp)?;
    if maze.is_done(&maze.members) {
        shared.offer(&[]);
        return Ok(());
    }
    let (far_pair, bound) = first_bound(maze)?;
    shared.raise_bound(bound as usize);
    if !exact::suits(task) {
        plain::offer_each(maze, budget);
    }

    let mut chaser = Chaser::new(task, maze);
    let mut find_a_path = |budget: TimeBudget| {
        // Pieces that cannot merge may still fit in the goal area, which no chase would find.
        let longest = maze.span * FIRST_BEAM_SPANS;
        let by_beam = (!maze.must_merge())
            .then(|| halving::by_beam(maze, longest, budget.part(0.3), &mut random));
        match by_beam.flatten().map_or_else(|| chaser.gather(budget, &mut random), Ok) {
            Ok(moves) => shared.offer(&moves),
            Err(Failure::GaveUp) => {}
            Err(impossible) => return Err(impossible),
        }
        Ok(())
    };
    if shared.length().is_none() {
        // Among ghosts a chase can take all the time, and the exact search must have its turn.
        find_a_path(budget.part(if exact::suits(task) { 0.1 } else { 1.0 }))?;
    }
    exact::raise_lower_bound(task, maze, far_pair, budget)?;
    while shared.length().is_none() && !budget.is_over() {
        find_a_path(budget)?;
    }
    halving::improve(task, maze, budget);
    Ok(())
}

/// Two members that are far apart, and the moves that the distances alone call for.
fn first_bound(maze: &Maze) -> Result<([Cell; 2], u32), Failure> {
    let (far_pair, apart) = maze.far_pair().map_err(|_| Failure::GaveUp)?;
    let bound = match &maze.goal {
        Some(goal) => {
            maze.members.iter().map(|&cell| goal.distances[cell as usize]).fold(0, u32::max)
        }
        // Two pieces close in by at most two cells a move.
        None => apart.div_ceil(2),
    };
    if apart == UNREACHED || bound == UNREACHED {
        Err(Failure::Impossible)
    } else {
        Ok((far_pair, bound))
    }
}
