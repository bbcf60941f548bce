//! The longest shortest solution of a small template, by trying every layout up to symmetry.

use std::{
    cmp::Reverse,
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use itertools::Itertools;
use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{AnyCell, Grid, Position};
use lockstep_puzzle::{AnyBoard, AnySolver, SurveyError};

use crate::{
    Supply, Template,
    start::{hardest_start, restarted},
    symmetry::symmetries,
};

/// The most layouts that are worth starting on: about an hour, just to list them.
const MAX_LAYOUTS: f64 = 2e11;
/// Each filling of the first 10 cells is one share, which one thread claims.
const SHARED_CELLS: usize = 10;
/// The cells that are looked at between two calls of the watcher. Rating a cell counts as 64.
const WORK_PER_POLL: usize = 1 << 22;

/// The most cells of floor that [`prove`] takes, since it recurses on each.
pub const MAX_PROOF_FLOOR: usize = 1000;

/// What [`prove`] found.
#[derive(Clone, Debug)]
pub struct Proof {
    /// The longest shortest solution, and the first board that has it.
    pub best: Option<(usize, AnyBoard)>,
    /// How many layouts were rated, with no two alike.
    pub layouts: u64,

    /// Why it is no proof after all, if it ended early.
    pub halt: Option<SurveyError>,
}

/// What the threads share.
struct Enumeration<'a> {
    template: &'a Template,
    /// What is tried on every cell. The other supplies are pieces, whose starts are rated at once.
    obstacles: Vec<Supply>,
    /// Each choice of how many of those pieces there are.
    piece_sets: Vec<Vec<AnyCell>>,
    symmetries: Vec<Vec<Position>>,
    has_fixed_pieces: bool,
    total: f64,
    next_share: AtomicU64,
    listed: AtomicU64,
    watch: &'a (dyn Fn(f64, usize) -> ControlFlow<()> + Sync),
}

struct Part {
    best: Option<(usize, AnyBoard)>,
    layouts: u64,
    halt: Option<SurveyError>,
}

struct Worker<'a> {
    enumeration: &'a Enumeration<'a>,
    grid: Grid,
    counts: Vec<usize>,
    solver: AnySolver,
    limits: Limits<'a>,
    /// The share that the walk has come to, and the one that this thread has claimed.
    share: u64,
    claimed: u64,
    /// The layouts and the work since the last poll.
    listed: u64,
    work: usize,
    proof: Part,
    best_share: u64,
}

/// Tries every board of `template` on all cores. `watch` is often told which part of them is done
/// and a best length, and can stop it.
///
/// # Errors
/// With about how many layouts there are, if they are too many to list or the floor is over
/// [`MAX_PROOF_FLOOR`].
pub fn prove(
    template: &Template,

    watch: &(dyn Fn(f64, usize) -> ControlFlow<()> + Sync),
) -> Result<Proof, f64> {
    let is_obstacle = |supply: &Supply| template.has_pieces() || !supply.0.is_piece();
    let (obstacles, pieces): (Vec<_>, Vec<_>) =
        template.supplies.iter().cloned().partition(is_obstacle);
    let total = count_layouts(template.floor.len(), &obstacles);
    if total > MAX_LAYOUTS || template.floor.len() > MAX_PROOF_FLOOR {
        return Err(total);
    }
    let choices =
        pieces.into_iter().map(|(cell, counts)| counts.map(move |count| vec![cell; count]));
    let piece_sets = choices.multi_cartesian_product().map(|pieces| pieces.concat()).collect();
    let symmetries =
        symmetries(template, template.puzzle().wraps(), || watch(0.0, 0).is_continue());

    let enumeration = &Enumeration {
        template,
        obstacles,
        piece_sets,
        symmetries,
        has_fixed_pieces: template.has_pieces(),
        total,
        next_share: AtomicU64::new(0),
        listed: AtomicU64::new(0),
        watch,
    };
    let parts = rayon::broadcast(|thread| enumeration.work(thread.num_threads()));
    let layouts = parts.iter().map(|(proof, _)| proof.layouts).sum();
    let halt = parts.iter().find_map(|(proof, _)| proof.halt);
    let bests = parts.into_iter().filter_map(|(proof, share)| Some((proof.best?, share)));
    let best =
        bests.max_by_key(|((length, _), share)| (*length, Reverse(*share))).map(|(best, _)| best);

    Ok(Proof { best, layouts, halt })
}

/// The ways to put the `supplies` on this many `cells`.
fn count_layouts(cells: usize, supplies: &[Supply]) -> f64 {
    let Some(((_, counts), rest)) = supplies.split_first() else { return 1.0 };
    let mut ways = 1.0;
    let mut total = 0.0;
    for count in 0..=cells.min(*counts.end()) {
        if total < f64::MAX && counts.contains(&count) {
            total += ways * count_layouts(cells - count, rest);
        }
        ways *= (cells - count) as f64 / (count + 1) as f64;
    }
    total
}

