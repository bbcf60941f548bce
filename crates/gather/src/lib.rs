//! A short path that merges thousands of pieces, or takes them to a goal, where the shortest is out of reach.
//! Start at [`steer`].
//!
//! `plain`, `chase` and `beam` each find some path, `anneal` shortens it by small edits, and `halving` gives
//! the time to the paths that shrink best. `exact` gives the lower bound and the proofs.

mod anneal;
mod beam;
mod budget;
mod chase;
mod exact;
mod failure;
mod few;
mod grace;
mod halving;
mod maze;
mod moves;
mod options;
mod plain;
mod random;
mod regions;
mod replay;
mod search;
mod task;
mod walk;
mod wording;

use std::{cell::Cell, ops::ControlFlow, time::Duration};

use budget::{SharedBest, TimeBudget};
use failure::Failure;
pub use grace::Grace;
pub use moves::Move;
pub use options::{Options, Progress};
pub use replay::Replay;
pub use task::{Placement, Rules, Task, TaskError};
pub use wording::name_cells;

/// Moving this many pieces takes long enough to ask, after it, whether to go on.
const PIECES_PER_POLL: usize = 1 << 16;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Steering {
    /// These `moves` do the task, and none shorter than `lower_bound` do.
    Found { moves: Vec<Move>, lower_bound: usize },
    /// It is proven that no moves do.
    Impossible,
    /// It found no path, though there may be one.
    Unknown,
    /// It was stopped, and its best path would have taken too long to check.
    Unchecked,
}

/// Improves a path for `task` until the time is up, `watch` stops it, or it is proven shortest. `on_better` is
/// given shorter paths as they are found, in about a tenth of the time.
///
/// # Panics
/// If the literal rules reject a path that it found, which would be a fault of this crate.
pub fn steer(
    task: &Task,
    options: Options,
    watch: &dyn Fn(Progress) -> ControlFlow<()>,
    on_better: Option<&dyn Fn(Steering)>,
) -> Steering {
    let shared = SharedBest::new(options);
    let grace = Grace::new(options.clock);
    let must_end = || grace.is_over(watch(shared.progress()).is_break());
    let shown = Cell::new((None, Duration::ZERO));
    let watch_and_show = |progress: Progress| {
        let (length, due) = shown.get();
        if let Some(on_better) = on_better
            && progress.best != length
            && progress.elapsed >= due
        {
            on_better(checked_best(task, &shared, &must_end));
            let cost = shared.progress().elapsed.saturating_sub(progress.elapsed);
            shown.set((progress.best, progress.elapsed + cost * 10));
        }
        watch(progress)
    };
    if search::search(task, TimeBudget::new(&shared, &watch_and_show)) == Err(Failure::Impossible) {
        return Steering::Impossible;
    }
    checked_best(task, &shared, &must_end)
}

/// The best path, as far as the first move after which the literal rules find the task done.
fn checked_best(task: &Task, shared: &SharedBest, must_end: &dyn Fn() -> bool) -> Steering {
    let Some(mut moves) = shared.best() else { return Steering::Unknown };
    let mut replay = Replay::new(task);
    let mut played = 0;
    let mut work = 0;
    while !replay.is_done() {
        work += replay.cells().len();
        if work >= PIECES_PER_POLL {
            work = 0;
            if must_end() {
                return Steering::Unchecked;
            }
        }
        assert!(
            moves.get(played).is_some_and(|&step| replay.play(step)),
            "the literal rules reject a path"
        );
        played += 1;
    }
    moves.truncate(played);
    Steering::Found { moves, lower_bound: shared.lower_bound() }
}
