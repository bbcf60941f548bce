//! A grid whose cells stay, and what may be put on its floor.

use std::{iter::repeat_n, ops::RangeInclusive};

use itertools::Itertools;
use lockstep_grid::{Board, BoardError, Cell, Direction, Grid, MAX_PIECES, Position};
use lockstep_puzzle::Puzzle;

use crate::Random;

/// A kind of cell, and how many of it may be added.
pub type Supply<C> = (C, RangeInclusive<usize>);

/// A set of boards: those that are one grid with some things added.
#[derive(Clone, Debug)]
pub struct Template<C> {
    pub(crate) grid: Grid<C>,
    pub(crate) floor: Vec<Position>,
    pub(crate) supplies: Vec<Supply<C>>,
    /// Whether it is all the official boards of its size.
    pub(crate) is_official: bool,
}

/// Why no board can be made of a template.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl<C: Cell> Template<C> {
    /// Checks that some board is `grid` with things from `supplies` on its floor.
    ///
    /// # Errors
    /// If none is.
    pub fn new(grid: Grid<C>, mut supplies: Vec<Supply<C>>) -> Result<Self, TemplateError> {
        let kinds = supplies.iter().map(|supply| supply.0).chain([C::FLOOR]);
        if let Some(cell) = kinds.duplicates().next() {
            return Err(TemplateError::Repeated(cell.kind().symbol));
        }
        // The order of the flags must not change what a seed gives.
        supplies.sort_by_key(|supply| supply.0);
        let floor = grid.positions().filter(|&at| grid[at] == C::FLOOR).collect_vec();
        for (cell, counts) in &mut supplies {
            let needed = cell.kind().least.saturating_sub(grid.count(*cell));
            let room = if cell.kind().is_piece { floor.len().min(MAX_PIECES) } else { floor.len() };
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
        Board::new(barest).map_err(TemplateError::NoBoard)?;
        Ok(Self { grid, floor, supplies, is_official: false })
    }

    /// The official boards with this many rows and columns.
    ///
    /// # Errors
    /// If their pieces do not fit.
    pub fn official<P: Puzzle<Cell = C>>(
        (rows, columns): (usize, usize),
    ) -> Result<Self, TemplateError> {
        let frame = Grid::from_fn(rows, columns, |_| P::OFFICIAL.border.unwrap_or(C::FLOOR));
        let inside = P::OFFICIAL.inside(&frame);
        let is_inside = |at: Position| inside.0.contains(&at.row) && inside.1.contains(&at.column);
        let grid =
            Grid::from_fn(rows, columns, |at| if is_inside(at) { C::FLOOR } else { frame[at] });
        let supply = |cell| {
            let exactly = P::OFFICIAL.exactly.iter().find(|exactly| exactly.0 == cell);
            (cell, exactly.map_or(0..=usize::MAX, |&(_, count)| count..=count))
        };
        let supplies = C::KINDS[1..].iter().map(|kind| supply(kind.cell)).collect();
        Ok(Self { is_official: true, ..Self::new(grid, supplies)? })
    }

    /// How many cells of floor it has.
    pub fn floor_cells(&self) -> usize {
        self.floor.len()
    }

    /// Whether the grid has pieces of its own, which must stay where they are.
    #[cfg(feature = "threads")]
    pub(crate) fn has_pieces(&self) -> bool {
        self.grid.cells().iter().any(|cell| cell.kind().is_piece)
    }

    #[cfg(feature = "threads")]
    pub(crate) fn has_two_pieces(&self) -> bool {
        let pieces = self.supplies.iter().filter(|supply| supply.0.kind().is_piece);
        pieces.map(|(_, counts)| counts.end()).sum::<usize>() <= 2
    }

    pub(crate) fn random(&self, random: &mut Random) -> Option<Board<C>> {
        let (mut grid, mut free) = (self.grid.clone(), self.floor.clone());
        let mut room =
            free.len() - self.supplies.iter().map(|(_, counts)| counts.start()).sum::<usize>();
        for (cell, counts) in &self.supplies {
            let extra = random.below((counts.end() - counts.start()).min(room / 2) + 1);
            room -= extra;
            for _ in 0..counts.start() + extra {
                grid[free.swap_remove(random.below(free.len()))] = *cell;
            }
        }
        Board::new(grid).ok()
    }

    /// `board` with a thing or two moved, added or taken away, or `None` if that came to nothing.
    pub(crate) fn mutate(&self, board: &Board<C>, random: &mut Random) -> Option<Board<C>> {
        let mut grid = Grid::clone(board);
        for _ in 0..=random.below(2) {
            let anywhere = *self.floor.get(random.below(self.floor.len()))?;
            let added = self.added(&grid).collect_vec();
            let thing = added.get(random.below(added.len())).copied().unwrap_or(anywhere);
            let to = match random.below(8) {
                0 => {
                    grid[thing] = C::FLOOR;
                    continue;
                }
                1 | 2 => {
                    grid[anywhere] = self.supplies.get(random.below(self.supplies.len()))?.0;
                    continue;
                }
                3..=5 => anywhere,
                _ => grid.wrapping_step(thing, Direction::ALL[random.below(4)]),
            };
            if self.grid[to] == C::FLOOR {
                (grid[thing], grid[to]) = (grid[to], grid[thing]);
            }
        }
        (grid != **board && self.has_right_counts(&grid)).then(|| Board::new(grid).ok()).flatten()
    }

    /// Where `grid` has something that the template has not.
    pub(crate) fn added<'a>(&'a self, grid: &'a Grid<C>) -> impl Iterator<Item = Position> + 'a {
        self.floor.iter().copied().filter(|&at| grid[at] != C::FLOOR)
    }

    pub(crate) fn has_right_counts(&self, grid: &Grid<C>) -> bool {
        self.supplies
            .iter()
            .all(|(cell, counts)| counts.contains(&(grid.count(*cell) - self.grid.count(*cell))))
    }
}