impl Enumeration<'_> {
    fn work(&self, threads: usize) -> (Part, u64) {
        let go_on = |_| (self.watch)(self.listed.load(Relaxed) as f64 / self.total, 0);
        let mut worker = Worker {
            enumeration: self,
            grid: self.template.grid.clone(),
            counts: vec![0; self.obstacles.len()],
            solver: self.template.puzzle().solver(),
            limits: Limits::default().memory(Limits::DEFAULT_MEMORY / threads).watch(&go_on),
            share: 0,
            claimed: self.next_share.fetch_add(1, Relaxed),
            listed: 0,
            work: 0,
            proof: Part { best: None, layouts: 0, halt: None },
            best_share: 0,
        };
        worker.proof.halt = worker.poll().and_then(|()| worker.fill(0)).err();
        (worker.proof, worker.best_share)
    }
}

impl Worker<'_> {
    /// Tries everything on the floor from the cell of this `rank` on.
    fn fill(&mut self, rank: usize) -> Result<(), SurveyError> {
        if rank != SHARED_CELLS.min(self.enumeration.template.floor.len()) {
            return self.branch(rank);
        }
        if self.share == self.claimed {
            self.branch(rank)?;
            self.claimed = self.enumeration.next_share.fetch_add(1, Relaxed);
            self.poll()?;
        }
        self.share += 1;
        Ok(())
    }

    fn branch(&mut self, rank: usize) -> Result<(), SurveyError> {
        let Enumeration { template, obstacles, .. } = self.enumeration;
        let owed = obstacles
            .iter()
            .zip(&self.counts)
            .map(|((_, counts), &count)| counts.start().saturating_sub(count));
        if owed.sum::<usize>() > template.floor.len() - rank {
            return Ok(());
        }
        let Some(&at) = template.floor.get(rank) else { return self.visit() };
        self.fill(rank + 1)?;
        for (kind, (cell, counts)) in obstacles.iter().enumerate() {
            if self.counts[kind] < *counts.end() {
                self.grid[at] = *cell;
                self.counts[kind] += 1;
                self.fill(rank + 1)?;
                self.grid[at] = AnyCell::FLOOR;
                self.counts[kind] -= 1;
            }
        }
        Ok(())
    }

    /// Rates the layout, if it comes first among its turns and shifts.
    fn visit(&mut self) -> Result<(), SurveyError> {
        self.listed += 1;
        let floor = &self.enumeration.template.floor;
        let symmetries = &self.enumeration.symmetries;
        self.spend(floor.len())?;
        let cell = |&at: &Position| self.grid[at];
        if symmetries.iter().any(|sources| sources.iter().map(cell).lt(floor.iter().map(cell))) {
            return Ok(());
        }
        self.proof.layouts += 1;
        for pieces in &self.enumeration.piece_sets {
            let mut grid = self.grid.clone();
            let mut free = self
                .enumeration
                .template
                .floor
                .iter()
                .filter(|&&at| self.grid[at] == AnyCell::FLOOR);
            let fits = pieces.iter().all(|&cell| free.next().map(|&at| grid[at] = cell).is_some());
            if let Some(board) =
                fits.then(|| self.enumeration.template.puzzle().board(grid).ok()).flatten()
            {
                self.spend(board.cells().len() * 64)?;
                self.rate(board)?;
            }
        }
        Ok(())
    }

    fn rate(&mut self, board: AnyBoard) -> Result<(), SurveyError> {
        let best_length = self.best_length();
        let better = if self.enumeration.has_fixed_pieces {
            let report =
                self.solver.solve(&board, self.enumeration.template.puzzle().order(), self.limits);
            report
                .into_solution()?
                .filter(|moves| moves.len() > best_length)
                .map(|moves| (moves.len(), board))
        } else {
            let start = hardest_start(&board, self.limits)?;
            start
                .filter(|start| start.length > best_length)
                .map(|start| (start.length, restarted(&board, &start)))
        };
        if better.is_some() {
            self.proof.best = better;
            self.best_share = self.share;
        }
        Ok(())
    }

    fn best_length(&self) -> usize {
        self.proof.best.as_ref().map_or(0, |(length, _)| *length)
    }

    fn spend(&mut self, work: usize) -> Result<(), SurveyError> {
        self.work += work;
        if self.work < WORK_PER_POLL { Ok(()) } else { self.poll() }
    }

    fn poll(&mut self) -> Result<(), SurveyError> {
        self.work = 0;
        let listed = self.enumeration.listed.fetch_add(std::mem::take(&mut self.listed), Relaxed);
        (self.enumeration.watch)(listed as f64 / self.enumeration.total, self.best_length())
            .continue_value()
            .ok_or(Halt::Stopped.into())
    }
}
