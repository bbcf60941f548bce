//! The plain way, which is the best in an open room: all the way to one wall, and then along it.

use itertools::iproduct;

use crate::{
    Move,
    budget::TimeBudget,
    maze::{Cell, LOST, Maze, holds_all},
    walk::to_goal,
};

/// Offers each such path that merges the swarm, and then takes it to any goal.
pub(crate) fn offer_each(maze: &Maze, budget: TimeBudget) {
    for (vertical, horizontal) in iproduct!([Move::Up, Move::Down], [Move::Left, Move::Right]) {
        for (first, second) in [(vertical, horizontal), (horizontal, vertical)] {
            if let Some(moves) = two_runs(maze, first, second, budget) {
                budget.shared.offer(&moves);
            }
        }
    }
}

fn two_runs(maze: &Maze, first: Move, second: Move, budget: TimeBudget) -> Option<Vec<Move>> {
    let corner = rest(maze, rest(maze, maze.members[0], first)?, second)?;
    let members = maze.set_of(&maze.members);
    let mut set = maze.set_of(&[corner]);
    let mut before = maze.set_of(&[]);
    let mut moves = Vec::new();
    for step in [second, first] {
        // Only a set that is still growing is worth another move.
        for _ in 0..maze.span {
            budget.spent()?;
            maze.pull_back(&set, step, &mut before);
            if holds_all(&set, &members) || holds_all(&set, &before) {
                break;
            }
            std::mem::swap(&mut set, &mut before);
            moves.push(step);
        }
    }
    moves.reverse();
    moves.extend(to_goal(maze, corner));
    holds_all(&set, &members).then_some(moves)
}

/// Where a piece ends if `step` is repeated, unless it is lost or goes round for ever.
fn rest(maze: &Maze, cell: Cell, step: Move) -> Option<Cell> {
    let end = (0..maze.span).fold(cell, |cell, _| maze.step(cell, step));
    (end != LOST && maze.step(end, step) == end).then_some(end)
}
