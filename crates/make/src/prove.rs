//! The longest shortest solution of a small template, by trying every ground up to symmetry.

use std::{
    cmp::Reverse,
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use itertools::Itertools;
use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{Cell, Grid};
use lockstep_puzzle::{Kit, Puzzle};

use crate::{
    Board, Supply, Template,
    start::{hardest_start, restarted},
    symmetry::symmetries,
};

/// The most grounds that are worth starting on: about an hour, just to list them.
const MAX_GROUNDS: f64 = 2e11;
/// Threads take turns at the ways to fill so many of the first cells.
const SHARED_CELLS: usize = 10;
const GROUNDS_PER_POLL: u64 = 1 << 20;

/// What [`prove`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof<C> {
    /// The longest shortest solution, and the first board that has it.
    pub best: Option<(usize, lockstep_grid::Board<C>)>,
    /// How many grounds were rated, with no two alike.
    pub grounds: u64,
    /// Why it is no proof after all, if it ended early.
    pub halt: Option<Halt>,
}

/// What the threads share.
struct Census<'a, P: Puzzle> {
    template: &'a Template<P::Cell>,
    kit: &'a Kit<P::Cell>,
    /// What is tried on every cell. The other supplies are pieces, whose starts are rated at once.
    laid: Vec<Supply<P::Cell>>,
    /// Each choice of how many of those pieces there are.
    casts: Vec<Vec<P::Cell>>,
    symmetries: Vec<Vec<usize>>,
    has_fixed_pieces: bool,
    total: f64,
    next_share: AtomicU64,
    listed: AtomicU64,
    watch: &'a (dyn Fn(f64, usize) -> ControlFlow<()> + Sync),
}

struct Worker<'a, P: Puzzle> {
    census: &'a Census<'a, P>,
    grid: Grid<P::Cell>,
    counts: Vec<usize>,
    solver: P::Solver,
    limits: Limits<'a>,
    /// The share that the walk has come to, and the one that this thread has claimed.
    share: u64,
    claimed: u64,
    listed: u64,
    proof: Proof<P::Cell>,
    best_share: u64,
}

/// Tries every board of `template` on all cores. `watch` is often told which part of them is done
/// and a best length, and can stop it.
///
/// # Errors
/// With about how many grounds there are, if they are too many to list.
pub fn prove<P: Puzzle>(
    template: &Template<P::Cell>,
    kit: &Kit<P::Cell>,
    watch: &(dyn Fn(f64, usize) -> ControlFlow<()> + Sync),
) -> Result<Proof<P::Cell>, f64> {
    let is_laid = |supply: &Supply<P::Cell>| template.has_pieces() || !supply.0.kind().is_piece;
    let (laid, cast): (Vec<_>, Vec<_>) = template.supplies.iter().cloned().partition(is_laid);
    let total = count_grounds(template.floor.len(), &laid);
    if total > MAX_GROUNDS || template.floor.len() > 1000 {
        return Err(total);
    }
    let choices = cast.into_iter().map(|(cell, counts)| counts.map(move |count| vec![cell; count]));
    let casts = choices.multi_cartesian_product().map(|cast| cast.concat()).collect();
    let (symmetries, [next_share, listed]) =
        (symmetries(&template.grid, kit.wraps), Default::default());
    let census = &Census::<P> {
        template,
        kit,
        laid,
        casts,
        symmetries,
        has_fixed_pieces: template.has_pieces(),
        total,
        next_share,
        listed,
        watch,
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let parts = thread::scope(|scope| {
        let workers = (0..threads).map(|_| scope.spawn(move || census.work(threads))).collect_vec();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect_vec()
    });
    let grounds = parts.iter().map(|(proof, _)| proof.grounds).sum();
    let halt = parts.iter().find_map(|(proof, _)| proof.halt);
    let bests = parts.into_iter().filter_map(|(proof, share)| Some((proof.best?, share)));
    let best =
        bests.max_by_key(|((length, _), share)| (*length, Reverse(*share))).map(|(best, _)| best);
    Ok(Proof { best, grounds, halt })
}

/// The ways to put the `supplies` on so many `cells`.
fn count_grounds<C>(cells: usize, supplies: &[Supply<C>]) -> f64 {
    let Some(((_, counts), rest)) = supplies.split_first() else { return 1.0 };
    let (mut ways, mut total) = (1.0, 0.0);
    for count in 0..=cells.min(*counts.end()) {
        if total < f64::MAX && counts.contains(&count) {
            total += ways * count_grounds(cells - count, rest);
        }
        ways *= (cells - count) as f64 / (count + 1) as f64;
    }
    total
}

impl<P: Puzzle> Census<'_, P> {
    fn work(&self, threads: usize) -> (Proof<P::Cell>, u64) {
        let go_on = |_| (self.watch)(self.listed.load(Relaxed) as f64 / self.total, 0);
        let mut worker = Worker {
            census: self,
            grid: self.template.grid.clone(),
            counts: vec![0; self.laid.len()],
            solver: P::Solver::default(),
            limits: Limits::default().memory(Limits::DEFAULT_MEMORY / threads).watch(&go_on),
            share: 0,
            claimed: self.next_share.fetch_add(1, Relaxed),
            listed: 0,
            proof: Proof { best: None, grounds: 0, halt: None },
            best_share: 0,
        };
        worker.proof.halt = worker.fill(0).err();
        (worker.proof, worker.best_share)
    }
}

