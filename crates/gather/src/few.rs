//! A few pieces under any rules, as a space for the exact search.

use std::array;

use lockstep_bfs::Space;

use crate::{
    Move,
    maze::{Cell, Goal, LOST, Maze, UNREACHED},
};

pub(crate) struct Few<'a, const N: usize> {
    pub(crate) maze: &'a Maze,
    /// From one to `N` cells.
    pub(crate) start: &'a [Cell],
    /// With none, they must merge.
    pub(crate) goal: Option<&'a Goal>,
}

impl<const N: usize> Space for Few<'_, N> {
    type State = [Cell; N];
    type Move = Move;

    fn start(&self) -> [Cell; N] {
        normalised(array::from_fn(|rank| self.start[rank % self.start.len()]))
    }

    fn is_goal(&self, cells: [Cell; N]) -> bool {
        if self.goal.is_some() {
            self.lower_bound(cells) == Some(0)
        } else {
            cells[0] == cells[N - 1]
        }
    }

    fn successors(&self, cells: [Cell; N], mut visit: impl FnMut(Move, [Cell; N])) {
        for &step in self.maze.moves {
            let moved = normalised(cells.map(|cell| self.maze.step(cell, step)));
            if moved[0] != LOST {
                visit(step, moved);
            }
        }
    }

    /// The farthest piece must walk to the goal area.
    fn lower_bound(&self, cells: [Cell; N]) -> Option<u32> {
        let Some(goal) = self.goal else { return Some(0) };
        cells
            .iter()
            .map(|&cell| goal.distances[cell as usize])
            .max()
            .filter(|&far| far != UNREACHED)
    }
}

/// The different cells in order, and then the last again to fill the list.
fn normalised<const N: usize>(mut cells: [Cell; N]) -> [Cell; N] {
    cells.sort_unstable();
    let mut list = [cells[N - 1]; N];
    let mut end = 0;
    list[0] = cells[0];
    for cell in cells {
        end += usize::from(cell != list[end]);
        list[end] = cell;
    }
    list
}
