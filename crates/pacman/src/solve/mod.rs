//! Rules out the boards that are plainly impossible, then hands the rest to a pruned search.

mod crowd;
mod maze;
mod pairs;
mod route;

use std::{collections::TryReserveError, ops::ControlFlow};

use lockstep_bfs::{Buffers, Space, Stats};

use crate::{Alphabet, Board, Direction, Limits, Order, Outcome, Report};
use crowd::Crowd;
use maze::{Id, Maze};
use pairs::PairTable;
use route::RouteTable;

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
        let walks = &maze.walks_to_pacman(0)?;
        if maze.obstacle(walks).is_some() {
            return Ok(Outcome::Impossible.into());
        }
        match maze.pacmen.len() {
            2 => self.search::<I, 2>(maze, walks, limits),
            3 => self.search::<I, 3>(maze, walks, limits),
            4 => self.search::<I, 4>(maze, walks, limits),
            5..=8 => self.search::<I, 8>(maze, walks, limits),
            9..=16 => self.search::<I, 16>(maze, walks, limits),
            _ => self.search::<I, { lockstep_grid::MAX_PIECES }>(maze, walks, limits),
        }
    }

    /// Builds a table only if it fits, and once the search has cost about as much as it would.
    fn search<I: Id, const N: usize>(
        &mut self,
        maze: &Maze<I>,
        walks: &[u16],
        limits: Limits,
    ) -> Result<Report<Direction>, TryReserveError> {
        let walks_to_wall = &maze.walks_to_wall()?;
        let crowd = Crowd { maze, walks_to_wall, table: |_: [I; N]| Some(0) };
        let (cells, route) = (maze.next.len(), walks[maze.pacmen[1].index()]);
        let (bytes, bytes_per_state) = if N > 2 {
            (PairTable::bytes(cells), PairTable::BYTES_PER_STATE)
        } else {
            let is_winding = Some(u32::from(route) * 3 / 4) > crowd.lower_bound(crowd.start());
            (RouteTable::bytes(route).filter(|_| is_winding), RouteTable::BYTES_PER_STATE)
        };
        let Some((bytes, limits_with_table)) =
            bytes.and_then(|bytes| Some((bytes, limits.spend(bytes)?)))
        else {
            return Ok(self.buffers.search().run(&crowd, limits));
        };

        let patience = (cells / 4 + bytes / bytes_per_state) as u64;
        let watch = |stats: Stats| {
            if stats.states > patience { ControlFlow::Break(()) } else { limits.poll(stats) }
        };
        let first = self.buffers.search().run(&crowd, limits_with_table.watch(&watch));
        let gave_up = first.outcome == Outcome::Stopped && first.stats.states > patience;
        if !gave_up && first.outcome != Outcome::OutOfMemory {
            return Ok(first);
        }

        let search = self.buffers.search::<[I; N]>();
        let mut report = if N > 2 {
            let table = PairTable::new(maze)?;
            search.run(
                &Crowd { maze, walks_to_wall, table: |pacmen| table.farthest(pacmen) },
                limits_with_table,
            )
        } else {
            let table = RouteTable::new(maze, walks)?;
            search.run(
                &Crowd { maze, walks_to_wall, table: |pacmen| Some(table.moves(pacmen)) },
                limits_with_table,
            )
        };
        report.stats.states += first.stats.states;
        report.stats.depth = report.stats.depth.max(first.stats.depth);
        Ok(report)
    }
}

pub(crate) fn obstacle(board: &Board) -> Option<&'static str> {
    let maze = Maze::<u32>::new(board, Alphabet::COMPASS.order());
    maze.obstacle(&maze.walks_to_pacman(0).ok()?)
}
