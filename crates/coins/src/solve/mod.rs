//! Picks the shortest list that holds a board's coins, and hands it to the search.

mod hardest_start;
mod presses;

use lockstep_bfs::Halt;
use lockstep_bfs::{Buffers, Space};
use lockstep_grid::MAX_PIECES;

use crate::{Board, Cell, Direction, Limits, Order, Outcome, Report};
pub(crate) use hardest_start::hardest_start;
use presses::{BYTES_PER_CELL, Presses};

/// The fast solver. Keep one for many boards: it reuses its buffers.
#[derive(Debug, Default)]
pub struct Solver {
    buffers: Buffers,
}

impl Solver {
    /// The shortest sequence of presses that comes first in `order`.
    pub fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        let cells = (board.rows() + 2) * (board.columns() + 2);
        let Some(limits) = limits.spend(cells * BYTES_PER_CELL) else {
            return limits.halted(Halt::OutOfMemory);
        };
        match board.count(Cell::Coin) {
            0..=2 => self.search::<2>(board, order, limits),
            3..=4 => self.search::<4>(board, order, limits),
            5..=12 => self.search::<12>(board, order, limits),
            _ => self.search::<MAX_PIECES>(board, order, limits),
        }
    }

    fn search<const N: usize>(
        &mut self,
        board: &Board,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        let mut presses = Presses::<N>::new(board, order);
        if presses.measure_exits().is_err() {
            return limits.halted(Halt::OutOfMemory);
        }
        // The search would go on to ask whether a longer solution exists, which costs more than all else.
        match presses.lower_bound(presses.start()) {
            Some(bound) if !limits.allows(bound as usize) => limits.report(Outcome::OverLimit),
            _ => self.buffers.search().run(&presses, limits),
        }
    }
}
