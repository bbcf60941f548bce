//! The walk of one piece, as a space for the search.

use lockstep_bfs::Space;
use lockstep_grid::Direction;

use crate::maze::{Cell, LOST, Maze};

/// From `start` to any other cell that `is_wanted`.
pub(crate) struct Walk<'a, F> {
    pub(crate) maze: &'a Maze,
    pub(crate) start: Cell,
    pub(crate) directions: [Direction; 4],
    pub(crate) is_wanted: F,
}

impl<F: Fn(Cell) -> bool> Space for Walk<'_, F> {
    type State = Cell;
    type Move = Direction;

    fn start(&self) -> Cell {
        self.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell != self.start && cell != LOST && (self.is_wanted)(cell)
    }

    fn successors(&self, cell: Cell, mut visit: impl FnMut(Direction, Cell)) {
        for direction in self.directions {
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
