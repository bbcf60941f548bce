use std::ops::ControlFlow;

use crate::{Halt, Outcome, Report, Stats, memory::is_available};

/// When a search must give up. The default is any number of moves, in 2 GiB.
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) max_moves: u32,
    max_states: u64,
    pub(crate) memory: usize,
    /// The bytes of the puzzle's own tables, which `memory` no longer includes.
    pub(crate) tables: usize,
    /// What was done on this puzzle before.
    pub(crate) so_far: Stats,
    watch: Option<&'a dyn Fn(Stats) -> ControlFlow<()>>,
}

impl<'a> Limits<'a> {
    /// The default memory budget: 2 GiB.
    pub const DEFAULT_MEMORY: usize = 2 << 30;

    /// Ignores solutions longer than `max_moves`.
    pub fn max_moves(self, max_moves: Option<u32>) -> Self {
        Self { max_moves: max_moves.unwrap_or(u32::MAX), ..self }
    }

    /// Ends with [`Halt::QuotaSpent`] soon after all passes together have stored `states` more.
    pub fn quota(self, states: u64) -> Self {
        let quota = self.so_far.states.saturating_add(states);
        Self { max_states: self.max_states.min(quota), ..self }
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
        let memory = self.memory.checked_sub(bytes)?;
        let tables = self.tables + bytes;
        let so_far = Stats { bytes: self.so_far.bytes.max(tables), ..self.so_far };
        is_available(bytes).then_some(Self { memory, tables, so_far, ..self })
    }

    /// What is left if `moves` are kept for after the search, or `None` if they are too many.
    pub fn reserve(self, moves: u32) -> Option<Self> {
        let left =
            if self.has_move_limit() { self.max_moves.checked_sub(moves)? } else { u32::MAX };
        Some(self.max_moves(Some(left)))
    }

    /// Goes on from an earlier attempt at the same puzzle: from its depth, and adding to its cost.
    pub fn after(self, earlier: Stats) -> Self {
        let bytes = earlier.bytes.max(self.so_far.bytes);
        Self { so_far: Stats { bytes, ..earlier }, ..self }
    }

    /// What has been done and spent on the puzzle.
    pub fn so_far(&self) -> Stats {
        self.so_far
    }

    /// Whether a solution of this many `moves` is within the limit.
    pub fn allows(&self, moves: usize) -> bool {
        moves <= self.max_moves as usize
    }

    /// Asks the watcher whether to go on.
    pub fn poll(&self, stats: Stats) -> ControlFlow<()> {
        self.watch.map_or(ControlFlow::Continue(()), |watch| watch(stats))
    }

    /// Asks the watcher whether to go on with a table.
    ///
    /// # Errors
    /// [`Halt::Stopped`] if not.
    pub fn proceed(&self) -> Result<(), Halt> {
        self.poll(self.so_far).continue_value().ok_or(Halt::Stopped)
    }

    /// An outcome that needed no further search, with what was spent on the way.
    pub fn report<M>(&self, outcome: Outcome<M>) -> Report<M> {
        Report { outcome, stats: self.so_far }
    }

    /// The report of work that ended early, with what was spent on the way.
    pub fn halted<M>(&self, halt: Halt) -> Report<M> {
        self.report(Outcome::Halted(halt))
    }

    /// The report of a search that has come as far as `stats`.
    pub(crate) fn conclude<M>(&self, stats: Stats, end: Result<Outcome<M>, Halt>) -> Report<M> {
        let limits = Self { so_far: stats, ..*self };
        end.map_or_else(|halt| limits.halted(halt), |outcome| limits.report(outcome))
    }

    /// Whether a search that has come as far as `stats` may go on.
    pub(crate) fn check(&self, stats: Stats) -> Result<(), Halt> {
        self.after(stats).proceed()?;
        if stats.states > self.max_states { Err(Halt::QuotaSpent) } else { Ok(()) }
    }

    pub(crate) fn has_move_limit(&self) -> bool {
        self.max_moves < u32::MAX
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self {
            max_moves: u32::MAX,
            max_states: u64::MAX,
            memory: Self::DEFAULT_MEMORY,
            tables: 0,
            so_far: Stats::default(),
            watch: None,
        }
    }
}
