//! Picks the smallest encoding of the marbles that suits a board, and hands it to the search.

mod backward;
mod bitboard;
mod hardest_start;
mod list;
mod tilts;
mod two;

use lockstep_bfs::Buffers;
use lockstep_bfs::Halt;

use crate::{Board, Cell, Direction, Limits, Order, Report};
use bitboard::Bitboard;
pub(crate) use hardest_start::hardest_start;
use list::List;
use tilts::{Encoding, search};
use two::TwoMarbles;

/// The fast solver. Keep one for many boards: it reuses its buffers.
#[derive(Debug, Default)]
pub struct Solver {
    buffers: Buffers,
}

impl Solver {
    /// The shortest sequence of tilts that comes first in `order`.
    pub fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        let buffers = &mut self.buffers;
        if let Some(two) = TwoMarbles::new(board) {
            return search(buffers, two, order, limits);
        }
        if let Some(bitboard) = Bitboard::new(board) {
            return search(buffers, bitboard, order, limits);
        }
        let Some(limits) = limits.spend(board.cells().len() * list::BYTES_PER_CELL) else {
            return limits.halted(Halt::OutOfMemory);
        };
        match board.count(Cell::Red) + board.count(Cell::Blue) {
            0..=2 => search(buffers, List::<2>::new(board), order, limits),
            3..=4 => search(buffers, List::<4>::new(board), order, limits),
            5..=8 => search(buffers, List::<8>::new(board), order, limits),
            9..=16 => search(buffers, List::<16>::new(board), order, limits),
            _ => search(buffers, List::<{ lockstep_grid::MAX_PIECES }>::new(board), order, limits),
        }
    }
}
