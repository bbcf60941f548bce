//! A short path to merge thousands of pieces, where the shortest is out of reach. Start at [`gather`].
//!
//! `chase` and `beam` each find some path, `anneal` shortens it by small edits, and `halving` gives
//! the time to the paths that shrink best. `exact` gives the lower bound and the proofs.

mod anneal;
mod beam;
mod budget;
mod chase;
mod exact;
mod failure;
mod halving;
mod maze;
mod swarm;
mod walk;
mod wording;

use std::{cell::Cell, ops::ControlFlow, time::Duration};

use lockstep_bfs::Limits;
use lockstep_grid::Direction;
use lockstep_puzzle::Swarming;

use budget::{SharedBest, TimeBudget};
use chase::Chaser;
use failure::Failure;
use maze::{Maze, UNREACHED};
pub use swarm::{Swarm, TooFew};

/// What a search may use.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How long it goes on improving.
    pub time: Duration,
    /// Gives the time since any fixed moment.
    pub clock: fn() -> Duration,
    /// Where it starts. The result also depends on the machine's speed.
    pub seed: u64,
    /// The bytes for all its searches, beside about 30 for each cell of the board.
    pub memory: usize,
    /// More than one needs the `threads` feature.
    pub threads: usize,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// The length of the best path so far.
    pub best: Option<usize>,
    /// No path is shorter than this.
    pub lower_bound: usize,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Gathering {
    /// These `moves` merge every piece, and none shorter than `lower_bound` do.
    Found { moves: Vec<Direction>, lower_bound: usize },
    /// It is proven that no moves do.
    Impossible,
    /// It found no path, though there may be one.
    Unknown,
}

/// How long the final replay goes on after a request to stop.
const GRACE: Duration = Duration::from_millis(300);

impl Options {
    /// So much `time` on this `clock`, with one thread and the default memory.
    pub fn new(time: Duration, clock: fn() -> Duration) -> Self {
        Self { time, clock, seed: 0, memory: Limits::DEFAULT_MEMORY, threads: 1 }
    }
}

/// Improves a path to merge `swarm` until the time is up, `watch` stops it, or it is proven shortest.
///
/// # Panics
/// If the literal rules reject the path that it found, which would be a fault of this crate.
pub fn gather<P: Swarming>(
    swarm: &Swarm<P>,
    options: Options,
    watch: &dyn Fn(Progress) -> ControlFlow<()>,
) -> Gathering {
    gather_showing(swarm, options, watch, None)
}

/// [`gather`], which gives `on_better` shorter paths as it finds them, in about a tenth of its time.
///
/// # Panics
/// As for `gather`.
pub fn gather_showing<P: Swarming>(
    swarm: &Swarm<P>,
    options: Options,
    watch: &dyn Fn(Progress) -> ControlFlow<()>,
    on_better: Option<&dyn Fn(Gathering)>,
) -> Gathering {
    let (shared, shown) = (SharedBest::new(options), Cell::new((None, Duration::ZERO)));
    let watch_and_show = |progress: Progress| {
        let (length, due) = shown.get();
        if let Some(on_better) = on_better
            && progress.best != length
            && progress.elapsed >= due
        {
            on_better(checked_best(swarm, &shared, watch));
            let cost = shared.progress().elapsed.saturating_sub(progress.elapsed);
            shown.set((progress.best, progress.elapsed + cost * 10));
        }
        watch(progress)
    };
    let (maze, budget) = (Maze::new(swarm), TimeBudget::new(&shared, &watch_and_show));
    if search(swarm, &maze, budget) == Err(Failure::Impossible) {
        return Gathering::Impossible;
    }
    checked_best(swarm, &shared, watch)
}

fn checked_best<P: Swarming>(
    swarm: &Swarm<P>,
    shared: &SharedBest,
    watch: &dyn Fn(Progress) -> ControlFlow<()>,
) -> Gathering {
    let Some(moves) = shared.best() else { return Gathering::Unknown };
    // Replaying a million pieces takes a minute, which a user who has asked to stop is spared.
    let clock = shared.options.clock;
    let (grace, last) = (clock() + GRACE, shared.progress());
    let goes_on = |_: &[_]| clock() < grace || watch(last).is_continue();
    assert_ne!(
        swarm.replay_while(&moves, goes_on),
        Some(false),
        "the literal rules reject a path to gather"
    );
    Gathering::Found { moves, lower_bound: shared.lower_bound() }
}

fn search<P: Swarming>(swarm: &Swarm<P>, maze: &Maze, budget: TimeBudget) -> Result<(), Failure> {
    let (shared, mut random) = (budget.shared, budget.random());
    let (ends, distance) = maze.far_pair().map_err(|_| Failure::GaveUp)?;
    if distance == UNREACHED {
        return Err(Failure::Impossible);
    }
    // Two pieces close in by at most two cells a move.
    shared.raise_bound(distance.div_ceil(2) as usize);

    let mut chaser = Chaser::new(swarm, maze);
    let mut chase = |budget| match chaser.gather(budget, &mut random) {
        Ok(moves) => {
            shared.offer(&moves);
            Ok(())
        }
        Err(Failure::GaveUp) => Ok(()),
        Err(impossible) => Err(impossible),
    };
    // Among ghosts a chase can take all the time, and the exact solver must have its turn.
    chase(budget.part(if exact::suits(swarm) { 0.1 } else { 1.0 }))?;
    exact::raise_lower_bound(swarm, ends.map(|cell| maze.position(cell)), budget)?;
    while shared.best().is_none() && !budget.is_over() {
        chase(budget)?;
    }
    halving::improve(swarm, maze, budget);
    Ok(())
}
