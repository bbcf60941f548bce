//! The search backwards from the goals: a plain breadth-first search, one layer at a time.

use crate::{Halt, Reversible, flat::FlatSet, layers::Layers};

#[derive(Debug)]
pub(crate) struct Backward<S> {
    /// The states by the moves that they still need.
    pub(crate) found: Layers<S>,
    seen: FlatSet,
    /// Room for one batch of states that have been reached.
    reached: Vec<S>,
}

impl<S: Copy> Backward<S> {
    /// Adds a layer and returns its states, or `None` if no further state leads to a goal.
    pub(crate) fn grow(
        &mut self,
        space: &impl Reversible<State = S>,
    ) -> Result<Option<&[S]>, Halt> {
        let last = self.found.layers().last().copied();
        if last.is_none() {
            self.seen.fit(space)?;
            self.reached.splice(.., space.goals());
            self.admit(space)?;
        }
        for batch in last.unwrap_or_default().batches() {
            self.reached.clear();
            for &state in self.found.of(batch) {
                space.predecessors(state, |earlier| self.reached.push(earlier));
            }
            self.admit(space)?;
        }
        let layer = self.found.close(last.map_or(0, |last| last.depth + 1));
        Ok(layer.map(|layer| self.found.of(layer)))
    }

    /// Leaves empty tables for the next search.
    pub(crate) fn clear(&mut self, space: &impl Reversible<State = S>) {
        self.seen.forget(space, self.found.all());
        self.found.clear();
    }

    fn admit(&mut self, space: &impl Reversible<State = S>) -> Result<(), Halt> {
        self.seen.keep_new(space, &mut self.reached);
        self.found.extend(&self.reached)
    }
}

impl<S> Default for Backward<S> {
    fn default() -> Self {
        Self { found: Layers::default(), seen: FlatSet::default(), reached: Vec::new() }
    }
}
