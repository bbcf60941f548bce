//! Chooses each pass of the search [forwards](crate::forward) by the work so far. Every choice gives the
//! same answer.

use crate::forward::Pass;

/// A pass should add at least a quarter to the states, or too much of its work is on those that wait.
const MIN_GROWTH_DIVISOR: usize = 4;
/// Pruning about doubles the cost of a state, and its saving is only a generous guess. So it goes on only
/// while it seems to save this many states for each one that is kept.
const MIN_SAVED_PER_KEPT: u64 = 3;

pub(crate) struct Schedule {
    next: Pass,
    /// By how much the limit last rose.
    stride: u32,
    /// The states that all passes so far have kept.
    kept: usize,
    state_count: usize,
}

impl Schedule {
    /// For a space of about `state_count` states, whose start needs at least `bound` moves.
    pub(crate) fn new(bound: u32, state_count: usize) -> Self {
        Self { next: Pass { limit: bound, prunes: true }, stride: 1, kept: 0, state_count }
    }

    /// The next pass, for solutions of up to `max_moves`.
    pub(crate) fn pass(&self, max_moves: u32) -> Pass {
        Pass { limit: self.next.limit.min(max_moves), ..self.next }
    }

    /// Is told how many states are `kept` in all after a pass, and about how many it `saved`.
    pub(crate) fn advance(&mut self, kept: usize, saved: u64) {
        let before = std::mem::replace(&mut self.kept, kept);
        let added = kept - before;
        if added * MIN_GROWTH_DIVISOR < before {
            self.stride = self.stride.saturating_mul(2);
        } else if added > before {
            // A pass that is much larger than all before it could overshoot the answer by far.
            self.stride = self.stride.div_ceil(2);
        }
        self.next.limit = self.next.limit.saturating_add(self.stride);
        let saved = saved.min(self.state_count.saturating_sub(kept) as u64);
        self.next.prunes &= saved >= kept as u64 * MIN_SAVED_PER_KEPT;
    }
}
