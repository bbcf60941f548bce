//! Rules out the boards that are plainly impossible, then hands the rest to a pruned search.

mod crowd;
mod maze;
mod pairs;

use std::{collections::TryReserveError, ops::ControlFlow};

use lockstep_bfs::{Buffers, Stats};

use crate::{Alphabet, Board, Direction, Limits, Order, Outcome, Report};
use crowd::Crowd;
use maze::{Id, Maze};
use pairs::PairTable;

/// The fast solver. Keep one for many boards: it reuses its buffers.
#[derive(Debug, Default)]
pub struct Solver {
    buffers: Buffers,
}

impl Solver {
    /// The shortest sequence of moves that comes first in `order`.
    pub fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        let cells = board.cells().len();
        let report = limits.spend(cells * maze::BYTES_PER_CELL).and_then(|limits| {
            if cells < u16::WALL.index() {
                self.solve_maze(&Maze::<u16>::new(board, order), limits).ok()
            } else {
                self.solve_maze(&Maze::<u32>::new(board, order), limits).ok()
            }
        });
        report.unwrap_or(Outcome::OutOfMemory.into())
    }

    fn solve_maze<I: Id>(
        &mut self,
        maze: &Maze<I>,
        limits: Limits,
    ) -> Result<Report<Direction>, TryReserveError> {
        if maze.obstacle()?.is_some() {
            return Ok(Outcome::Impossible.into());
        }
        let walks = &maze.walks_to_wall()?;
        Ok(match maze.pacmen.len() {
            2 => self.search::<I, 2>(maze, walks, limits),
            3 => self.search::<I, 3>(maze, walks, limits),
            4 => self.search::<I, 4>(maze, walks, limits),
            5..=8 => self.search::<I, 8>(maze, walks, limits),
            9..=16 => self.search::<I, 16>(maze, walks, limits),
            _ => self.search::<I, { lockstep_grid::MAX_PIECES }>(maze, walks, limits),
        })
    }

    /// Builds the table of pairs only once the search has cost about as much as the table would.
    fn search<I: Id, const N: usize>(
        &mut self,
        maze: &Maze<I>,
        walks_to_wall: &[u16],
        limits: Limits,
    ) -> Report<Direction> {
        let crowd = Crowd::<I, N> { maze, walks_to_wall, pair_table: None };
        let table_fits =
            PairTable::bytes(maze.next.len()).and_then(|bytes| limits.spend(bytes)).is_some();
        if N == 2 || !table_fits {
            return self.buffers.search().run(&crowd, limits);
        }
        let patience = pairs::triangle(maze.next.len()) as u64 / 4;
        let watch = |stats: Stats| {
            if stats.states > patience { ControlFlow::Break(()) } else { limits.poll(stats) }
        };
        let first = self.buffers.search().run(&crowd, limits.watch(&watch));
        let gave_up = first.outcome == Outcome::Stopped && first.stats.states > patience;
        if !gave_up && first.outcome != Outcome::OutOfMemory {
            return first;
        }
        self.buffers = Buffers::default();
        let table = PairTable::new(maze);
        let limits =
            table.as_ref().and_then(|table| limits.spend(table.kept_bytes())).unwrap_or(limits);
        let mut report =
            self.buffers.search().run(&Crowd { pair_table: table.as_ref(), ..crowd }, limits);
        report.stats.states += first.stats.states;
        report
    }
}

pub(crate) fn obstacle(board: &Board) -> Option<&'static str> {
    Maze::<u32>::new(board, Alphabet::COMPASS.order()).obstacle().ok().flatten()
}
