//! The search of a space with so few states that a batch, a page or a poll would cost more than it saves.

use crate::{Limits, Outcome, Report, Space, Stats};

/// The most states that such a space may number. A bit for each is 64 words.
const STATES: usize = 4096;

/// Room for every state, which is kept for the next search.
#[derive(Debug)]
pub(crate) struct Small<S> {
    queue: Vec<S>,
    parents: Vec<u16>,
}

impl<S: Copy + Eq> Small<S> {
    const BYTES: usize = STATES / 8 + (STATES + 1) * (size_of::<S>() + size_of::<u16>());

    /// Whether `space` is small, has no bound to prune by, and can be stored whole within `limits`.
    pub(crate) fn suits(space: &impl Space<State = S>, limits: &Limits) -> bool {
        let start = space.start();
        space.index_count().is_some_and(|count| count <= STATES && space.index(start) < count)
            && space.lower_bound(start) == Some(0)
            && Self::BYTES <= limits.memory
    }

    #[inline]
    pub(crate) fn search<P: Space<State = S>>(
        &mut self,
        space: &P,
        limits: &Limits,
    ) -> Report<P::Move> {
        let start = space.start();
        let mut seen = [0u64; STATES / 64];
        let mut is_new = |state| {
            let index = space.index(state) % STATES;
            let word = &mut seen[index / 64];
            let bit = 1 << (index % 64);
            std::mem::replace(word, *word | bit) & bit == 0
        };
        self.queue.resize(STATES + 1, start);
        self.parents.resize(STATES + 1, 0);
        let queue = &mut self.queue[..=STATES];
        let parents = &mut self.parents[..=STATES];
        queue[0] = start;
        let mut head = 0;
        let mut tail = usize::from(is_new(start));
        let mut depth = 0;
        let mut layer_end = 1;
        while head < tail && depth <= limits.max_moves && !space.is_goal(queue[head]) {
            // Every successor is written to the queue, but only a new one is kept: no branch to miss.
            space.successors(queue[head], |_, next| {
                queue[tail] = next;
                parents[tail] = head as u16;
                tail += usize::from(is_new(next));
            });
            head += 1;
            depth += u32::from(head == layer_end);
            layer_end = std::hint::select_unpredictable(head == layer_end, tail, layer_end);
        }
        let (outcome, stored) = match () {
            () if head == tail => (Outcome::Impossible, head),
            () if depth > limits.max_moves => (Outcome::OverLimit, head),
            () => (Outcome::Solved(self.path(space, head, depth)), tail),
        };
        let so_far = limits.so_far;
        let stats = Stats {
            states: so_far.states + stored as u64,
            depth: so_far.depth.max(depth.saturating_sub(1)),
            bytes: so_far.bytes.max(limits.tables + Self::BYTES),
            reachable: (head == tail).then_some(tail),
        };
        limits.conclude(stats, Ok(outcome))
    }

    /// The moves to the state numbered `end`. Of several moves from its parent, the first found it.
    fn path<P: Space<State = S>>(&self, space: &P, mut end: usize, depth: u32) -> Vec<P::Move> {
        // A puzzle may add a last move of its own.
        let mut moves = Vec::with_capacity(depth as usize + 1);
        while end > 0 {
            let state = self.queue[end];
            let parent = self.parents[end].into();
            let mut first = None;
            end = parent;
            space.successors(self.queue[end], |step, next| {
                if first.is_none() && next == state {
                    first = Some(step);
                }
            });
            moves.extend(first);
        }
        moves.reverse();
        moves
    }
}

impl<S> Default for Small<S> {
    fn default() -> Self {
        Self { queue: Vec::new(), parents: Vec::new() }
    }
}
