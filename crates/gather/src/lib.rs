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
mod halving;
mod maze;
mod moves;
mod options;
mod plain;
mod random;
mod replay;
mod search;
mod task;
mod walk;
mod wording;

use std::{cell::Cell, ops::ControlFlow, time::Duration};

use budget::{SharedBest, TimeBudget};
use failure::Failure;
pub use moves::Move;
pub use options::{Options, Progress};
pub use replay::Replay;
pub use task::{Placement, Rules, Task, TaskError};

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
    let shown = Cell::new((None, Duration::ZERO));
    let watch_and_show = |progress: Progress| {
        let (length, due) = shown.get();
        if let Some(on_better) = on_better
            && progress.best != length
            && progress.elapsed >= due
        {
            on_better(checked_best(task, &shared));
            let cost = shared.progress().elapsed.saturating_sub(progress.elapsed);
            shown.set((progress.best, progress.elapsed + cost * 10));
        }
        watch(progress)
    };
    if search::search(task, TimeBudget::new(&shared, &watch_and_show)) == Err(Failure::Impossible) {
        return Steering::Impossible;
    }
    checked_best(task, &shared)
}

/// The best path, as far as the first move after which the literal rules find the task done.
fn checked_best(task: &Task, shared: &SharedBest) -> Steering {
    let Some(mut moves) = shared.best() else { return Steering::Unknown };
    let mut replay = Replay::new(task);
    let mut played = 0;
    while !replay.is_done() {
        assert!(
            moves.get(played).is_some_and(|&step| replay.play(step)),
            "the literal rules reject a path"
        );
        played += 1;
    }
    moves.truncate(played);
    Steering::Found { moves, lower_bound: shared.lower_bound() }
}
