//! Runs the solver on a user's board: within the settings, showing progress if it takes a while.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use indicatif::HumanCount;
use lockstep_bfs::{Limits, Report, Stats};
use lockstep_grid::{Board, Direction};
use lockstep_puzzle::Puzzle;

use crate::{
    args::Settings,
    failure::{Failure, exit},
    progress::Progress,
    values::show_memory,
};

const QUIET_FOR: Duration = Duration::from_secs(1);

pub(crate) struct Searcher<'a, P: Puzzle> {
    solver: P::Solver,
    settings: Settings,
    progress: &'a Progress,
}

impl<'a, P: Puzzle> Searcher<'a, P> {
    pub(crate) fn new(settings: Settings, progress: &'a Progress) -> Self {
        Self { solver: P::Solver::default(), settings, progress }
    }

    /// Solves the board numbered `case`.
    pub(crate) fn solve(&mut self, case: usize, board: &Board<P::Cell>) -> Report<Direction> {
        let Settings { problem, order, memory } = self.settings;
        let limits = Limits::default().max_moves(problem.max_moves).memory(memory);
        if !self.progress.is_visible {
            return P::solve(&mut self.solver, board, order, limits);
        }
        let start = Instant::now();
        let watch = |Stats { depth, states, .. }| {
            if start.elapsed() > QUIET_FOR {
                self.progress
                    .show(format!("board {case}: depth {depth}, {} states", HumanCount(states)));
            }
            ControlFlow::Continue(())
        };
        let report = P::solve(&mut self.solver, board, order, limits.watch(&watch));
        if start.elapsed() > QUIET_FOR {
            self.progress.clear();
        }
        report
    }
}

pub(crate) fn out_of_memory<P: Puzzle>(case: usize, stats: Stats, budget: usize) -> Failure {
    let what = format!(
        "board {case} ran out of memory; it has no solution of up to {} {}s",
        stats.depth,
        P::MOVE
    );
    let help = format!(
        "raise --memory from {}, if the system has more to give; the search had {}",
        show_memory(budget),
        show_memory(stats.bytes)
    );
    Failure::new(what, help).with_code(exit::OUT_OF_MEMORY)
}
