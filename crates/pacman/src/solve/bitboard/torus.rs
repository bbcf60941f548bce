//! A board as a word for each row, with a bit for each column.

use lockstep_grid::Position;

use crate::{Board, Cell, Direction};

pub(super) const MAX_SIDE: usize = u64::BITS as usize;

pub(super) type Rows = [u64; MAX_SIDE];

pub(super) struct Torus {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) open: Rows,
    pub(super) walls: Rows,
}

impl Torus {
    pub(super) fn new(board: &Board) -> Self {
        let mask = |kinds: &[Cell]| {
            let bits = |row: &[Cell]| {
                row.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(kinds.contains(cell)))
            };
            std::array::from_fn(|row| if row < board.rows() { bits(board.row(row)) } else { 0 })
        };
        let (open, walls) = (mask(&[Cell::Floor, Cell::Pacman]), mask(&[Cell::Wall]));
        Self { rows: board.rows(), columns: board.columns(), open, walls }
    }

    pub(super) fn number(&self, place: Position) -> usize {
        place.row * self.columns + place.column
    }

    /// Where a pacman is after a move, or `None` at a ghost.
    pub(super) fn moved(&self, from: Position, direction: Direction) -> Option<Position> {
        let to = self.step(from, direction);
        let is_in = |cells: &Rows| cells[to.row] >> to.column & 1 == 1;
        if is_in(&self.walls) { Some(from) } else { is_in(&self.open).then_some(to) }
    }

    /// The row and the cells that are one step on from these `cells` of `row`. Bit 0 is the
    /// first column, so left is a shift down, and the bit that falls off one end enters at the other.
    #[inline]
    pub(super) fn shift(&self, row: usize, cells: u64, direction: Direction) -> (usize, u64) {
        let last = self.columns - 1;
        match direction {
            Direction::Left => (row, cells >> 1 | (cells & 1) << last),
            Direction::Right => (row, (cells & !(1 << last)) << 1 | cells >> last),
            Direction::Up | Direction::Down => {
                (self.step(Position::new(row, 0), direction).row, cells)
            }
        }
    }

    /// The cells of `row` that have one of `cells` at `offset` from them.
    pub(super) fn seen(&self, cells: &Rows, row: usize, offset: Position) -> u64 {
        self.rotate(cells[self.add_rows(row, offset.row)], offset.column)
    }

    /// Moves each bit `by` columns to the left, round the edge. The shift up is made in two steps,
    /// since a shift by all 64 bits would overflow; the mask cuts the word to the board's width.
    pub(super) fn rotate(&self, bits: u64, by: usize) -> u64 {
        (bits >> by | bits << 1 << (self.columns - 1 - by)) & u64::MAX >> (MAX_SIDE - self.columns)
    }

    pub(super) fn add_rows(&self, row: usize, more: usize) -> usize {
        if row + more >= self.rows { row + more - self.rows } else { row + more }
    }

    #[inline]
    pub(super) fn step(&self, from: Position, direction: Direction) -> Position {
        from.wrapping_step(direction, self.rows, self.columns)
    }
}
