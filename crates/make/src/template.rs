//! A grid whose cells stay, and what may be put on its floor.

use std::{iter::repeat_n, ops::RangeInclusive};

use itertools::Itertools;
use lockstep_grid::{AnyCell, BoardError, Direction, Grid, MAX_PIECES, Position};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, InputFormat};

use crate::Random;

/// A kind of cell, and how many of it may be added.
pub type Supply = (AnyCell, RangeInclusive<usize>);

/// A set of boards: those that are one grid with some things added.
#[derive(Clone, Debug)]
pub struct Template {
    /// The input of its puzzle's stock problems.
    pub(crate) official: InputFormat,
    pub(crate) grid: Grid,
    pub(crate) floor: Vec<Position>,
    pub(crate) supplies: Vec<Supply>,
    /// Whether it is all the official boards of its size.
    pub(crate) is_official: bool,
}

/// Why no board can be made of a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TemplateError {
    /// The kind with this symbol is floor, or is given twice.
    Repeated(char),
    /// The least that must be added is more than the cells of floor.
    NoRoom {
        /// How many things must be added.
        things: usize,
        /// The cells of floor.
        floor: usize,
    },
    /// Whatever is added, it is no board.
    NoBoard(BoardError),
}

impl Template {
    /// Checks that some board is `grid` with things from `supplies` on its floor.
    ///
    /// # Errors
    /// If none is.
    pub fn new(
        puzzle: AnyPuzzle,
        grid: Grid,
        mut supplies: Vec<Supply>,
    ) -> Result<Self, TemplateError> {
        let kinds = supplies.iter().map(|supply| supply.0).chain([AnyCell::FLOOR]);
        if let Some(cell) = kinds.duplicates().next() {
            return Err(TemplateError::Repeated(puzzle.kind(cell).symbol));
        }
        // The order of the flags must not change what a seed gives.
        supplies.sort_by_key(|supply| supply.0);
        let floor = grid.positions().filter(|&at| grid[at] == AnyCell::FLOOR).collect_vec();
        for (cell, counts) in &mut supplies {
            let needed = puzzle.kind(*cell).least.saturating_sub(grid.count(*cell));
            let room = if cell.is_piece() { floor.len().min(MAX_PIECES) } else { floor.len() };
            let least = needed.clamp(*counts.start(), *counts.end().max(counts.start()));
            *counts = least..=room.min(*counts.end()).max(least);
        }
        let things =
            supplies.iter().fold(0usize, |sum, (_, counts)| sum.saturating_add(*counts.start()));
        if things > floor.len() {
            return Err(TemplateError::NoRoom { things, floor: floor.len() });
        }
        let mut barest = grid.clone();
        let least = supplies.iter().flat_map(|(cell, counts)| repeat_n(*cell, *counts.start()));
        floor.iter().zip(least).for_each(|(&at, cell)| barest[at] = cell);
        puzzle.board(barest).map_err(TemplateError::NoBoard)?;
        Ok(Self { official: puzzle.official(), grid, floor, supplies, is_official: false })
    }

    /// The official boards of `puzzle` with this many rows and columns.
    ///
    /// # Errors
    /// If their pieces do not fit.
    pub fn official(
        puzzle: AnyPuzzle,
        (rows, columns): (usize, usize),
    ) -> Result<Self, TemplateError> {
        let official = puzzle.official();
        let frame = Grid::from_fn(rows, columns, |_| official.border.unwrap_or(AnyCell::FLOOR));
        let inside = puzzle.inside(&frame);
        let cell = |at| if inside.contains(at) { AnyCell::FLOOR } else { frame[at] };
        let supply =
            |cell| (cell, official.fixed_count(cell).map_or(0..=usize::MAX, |count| count..=count));
        let supplies = official.legend.kinds()[1..].iter().map(|kind| supply(kind.cell)).collect();
        Ok(Self {
            is_official: true,
            ..Self::new(puzzle, Grid::from_fn(rows, columns, cell), supplies)?
        })
    }

    /// The puzzle that its boards belong to.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.official.puzzle
    }

    /// How many cells of floor it has.
    pub fn floor_cells(&self) -> usize {
        self.floor.len()
    }

    /// Whether the grid has pieces of its own, which must stay where they are.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn has_pieces(&self) -> bool {
        self.grid.cells().iter().any(|cell| cell.is_piece())
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn has_two_pieces(&self) -> bool {
        let pieces = self.supplies.iter().filter(|supply| supply.0.is_piece());
        pieces.map(|(_, counts)| counts.end()).sum::<usize>() <= 2
    }

    pub(crate) fn random(&self, random: &mut Random) -> Option<AnyBoard> {
        let mut grid = self.grid.clone();
        let mut free = self.floor.clone();
        let mut room =
            free.len() - self.supplies.iter().map(|(_, counts)| counts.start()).sum::<usize>();
        for (cell, counts) in &self.supplies {
            let extra = random.below((counts.end() - counts.start()).min(room / 2) + 1);
            room -= extra;
            for _ in 0..counts.start() + extra {
                grid[free.swap_remove(random.below(free.len()))] = *cell;
            }
        }
        self.puzzle().board(grid).ok()
    }

    /// `board` with a thing or two moved, added or taken away, or `None` if that came to nothing.
    pub(crate) fn mutate(&self, board: &AnyBoard, random: &mut Random) -> Option<AnyBoard> {
        let mut grid = Grid::clone(board);
        for _ in 0..=random.below(2) {
            let anywhere = *self.floor.get(random.below(self.floor.len()))?;
            let added = self.added(&grid).collect_vec();
            let thing = added.get(random.below(added.len())).copied().unwrap_or(anywhere);
            let to = match random.below(8) {
                0 => {
                    grid[thing] = AnyCell::FLOOR;
                    continue;
                }
                1 | 2 => {
                    grid[anywhere] = self.supplies.get(random.below(self.supplies.len()))?.0;
                    continue;
                }
                3..=5 => anywhere,
                _ => grid.wrapping_step(thing, Direction::ALL[random.below(4)]),
            };
            if self.grid[to] == AnyCell::FLOOR {
                (grid[thing], grid[to]) = (grid[to], grid[thing]);
            }
        }
        (grid != **board && self.has_right_counts(&grid))
            .then(|| self.puzzle().board(grid).ok())
            .flatten()
    }

    /// Where `grid` has something that the template has not.
    pub(crate) fn added<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Position> + 'a {
        self.floor.iter().copied().filter(|&at| grid[at] != AnyCell::FLOOR)
    }

    pub(crate) fn has_right_counts(&self, grid: &Grid) -> bool {
        self.supplies
            .iter()
            .all(|(cell, counts)| counts.contains(&(grid.count(*cell) - self.grid.count(*cell))))
    }
}