impl<P: Puzzle> Worker<'_, P> {
    /// Tries everything on the floor from the cell of this `rank` on.
    fn fill(&mut self, rank: usize) -> Result<(), Halt> {
        if rank != SHARED_CELLS.min(self.census.template.floor.len()) {
            return self.branch(rank);
        }
        if self.share == self.claimed {
            self.branch(rank)?;
            self.claimed = self.census.next_share.fetch_add(1, Relaxed);
            self.poll()?;
        }
        self.share += 1;
        Ok(())
    }

    fn branch(&mut self, rank: usize) -> Result<(), Halt> {
        let Census { template, laid, .. } = self.census;
        let owed = laid
            .iter()
            .zip(&self.counts)
            .map(|((_, counts), &count)| counts.start().saturating_sub(count));
        if owed.sum::<usize>() > template.floor.len() - rank {
            return Ok(());
        }
        let Some(&at) = template.floor.get(rank) else { return self.visit() };
        self.fill(rank + 1)?;
        for (kind, (cell, counts)) in laid.iter().enumerate() {
            if self.counts[kind] < *counts.end() {
                (self.grid[at], self.counts[kind]) = (*cell, self.counts[kind] + 1);
                self.fill(rank + 1)?;
                (self.grid[at], self.counts[kind]) = (P::Cell::FLOOR, self.counts[kind] - 1);
            }
        }
        Ok(())
    }

    /// Rates the ground, if it comes first among its turns and shifts.
    fn visit(&mut self) -> Result<(), Halt> {
        self.listed += 1;
        if self.listed == GROUNDS_PER_POLL {
            self.poll()?;
        }
        let cells = self.grid.cells();
        if self.census.symmetries.iter().any(|from| from.iter().map(|&from| &cells[from]).lt(cells))
        {
            return Ok(());
        }
        self.proof.grounds += 1;
        for cast in &self.census.casts {
            let mut grid = self.grid.clone();
            let mut free =
                self.census.template.floor.iter().filter(|&&at| self.grid[at] == P::Cell::FLOOR);
            let fits = cast.iter().all(|&cell| free.next().map(|&at| grid[at] = cell).is_some());
            if let Some(board) = fits.then(|| Board::<P>::new(grid).ok()).flatten() {
                self.rate(board)?;
            }
        }
        Ok(())
    }

    fn rate(&mut self, board: Board<P>) -> Result<(), Halt> {
        let record = self.record();
        let better = if self.census.has_fixed_pieces {
            let report = P::solve(&mut self.solver, &board, P::ALPHABET.order(), self.limits);
            report
                .into_solution()?
                .filter(|moves| moves.len() > record)
                .map(|moves| (moves.len(), board))
        } else {
            let start = hardest_start::<P>(&board, self.census.kit.survey, self.limits)?;
            start
                .filter(|start| start.length > record)
                .map(|start| (start.length, restarted::<P>(&board, &start)))
        };
        if better.is_some() {
            (self.proof.best, self.best_share) = (better, self.share);
        }
        Ok(())
    }

    fn record(&self) -> usize {
        self.proof.best.as_ref().map_or(0, |(length, _)| *length)
    }

    fn poll(&mut self) -> Result<(), Halt> {
        let listed = self.census.listed.fetch_add(std::mem::take(&mut self.listed), Relaxed);
        (self.census.watch)(listed as f64 / self.census.total, self.record())
            .continue_value()
            .ok_or(Halt::Stopped)
    }
}
