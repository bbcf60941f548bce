//! Threads that are started only when they are first needed, each with a solver of its own.

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use lockstep_bfs::Halt;
use lockstep_bfs::{Outcome, Report};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnySolver};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::{MAX_BATCH_BYTES, SingleSolver, Sink, Source, solve};

/// A batch ends at this many bytes of text, once every thread has some boards.
const BATCH_BYTES: usize = 256 << 10;

pub(crate) struct SolverPool<'a> {
    /// How many threads to start, and when.
    plan: Option<(&'a dyn Fn() -> usize, Instant)>,
    pool: Option<ThreadPool>,
    solvers: Solvers,
}

/// A solver for each thread, or none while the lone solver has all the memory.
struct Solvers(Vec<Mutex<AnySolver>>);

impl<'a> SolverPool<'a> {
    pub(crate) fn new(threads: &'a dyn Fn() -> usize, delay: Duration) -> Self {
        Self { plan: Some((threads, Instant::now() + delay)), ..Self::default() }
    }

    /// Whether there are threads to hand the boards to.
    pub(crate) fn is_due(&mut self) -> bool {
        if let Some((threads, _)) = self.plan.take_if(|&mut (_, start)| Instant::now() >= start) {
            let start = |threads| ThreadPoolBuilder::new().num_threads(threads).build().ok();
            self.pool = Some(threads()).filter(|&threads| threads > 1).and_then(start);
        }
        self.pool.is_some()
    }

    /// Solves `boards` and the rest of `source`. Each batch is read while the one before is solved.
    pub(crate) fn solve<S: Sink>(
        &mut self,
        single: &mut SingleSolver,
        mut boards: Vec<AnyBoard>,
        source: &mut impl Source,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        let Self { pool, solvers, .. } = self;
        let pool = pool.as_ref().expect("the pool has started");
        let enough_boards = 8 * pool.current_num_threads();
        let is_enough = |boards, bytes| {
            bytes >= if boards < enough_boards { MAX_BATCH_BYTES } else { BATCH_BYTES }
        };
        let result = pool.install(|| {
            while !(boards.is_empty() && source.is_over()) {
                let may_wait = boards.is_empty();
                let (next, solved) = rayon::join(
                    || source.batch(may_wait, is_enough),
                    || solvers.solve(single, &boards, sink),
                );
                boards = solved.map(|()| next)?;
            }
            Ok(())
        });
        solvers.0.clear();
        result
    }
}

impl Default for SolverPool<'_> {
    fn default() -> Self {
        Self { plan: None, pool: None, solvers: Solvers(Vec::new()) }
    }
}

impl Solvers {
    fn solve<S: Sink>(
        &mut self,
        single: &mut SingleSolver,
        boards: &[AnyBoard],
        sink: &mut S,
    ) -> Result<(), S::Error> {
        for (board, report) in boards.iter().zip(self.solve_in_shares(single, boards)) {
            let report = report.unwrap_or_else(|| {
                self.0.clear();
                single.solve(board)
            });
            single.hand_over(board, &report, sink)?;
        }
        sink.flush()
    }

    /// Once a board needs more than one thread's share, it and those not yet begun get no report.
    fn solve_in_shares(
        &mut self,
        single: &mut SingleSolver,
        boards: &[AnyBoard],
    ) -> Vec<Option<Report<Direction>>> {
        let threads = rayon::current_num_threads();
        if self.0.is_empty() {
            single.solver = single.puzzle.solver();
            self.0.resize_with(threads, || Mutex::new(single.puzzle.solver()));
        }
        let SingleSolver { watch, done, .. } = &*single;
        let mut share = single.settings;
        let solvers = &self.0;
        share.memory /= threads;
        let own_solver = || {
            let solver = &solvers[rayon::current_thread_index().unwrap_or(0)];
            solver.lock().unwrap_or_else(PoisonError::into_inner)
        };
        let is_crowded = AtomicBool::new(false);
        let attempt = |solver: &mut MutexGuard<AnySolver>, (index, board)| {
            let report = (!is_crowded.load(Relaxed))
                .then(|| solve(solver, board, done + 1 + index, share, *watch))?;
            if report.outcome == Outcome::Halted(Halt::OutOfMemory) {
                is_crowded.store(true, Relaxed);
                return None;
            }
            Some(report)
        };
        let jobs = boards.par_iter().enumerate().with_max_len(boards.len() / 32);
        jobs.map_init(own_solver, attempt).collect()
    }
}
