use std::{
    fmt,
    ops::{Index, IndexMut},
};

use itertools::iproduct;

use crate::{AnyCell, Cell, Direction, Legend};

/// A place on a grid, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub column: usize,
}

/// A rectangle of values, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = AnyCell> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl Position {
    /// The next position in `direction`, on a grid of this size whose opposite edges are joined.
    #[inline]
    #[must_use]
    pub fn wrapping_step(self, direction: Direction, rows: usize, columns: usize) -> Self {
        let (down, right) = direction.offset();
        let wrap = |at: usize, by, side: usize| match at.checked_add_signed(by) {
            None => side - 1,
            Some(at) if at == side => 0,
            Some(at) => at,
        };
        Self::new(wrap(self.row, down, rows), wrap(self.column, right, columns))
    }

    /// The position at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl<T> Grid<T> {
    /// A grid that holds `cell(position)` at each position, called in reading order.
    pub fn from_fn(rows: usize, columns: usize, cell: impl FnMut(Position) -> T) -> Self {
        Self { rows, columns, cells: positions(rows, columns).map(cell).collect() }
    }

    pub(crate) fn from_cells(rows: usize, columns: usize, cells: Vec<T>) -> Self {
        debug_assert_eq!(cells.len(), rows * columns);
        Self { rows, columns, cells }
    }

    /// A grid of the same size that holds `change(cell)` in place of each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.rows, self.columns, self.cells.iter().map(change).collect())
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.columns..][..self.columns]
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        positions(self.rows, self.columns)
    }

    /// Where `position` is in [`Grid::cells`].
    pub fn index_of(&self, position: Position) -> usize {
        debug_assert!(position.column < self.columns);
        position.row * self.columns + position.column
    }

    /// The next position in `direction`, or `None` past the edge.
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.neighbour(from, direction.offset())
    }

    /// The position so many rows down and columns to the right, or `None` past the edge.
    pub fn neighbour(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        let row = from.row.checked_add_signed(down)?;
        let column = from.column.checked_add_signed(right)?;
        (row < self.rows && column < self.columns).then_some(Position { row, column })
    }

    /// The next position in `direction`, coming back in at the opposite edge.
    pub fn wrapping_step(&self, from: Position, direction: Direction) -> Position {
        from.wrapping_step(direction, self.rows, self.columns)
    }
}

impl<T: Copy + Eq> Grid<T> {
    /// How many cells equal `wanted`.
    pub fn count(&self, wanted: T) -> usize {
        // Byte-wide sums let the compiler compare a whole vector of cells at a time.
        let in_chunk = |chunk: &[T]| chunk.iter().map(|&cell| u8::from(cell == wanted)).sum::<u8>();
        self.cells.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }
}

impl Grid {
    /// A `ROWS COLUMNS` line and the rows, in the symbols of `legend`.
    pub fn text(&self, legend: &Legend) -> String {
        let mut text = format!("{} {}\n", self.rows, self.columns);
        for row in 0..self.rows {
            text.extend(self.row(row).iter().map(|&cell| legend.symbol(cell)));
            text.push('\n');
        }
        text
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let index = self.index_of(position);
        &mut self.cells[index]
    }
}

fn positions(rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    iproduct!(0..rows, 0..columns).map(|(row, column)| Position { row, column })
}

/// A `ROWS COLUMNS` line, and the rows.
impl<C: Cell> fmt::Display for Grid<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.map(|&cell| AnyCell::of(cell)).text(&Legend::of::<C>()))
    }
}
