//! Rules out the boards that are plainly impossible, then hands the rest to a pruned search.

mod attempts;
mod bands;
mod many;
mod maze;
mod pairs;
mod route;
mod sort;
mod survey;
mod two;

use lockstep_bfs::{Buffers, Halt};

use crate::{Alphabet, Board, Direction, Limits, Order, Report};
use attempts::Attempts;
use maze::{Id, Maze};
pub(crate) use survey::{census, hardest_start};

/// The fast solver. Keep one for many boards: it reuses its buffers.
#[derive(Debug, Default)]
pub struct Solver {
    buffers: Buffers,
}

impl Solver {
    /// The shortest sequence of moves that comes first in `order`.
    pub fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        let cells = board.cells().len();
        let Some(limits) = limits.spend(cells * maze::BYTES_PER_CELL) else {
            return limits.halted(Halt::OutOfMemory);
        };
        let mut attempts = Attempts { solver: self, limits, halt: Halt::OutOfMemory };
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
