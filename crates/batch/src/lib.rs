//! Solves a stream of boards in order, within one memory budget, and on several threads once that
//! pays. Start at [`Batch`].
//!
//! Threads never change an answer. Each has a share of the memory, and a solver that has less
//! either gives the same outcome or runs out; that board is then solved again with all of it.

mod beyond;
#[cfg(feature = "threads")]
mod pool;

use std::ops::ControlFlow;

pub use beyond::{BeyondLimit, LimitProbe};
use lockstep_bfs::{Report, Stats};
use lockstep_grid::{Board, Direction};
use lockstep_puzzle::{Puzzle, Settings};

/// A batch of large boards ends at this many bytes of text.
const MAX_BATCH_BYTES: usize = 4 << 20;

/// Where boards come from.
pub trait Source<C>: Send {
    /// Reads until `is_enough(boards, bytes)`, or until the input ends or pauses.
    /// It waits out one pause only if `may_wait`.
    fn batch(&mut self, may_wait: bool, is_enough: impl Fn(usize, usize) -> bool) -> Vec<Board<C>>;

    /// Whether there is nothing more to read.
    fn is_over(&self) -> bool;
}

/// Where answers go.
pub trait Sink<C>: Send {
    /// What ends the solving.
    type Error: Send;

    /// Takes the report on `board`, which is numbered `case` from 1.
    ///
    /// # Errors
    /// To end the solving.
    fn take(
        &mut self,
        case: usize,
        board: &Board<C>,
        report: &Report<Direction>,
    ) -> Result<(), Self::Error>;

    /// Shows what it has taken, since the next board may be a while.
    ///
    /// # Errors
    /// To end the solving.
    fn flush(&mut self) -> Result<(), Self::Error>;
}

/// Is told how far the search of the board with this number has come, and can stop it.
pub type Watch<'a> = &'a (dyn Fn(usize, Stats) -> ControlFlow<()> + Sync);

/// Solves the boards of one source after another, and numbers them on.
pub struct Batch<'a, P: Puzzle> {
    single: SingleSolver<'a, P>,
    #[cfg(feature = "threads")]
    pool: pool::SolverPool<'a, P>,
}

/// One solver that has all of the memory.
struct SingleSolver<'a, P: Puzzle> {
    settings: Settings,
    watch: Watch<'a>,
    solver: P::Solver,
    done: usize,
}

impl<'a, P: Puzzle> Batch<'a, P> {
    /// A batch that runs on this thread only.
    pub fn new(settings: Settings, watch: Watch<'a>) -> Self {
        Self {
            single: SingleSolver { settings, watch, solver: P::Solver::default(), done: 0 },
            #[cfg(feature = "threads")]
            pool: pool::SolverPool::default(),
        }
    }

    /// Starts `threads()` threads if there is still work after `delay`.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn threads(self, threads: &'a dyn Fn() -> usize, delay: std::time::Duration) -> Self {
        Self { pool: pool::SolverPool::new(threads, delay), ..self }
    }

    /// Hands `sink` a report on each board of `source`, in order.
    ///
    /// # Errors
    /// The first of `sink`.
    pub fn solve<S: Sink<P::Cell>>(
        &mut self,
        source: &mut impl Source<P::Cell>,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        while !source.is_over() {
            let boards =
                source.batch(true, |boards, bytes| boards >= 16 || bytes >= MAX_BATCH_BYTES);
            let mut rest = &boards[..];
            while let [board, later @ ..] = rest {
                #[cfg(feature = "threads")]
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

impl<P: Puzzle> SingleSolver<'_, P> {
    fn solve(&mut self, board: &Board<P::Cell>) -> Report<Direction> {
        solve::<P>(&mut self.solver, board, self.done + 1, self.settings, self.watch)
    }

    fn hand_over<S: Sink<P::Cell>>(
        &mut self,
        board: &Board<P::Cell>,
        report: &Report<Direction>,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        self.done += 1;
        sink.take(self.done, board, report)
    }
}

fn solve<P: Puzzle>(
    solver: &mut P::Solver,
    board: &Board<P::Cell>,
    case: usize,
    settings: Settings,
    watch: Watch,
) -> Report<Direction> {
    P::solve(solver, board, settings.order, settings.limits().watch(&|stats| watch(case, stats)))
}

/// The former name of [`BeyondLimit`].
#[deprecated = "renamed to `BeyondLimit`"]
pub type Beyond = BeyondLimit;

/// The former name of [`LimitProbe`].
#[deprecated = "renamed to `LimitProbe`"]
pub type Lookout = LimitProbe;
