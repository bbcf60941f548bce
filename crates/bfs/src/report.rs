use std::collections::TryReserveError;

/// What a search found, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<M> {
    /// What it found.
    pub outcome: Outcome<M>,
    /// What it cost.
    pub stats: Stats,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// The first of the shortest solutions.
    Solved(Vec<M>),
    /// There is no solution of any length.
    Impossible,
    /// There is no solution within the move limit. There may be a longer one.
    OverLimit,
    /// The search ended before the answer was known.
    Halted(Halt),
}

/// Why work ended before its answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The memory budget, or the system's memory, ran out.
    OutOfMemory,
    /// The watcher stopped it.
    Stopped,
    /// It stored as many states as [`Limits::quota`](crate::Limits::quota) allows.
    QuotaSpent,

    /// A distance, or the number of a state, is too large for the integers of a table.
    Overflow,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// States stored, summed over the passes of a pruned search.
    pub states: u64,
    /// No solution has this many moves or fewer.
    pub depth: u32,
    /// The most memory that the search and the puzzle's own tables took.
    pub bytes: usize,
    /// How many states can be reached from the start, if the search visited every one.
    pub reachable: Option<usize>,
}

impl<M> Outcome<M> {
    /// The solution, if one was found.
    pub fn moves(&self) -> Option<&[M]> {
        match self {
            Self::Solved(moves) => Some(moves),
            _ => None,
        }
    }
}

impl<M> Report<M> {
    /// Why the answer is not known, if it is not.
    pub fn halt(&self) -> Option<Halt> {
        match self.outcome {
            Outcome::Halted(halt) => Some(halt),
            _ => None,
        }
    }

    /// The solution, or `None` if there is none within the move limit.
    ///
    /// # Errors
    /// If the search ended before that was known.
    pub fn into_solution(self) -> Result<Option<Vec<M>>, Halt> {
        match self.outcome {
            Outcome::Solved(moves) => Ok(Some(moves)),
            Outcome::Impossible | Outcome::OverLimit => Ok(None),
            Outcome::Halted(halt) => Err(halt),
        }
    }
}

impl<M> From<Outcome<M>> for Report<M> {
    /// An outcome that was known without searching.
    fn from(outcome: Outcome<M>) -> Self {
        Self { outcome, stats: Stats::default() }
    }
}

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
