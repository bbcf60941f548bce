//! A board as flat tables over its open cells, which are numbered in reading order.

use std::{collections::TryReserveError, fmt::Debug, hash::Hash};

use lockstep_bfs::{UNREACHED, flood};

use crate::{Board, Cell, Direction, Order};

/// More than all the tables here take together, while they are built.
pub(super) const BYTES_PER_CELL: usize = 40;

/// The number of an open cell, in as few bytes as the board allows.
pub(super) trait Id: Copy + Ord + Hash + Debug + Send + Into<u32> + 'static {
    /// Sorts after every cell.
    const GHOST: Self;
    const WALL: Self;

    fn new(index: usize) -> Self;

    fn index(self) -> usize {
        self.into() as usize
    }
}

pub(super) struct Maze<I> {
    pub(super) directions: [Direction; 4],
    /// Where each of `directions` leads: to the same cell at a wall, or to [`Id::GHOST`].
    pub(super) next: Vec<[I; 4]>,
    /// The row and column of each cell.
    pub(super) places: Vec<[I; 2]>,
    /// The number of rows and of columns.
    pub(super) sides: [u32; 2],
    pub(super) pacmen: Vec<I>,
}

impl<I: Id> Maze<I> {
    pub(super) fn new(board: &Board, order: Order) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let mut count = 0;
        let number = |&cell: &Cell| {
            let id = [I::new(count), I::WALL, I::GHOST, I::new(count)][cell as usize];
            count += usize::from(id < I::WALL);
            id
        };
        let ids: Vec<I> = board.cells().iter().map(number).collect();
        let directions = order.directions();
        // Closed cells are written to a spare last entry, which saves a branch for each cell.
        let mut next = vec![[I::GHOST; 4]; count + 1];
        let mut places = vec![[I::GHOST; 2]; count + 1];
        for row in 0..rows {
            let [above, here, below] =
                [row + rows - 1, row, row + 1].map(|row| &ids[row % rows * columns..][..columns]);
            for (column, &id) in here.iter().enumerate() {
                let left = here[column.checked_sub(1).unwrap_or(columns - 1)];
                let right = here[if column + 1 == columns { 0 } else { column + 1 }];
                let around = [above[column], below[column], left, right]
                    .map(|to| if to == I::WALL { id } else { to });
                next[id.index().min(count)] =
                    directions.map(|direction| around[direction as usize]);
                places[id.index().min(count)] = [I::new(row), I::new(column)];
            }
        }
        next.pop();
        let pacmen = board.cells().iter().zip(ids).filter(|&(&cell, _)| cell == Cell::Pacman);
        let pacmen = pacmen.map(|(_, id)| id).collect();
        Self { directions, next, places, sides: [rows as u32, columns as u32], pacmen }
    }

    /// How far each cell is from one where a wall can hold a pacman back.
    pub(super) fn walks_to_wall(&self) -> Result<Vec<u16>, TryReserveError> {
        let beside_wall =
            (0..).zip(&self.next).filter(|(id, next)| next.iter().any(|&to| to.into() == *id));
        self.walks_from(beside_wall.map(|(id, _)| id))
    }

    /// Why the pacmen can never meet, if the shape of the maze shows it.
    pub(super) fn obstacle(&self) -> Result<Option<&'static str>, TryReserveError> {
        let walks = self.walks_from([self.pacmen[0].into()])?;
        if self.pacmen.iter().any(|pacman| walks[pacman.index()] == UNREACHED) {
            return Ok(Some("the pacmen are walled apart"));
        }
        let reachable = || (0..).zip(&self.next).filter(|&(id, _)| walks[id as usize] != UNREACHED);
        let is_stuck = |axis: usize| {
            let along = self.directions.map(|direction| direction.is_vertical() == (axis == 0));
            let line = |pacman: &I| self.places[pacman.index()][axis];
            self.pacmen.iter().any(|pacman| line(pacman) != line(&self.pacmen[0]))
                && !reachable()
                    .any(|(id, next)| (0..4).any(|way| along[way] && next[way].into() == id))
        };
        Ok(if is_stuck(0) {
            Some("no wall can stop a pacman going north or south, so they stay in different rows")
        } else if is_stuck(1) {
            Some("no wall can stop a pacman going east or west, so they stay in different columns")
        } else {
            None
        })
    }

    fn walks_from(
        &self,
        sources: impl IntoIterator<Item = u32>,
    ) -> Result<Vec<u16>, TryReserveError> {
        flood(self.next.len(), sources, |id| {
            self.next[id as usize].map(|to| if to == I::GHOST { id } else { to.into() })
        })
    }
}

impl Id for u16 {
    const GHOST: Self = Self::MAX;
    const WALL: Self = Self::MAX - 1;

    fn new(index: usize) -> Self {
        index as Self
    }
}

impl Id for u32 {
    const GHOST: Self = Self::MAX;
    const WALL: Self = Self::MAX - 1;

    fn new(index: usize) -> Self {
        index as Self
    }
}
