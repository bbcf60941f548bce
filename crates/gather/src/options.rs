//! What a search is given, and what it says on its way.

use std::time::Duration;

use lockstep_bfs::Limits;

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How long it goes on improving.
    pub time: Duration,
    /// A fixed amount of work in place of `time`, on one thread, so that a seed gives one answer on any machine.
    pub effort: Option<u32>,
    /// Gives the time since any fixed moment.
    pub clock: fn() -> Duration,
    /// Where it starts. With no `effort`, the result also depends on the machine's speed.
    pub seed: u64,
    /// The bytes for all its searches, beside about 60 for each cell of the board.
    pub memory: usize,
    /// A browser has only one.
    pub threads: usize,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// The length of the best path so far.
    pub best: Option<usize>,
    /// No path is shorter than this.
    pub lower_bound: usize,
}

impl Options {
    /// So much `time` on this `clock`, with one thread and the default memory.
    pub fn new(time: Duration, clock: fn() -> Duration) -> Self {
        Self { time, effort: None, clock, seed: 0, memory: Limits::DEFAULT_MEMORY, threads: 1 }
    }
}
