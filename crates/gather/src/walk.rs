//! The walks of one piece.

use fastrand::Rng;
use lockstep_bfs::{Limits, Search, Space};

use crate::{
    Move,
    failure::Failure,
    maze::{Cell, LOST, Maze},
    random::shuffle,
};

/// A shortest walk from `start` to the nearest other cell that `is_wanted`, with ties broken at random.
pub(crate) fn walk(
    (maze, search): (&Maze, &mut Search<Cell>),
    start: Cell,
    is_wanted: impl Fn(Cell) -> bool,
    random: &mut Rng,
) -> Result<Vec<Move>, Failure> {
    let mut directions = maze.moves.to_vec();
    shuffle(random, &mut directions);
    let report = search.run(&Walk { maze, start, directions, is_wanted }, Limits::default());
    report.into_solution().map_err(|_| Failure::GaveUp)?.ok_or(Failure::GaveUp)
}

/// A shortest walk into the goal area, if there is one and `cell` can reach it.
pub(crate) fn to_goal(maze: &Maze, cell: Cell) -> Vec<Move> {
    let Some(goal) = &maze.goal else { return Vec::new() };
    let distance = |cell: Cell| goal.distances[cell as usize];
    let mut cell = cell;
    std::iter::from_fn(|| {
        let &step =
            maze.moves.iter().find(|&&step| distance(maze.step(cell, step)) < distance(cell))?;
        cell = maze.step(cell, step);
        Some(step)
    })
    .collect()
}

struct Walk<'a, F> {
    maze: &'a Maze,
    start: Cell,
    directions: Vec<Move>,
    is_wanted: F,
}

impl<F: Fn(Cell) -> bool> Space for Walk<'_, F> {
    type State = Cell;
    type Move = Move;

    fn start(&self) -> Cell {
        self.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell != self.start && cell != LOST && (self.is_wanted)(cell)
    }

    fn successors(&self, cell: Cell, mut visit: impl FnMut(Move, Cell)) {
        for &direction in &self.directions {
            visit(direction, self.maze.step(cell, direction));
        }
    }

    fn index_count(&self) -> Option<usize> {
        Some(self.maze.tiles() * 64)
    }

    fn index(&self, cell: Cell) -> usize {
        cell as usize
    }
}
