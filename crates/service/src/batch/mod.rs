//! Solves a stream of boards in order, within one memory budget, and on several threads once that
//! pays. Start at [`Batch`].
//!
//! Threads never change an answer. Each has a share of the memory, and a solver that has less
//! either gives the same outcome or runs out; that board is then solved again with all of it.

mod beyond;
#[cfg(not(target_family = "wasm"))]
mod pool;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use beyond::BeyondLimit;
pub(crate) use beyond::LimitProbe;
use lockstep_bfs::{Report, Stats};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnyPuzzle, AnySolver, Settings};

/// A batch of large boards ends at this many bytes of text.
const MAX_BATCH_BYTES: usize = 4 << 20;

/// Where boards come from.
pub(crate) trait Source: Send {
    /// Reads until `is_enough(boards, bytes)`, or until the input ends or pauses.
    /// It waits out one pause only if `may_wait`.
    fn batch(&mut self, may_wait: bool, is_enough: impl Fn(usize, usize) -> bool) -> Vec<AnyBoard>;

    /// Whether there is nothing more to read.
    fn is_over(&self) -> bool;
}

/// Where answers go.
pub(crate) trait Sink: Send {
    /// What ends the solving.
    type Error: Send;

    /// Takes the report on `board`, which is numbered `case` from 1.
    ///
    /// # Errors
    /// To end the solving.
    fn take(
        &mut self,
        case: usize,
        board: &AnyBoard,
        report: &Report<Direction>,
    ) -> Result<(), Self::Error>;

    /// Shows what it has taken, since the next board may be a while.
    ///
    /// # Errors
    /// To end the solving.
    fn flush(&mut self) -> Result<(), Self::Error>;
}

/// Is told how far the search of the board with this number has come, and can stop it.
pub(crate) type Watch<'a> = &'a (dyn Fn(usize, Stats) -> ControlFlow<()> + Sync);

/// Solves the boards of one source after another, and numbers them on.
pub(crate) struct Batch<'a> {
    single: SingleSolver<'a>,
    #[cfg(not(target_family = "wasm"))]
    pool: pool::SolverPool<'a>,
}

/// One solver that has all of the memory.
struct SingleSolver<'a> {
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "only threads need more solvers")
    )]
    puzzle: AnyPuzzle,
    settings: Settings,
    watch: Watch<'a>,
    solver: AnySolver,
    done: usize,
}

impl<'a> Batch<'a> {
    /// A batch that runs on this thread only.
    pub(crate) fn new(puzzle: AnyPuzzle, settings: Settings, watch: Watch<'a>) -> Self {
        Self {
            single: SingleSolver { puzzle, settings, watch, solver: puzzle.solver(), done: 0 },
            #[cfg(not(target_family = "wasm"))]
            pool: pool::SolverPool::default(),
        }
    }

    /// Starts `threads()` threads if there is still work after `delay`.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub(crate) fn threads(
        self,
        threads: &'a dyn Fn() -> usize,
        delay: std::time::Duration,
    ) -> Self {
        Self { pool: pool::SolverPool::new(threads, delay), ..self }
    }

    /// Hands `sink` a report on each board of `source`, in order.
    ///
    /// # Errors
    /// The first of `sink`.
    pub(crate) fn solve<S: Sink>(
        &mut self,
        source: &mut impl Source,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        while !source.is_over() {
            let boards =
                source.batch(true, |boards, bytes| boards >= 16 || bytes >= MAX_BATCH_BYTES);
            let mut rest = &boards[..];
            while let [board, later @ ..] = rest {
                #[cfg(not(target_family = "wasm"))]
                if !later.is_empty() && self.pool.is_due() {
                    return self.pool.solve(&mut self.single, rest.to_vec(), source, sink);
                }
                let report = self.single.solve(board);
                self.single.hand_over(board, &report, sink)?;
                rest = later;
            }
            sink.flush()?;
        }
        Ok(())
    }
}

impl SingleSolver<'_> {
    fn solve(&mut self, board: &AnyBoard) -> Report<Direction> {
        solve(&mut self.solver, board, self.done + 1, self.settings, self.watch)
    }

    fn hand_over<S: Sink>(
        &mut self,
        board: &AnyBoard,
        report: &Report<Direction>,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        self.done += 1;
        sink.take(self.done, board, report)
    }
}

fn solve(
    solver: &mut AnySolver,
    board: &AnyBoard,
    case: usize,
    settings: Settings,
    watch: Watch,
) -> Report<Direction> {
    solver.solve(board, settings.order, settings.limits().watch(&|stats| watch(case, stats)))
}
