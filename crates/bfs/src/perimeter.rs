//! The search backwards from the goals: every state within `radius` moves of one, layer by layer.

use std::hash::Hash;

use crate::{Halt, Limits, Reversible, set::StateSet};

/// The states whose neighbours are listed before any is looked up, so that the cache misses overlap.
pub(crate) const BATCH: usize = 256;

#[derive(Debug)]
pub(crate) struct Perimeter<S> {
    states: Vec<S>,
    /// Where each layer starts. There is none until it first grows.
    starts: Vec<usize>,
    seen: StateSet<S>,
    found: Vec<S>,
}

impl<S: Copy + Eq + Hash> Perimeter<S> {
    /// Leaves only the goals, which the space itself knows.
    pub(crate) fn clear(&mut self) {
        self.states.clear();
        self.starts.clear();
    }

    pub(crate) fn radius(&self) -> u32 {
        self.starts.len().saturating_sub(1) as u32
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// How many states its next layer would be made from.
    pub(crate) fn frontier(&self, space: &impl Reversible) -> usize {
        self.starts.last().map_or(space.goals().len(), |start| self.len() - start)
    }

    /// The layers inside the outermost, from there to the goals.
    pub(crate) fn inner_layers(&self) -> impl Iterator<Item = &[S]> {
        self.starts.windows(2).rev().map(|ends| &self.states[ends[0]..ends[1]])
    }

    pub(crate) fn bytes(&self) -> usize {
        if self.starts.is_empty() { 0 } else { self.seen.bytes() + size_of_val(&self.states[..]) }
    }

    /// Keeps those of `states` that are in it.
    pub(crate) fn retain_inside(&self, space: &impl Reversible<State = S>, states: &mut Vec<S>) {
        if self.starts.is_empty() {
            states.retain(|&state| space.is_goal(state));
        } else {
            self.seen.retain_seen(space, states);
        }
    }

    /// Adds a layer. All of it must fit in the memory of `limits`.
    pub(crate) fn grow(
        &mut self,
        space: &impl Reversible<State = S>,
        limits: Limits,
    ) -> Result<(), Halt> {
        if self.starts.is_empty() {
            self.seen.clear(space, limits.memory)?;
            self.starts.push(0);
            self.found.splice(.., space.goals());
            self.keep_new(space, limits)?;
        }
        let layer = self.len() - self.frontier(space)..self.len();
        self.starts.push(layer.end);
        for first in layer.clone().step_by(BATCH) {
            self.found.clear();
            for &state in &self.states[first..layer.end.min(first + BATCH)] {
                space.predecessors(state, |earlier| self.found.push(earlier));
            }
            self.keep_new(space, limits)?;
            if (first - layer.start) % (16 * BATCH) == 15 * BATCH {
                limits.proceed()?;
            }
        }
        Ok(())
    }

    fn keep_new(&mut self, space: &impl Reversible<State = S>, limits: Limits) -> Result<(), Halt> {
        self.seen.keep_new(space, &mut self.found, |state| state)?;
        self.states.try_reserve(self.found.len())?;
        self.states.extend(&self.found);
        if self.bytes() > limits.memory { Err(Halt::OutOfMemory) } else { Ok(()) }
    }
}

impl<S> Default for Perimeter<S> {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            starts: Vec::new(),
            seen: StateSet::default(),
            found: Vec::new(),
        }
    }
}
