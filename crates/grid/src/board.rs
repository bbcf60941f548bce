use std::{fmt, ops::Deref};

use crate::{AnyCell, Cell, Grid, Kind, Position};

/// The most cells that a board may have.
pub const MAX_CELLS: usize = 1_000_000;

/// The most pieces that a board may have.
pub const MAX_PIECES: usize = 64;

/// A grid that is within the limits and has every cell its puzzle needs.
///
/// It displays as a `ROWS COLUMNS` line and its rows, and parses from any form that
/// [`Reader`](crate::Reader) takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<C = AnyCell>(Grid<C>);

/// A cell that moves, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece<C = AnyCell> {
    /// What it is.
    pub cell: C,
    /// Where it is.
    pub at: Position,
}

/// Why a grid is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// It has more than [`MAX_CELLS`] cells.
    TooLarge,
    /// It has this many pieces, which is more than [`MAX_PIECES`].
    TooManyPieces(usize),
    /// It has too few of one kind of cell.
    Missing {
        /// The kind's name.
        name: &'static str,
        /// The kind's symbol.
        symbol: char,
        /// How many there are.
        found: usize,
        /// How many there must be.
        least: usize,
    },
}

impl<C: Cell> Board<C> {
    /// Checks `grid`.
    ///
    /// # Errors
    /// If it is over a limit or lacks a cell that the puzzle needs.
    pub fn new(grid: Grid<C>) -> Result<Self, BoardError> {
        Self::of_kinds(grid, C::KINDS.iter().copied())
    }

    /// The same board, without the type of its cells.
    pub fn untyped(&self) -> Board {
        Board(self.map(|&cell| AnyCell::of(cell)))
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> Vec<Piece<C>> {
        let all = self.positions().map(|at| Piece { cell: self[at], at });
        all.filter(|piece| piece.cell.kind().is_piece).collect()
    }

    /// The grid with its pieces taken off and `pieces` put on.
    pub fn with_pieces(&self, pieces: &[Piece<C>]) -> Grid<C> {
        let mut grid = self.map(|&cell| if cell.kind().is_piece { C::FLOOR } else { cell });
        for piece in pieces {
            grid[piece.at] = piece.cell;
        }
        grid
    }
}

impl<C: Copy + Eq> Board<C> {
    /// Checks `grid` against the `kinds` of its puzzle.
    ///
    /// # Errors
    /// As for [`Board::new`].
    pub fn of_kinds(
        grid: Grid<C>,
        kinds: impl Iterator<Item = Kind<C>>,
    ) -> Result<Self, BoardError> {
        if grid.cells().len() > MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let mut pieces = 0;
        for kind in kinds.filter(|kind| kind.is_piece || kind.least > 0) {
            let Kind { cell, symbol, name, is_piece, least } = kind;
            let found = grid.count(cell);
            if found < least {
                return Err(BoardError::Missing { name, symbol, found, least });
            }
            pieces += if is_piece { found } else { 0 };
        }
        if pieces > MAX_PIECES { Err(BoardError::TooManyPieces(pieces)) } else { Ok(Self(grid)) }
    }

    pub(crate) fn unchecked(grid: Grid<C>) -> Self {
        Self(grid)
    }

    pub(crate) fn into_grid(self) -> Grid<C> {
        self.0
    }
}

impl Board {
    /// The same board with cells of type `C`, whose [`Legend`](crate::Legend) it was read by.
    pub fn typed<C: Cell>(&self) -> Board<C> {
        Board(self.map(|cell| cell.typed()))
    }
}

impl<C> Deref for Board<C> {
    type Target = Grid<C>;

    fn deref(&self) -> &Grid<C> {
        &self.0
    }
}

impl<C: Cell> fmt::Display for Board<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
