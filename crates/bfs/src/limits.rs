use std::ops::ControlFlow;

use crate::{Stats, memory::is_available};

/// When a search must give up. The default is any number of moves, in 2 GiB.
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) max_moves: u32,
    pub(crate) memory: usize,
    watch: Option<&'a dyn Fn(Stats) -> ControlFlow<()>>,
}

impl<'a> Limits<'a> {
    /// The default memory budget: 2 GiB.
    pub const DEFAULT_MEMORY: usize = 2 << 30;

    /// Ignores solutions longer than `max_moves`.
    pub fn max_moves(self, max_moves: Option<u32>) -> Self {
        Self { max_moves: max_moves.unwrap_or(u32::MAX), ..self }
    }

    /// Keeps the search's tables within `bytes`, even while they grow.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Calls `watch` every few thousand states. It can show progress, or stop the search.
    pub fn watch(self, watch: &'a dyn Fn(Stats) -> ControlFlow<()>) -> Self {
        Self { watch: Some(watch), ..self }
    }

    /// What is left once a puzzle has taken `bytes` for its own tables, or `None` if the budget
    /// or the system does not have them.
    pub fn spend(self, bytes: usize) -> Option<Self> {
        let left = self.memory.checked_sub(bytes)?;
        is_available(bytes).then_some(self.memory(left))
    }

    /// Whether a solution of this many `moves` is within the limit.
    pub fn allows(&self, moves: usize) -> bool {
        moves <= self.max_moves as usize
    }

    /// Asks the watcher whether to go on.
    pub fn poll(&self, stats: Stats) -> ControlFlow<()> {
        self.watch.map_or(ControlFlow::Continue(()), |watch| watch(stats))
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self { max_moves: u32::MAX, memory: Self::DEFAULT_MEMORY, watch: None }
    }
}
