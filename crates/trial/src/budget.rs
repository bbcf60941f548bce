use std::time::Duration;

use crate::Contestant;

/// How much of a contestant's own running time some optional work may take.
///
/// The wall clock has no part in it, so a busy machine or a slow download gets the same work done.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    contestant: &'a dyn Contestant,
    ends_at: Duration,
}

impl<'a> Budget<'a> {
    /// So much `time` of `contestant`, from now on.
    pub fn new(contestant: &'a dyn Contestant, time: Duration) -> Self {
        Self { contestant, ends_at: contestant.time_used().saturating_add(time) }
    }

    /// How much of it the contestant has not used.
    pub fn left(self) -> Duration {
        self.ends_at.saturating_sub(self.contestant.time_used())
    }

    /// Whether the contestant has used it up.
    pub fn is_spent(self) -> bool {
        self.contestant.time_used() >= self.ends_at
    }
}
