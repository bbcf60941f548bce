//! Rules out the boards that are plainly impossible, then hands the rest to a pruned search.

mod attempts;
mod bands;
mod bitboard;
mod hardest_start;
mod many;
mod maze;
mod pairs;
mod route;
mod sort;
mod two;

use lockstep_bfs::{Buffers, Halt};

use crate::{Alphabet, Board, Cell, Direction, Limits, Order, Report};
use attempts::Attempts;
use bitboard::LayerBuffers;
pub(crate) use hardest_start::hardest_start;
use maze::{Id, Maze};

/// The fast solver. Keep one for many boards: it reuses its buffers.
#[derive(Debug, Default)]
pub struct Solver {
    buffers: Buffers,
    layers: LayerBuffers,
}

impl Solver {
    /// The shortest sequence of moves that comes first in `order`.
    pub fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        let cells = board.cells().len();
        let Some(limits) = limits.spend(cells * maze::BYTES_PER_CELL) else {
            return limits.halted(Halt::OutOfMemory);
        };
        if !bitboard::suits(board) || board.count(Cell::Pacman) > 2 {
            self.layers = LayerBuffers::default();
        }
        let mut attempts = Attempts { board, order, solver: self, limits, halt: Halt::OutOfMemory };
        let ended = if cells < u16::WALL.index() {
            attempts.solve(&Maze::<u16>::new(board, order))
        } else {
            attempts.solve(&Maze::<u32>::new(board, order))
        };
        ended.break_value().unwrap_or_else(|| attempts.limits.halted(attempts.halt))
    }
}

pub(crate) fn obstacle(board: &Board) -> Option<&'static str> {
    let maze = Maze::<u32>::new(board, Alphabet::COMPASS.order());
    maze.obstacle(&maze.walks_to_pacman(0, Limits::default()).ok()?)
}
