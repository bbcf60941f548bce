//! The search forwards: breadth-first passes with a rising limit, each of which goes on from the last.
//!
//! A pass keeps the states whose depth plus lower bound is within its limit, and puts off the others.
//! The next pass starts from those, so no state is expanded twice. A move lowers the bound by at most
//! one, so the shortest ways to a state that is kept are kept too, and its depth is the true one.

use crate::{
    Halt, Reversible, Space,
    flat::FlatSet,
    layers::{BATCH, Layer, Layers},
};

const STATES_PER_POLL: usize = 4096;

#[derive(Debug)]
pub(crate) struct Forward<S> {
    /// The states of all passes. It is their queue too.
    kept: Layers<S>,
    /// What this pass has put off, and what the pass before did.
    put_off: Layers<S>,
    waiting: Layers<S>,
    /// The states of `kept` and of `put_off`.
    seen: FlatSet,
    /// Room for one batch of states that have been reached, and for those of them that are put off.
    reached: Vec<S>,
    too_far: Vec<S>,
}

/// Which states a pass keeps.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    /// The most moves of a solution.
    pub(crate) limit: u32,
    /// Whether it works out their lower bounds. If not, only their depth counts.
    pub(crate) prunes: bool,
}

impl<S: Copy> Forward<S> {
    /// Makes the start of `space` wait for the first pass.
    pub(crate) fn begin(&mut self, space: &impl Space<State = S>) -> Result<(), Halt> {
        self.seen.fit(space)?;
        self.put_off.extend(&[space.start()])?;
        self.put_off.close(0);
        Ok(())
    }

    /// Leaves empty tables for the next search.
    pub(crate) fn clear(&mut self, space: &impl Space<State = S>) {
        self.seen.forget(space, self.kept.all());
        self.seen.forget(space, self.put_off.all());
        self.kept.clear();
        self.put_off.clear();
        self.waiting.clear();
        self.reached.clear();
    }

    pub(crate) fn kept_count(&self) -> usize {
        self.kept.all().len()
    }

    pub(crate) fn put_off_count(&self) -> usize {
        self.put_off.all().len()
    }

    /// Roughly how many states the last pass was spared: for each that it put off, one for every move
    /// that was left of its `limit`.
    pub(crate) fn saving(&self, limit: u32) -> u64 {
        let spared = |&layer: &Layer| {
            self.put_off.of(layer).len() as u64 * u64::from(limit.saturating_sub(layer.depth))
        };
        self.put_off.layers().iter().map(spared).sum()
    }

    /// The memory of its lists.
    pub(crate) fn bytes(&self) -> usize {
        self.kept.bytes() + self.put_off.bytes() + self.waiting.bytes()
    }

    /// Makes a `pass`, and returns the first layer that has a goal. Every few thousand states it calls
    /// `poll` with the depth that it has come to.
    pub(crate) fn run(
        &mut self,
        space: &impl Space<State = S>,
        pass: Pass,
        mut poll: impl FnMut(&Self, u32) -> Result<(), Halt>,
    ) -> Result<Option<Layer>, Halt> {
        // This pass may find a shorter way to a state that was put off.
        self.seen.remove(space, self.put_off.all());
        std::mem::swap(&mut self.waiting, &mut self.put_off);
        self.put_off.clear();

        let mut next_poll = self.kept_count() + STATES_PER_POLL;
        let mut next_waiting = 0;
        let mut parents: Option<Layer> = None;
        loop {
            let waiting = self.waiting.layers().get(next_waiting).copied();
            let depth = match (parents, waiting) {
                (Some(parents), _) => parents.depth + 1,
                (None, Some(waiting)) => waiting.depth,
                (None, None) => return Ok(None),
            };
            if let Some(waiting) = waiting.filter(|waiting| waiting.depth == depth) {
                self.reached.extend_from_slice(self.waiting.of(waiting));
                next_waiting += 1;
            }
            for batch in parents.unwrap_or_default().batches() {
                list_successors(space, self.kept.of(batch), &mut self.reached);
                if self.reached.len() >= BATCH {
                    self.admit(space, depth, pass)?;
                }
                if self.kept_count() >= next_poll {
                    next_poll += STATES_PER_POLL;
                    poll(self, depth)?;
                }
            }
            self.admit(space, depth, pass)?;
            self.put_off.close(depth);
            parents = self.kept.close(depth);
            if parents.is_some_and(|layer| has_goal(space, self.kept.of(layer))) {
                return Ok(parents);
            }
        }
    }

    /// Keeps or puts off each new state that has been reached at `depth`.
    fn admit(&mut self, space: &impl Space<State = S>, depth: u32, pass: Pass) -> Result<(), Halt> {
        self.seen.keep_new(space, &mut self.reached);
        self.too_far.clear();
        match pass.limit.checked_sub(depth) {
            Some(moves_left) if pass.prunes => {
                prune(space, moves_left, &mut self.reached, &mut self.too_far);
            }
            Some(_) => {}
            None => self.too_far.append(&mut self.reached),
        }
        self.kept.extend(&self.reached)?;
        self.put_off.extend(&self.too_far)?;
        self.reached.clear();
        Ok(())
    }

    /// The states of all shortest solutions, by the moves that they still need. The goals are in `last`.
    ///
    /// Going back from there, each depth is cut down to the states that lead into the next.
    pub(crate) fn shortest_paths(
        &mut self,
        space: &impl Reversible<State = S>,
        last: Layer,
    ) -> Result<Layers<S>, Halt> {
        let mut earlier = self.kept.layers().to_vec();
        earlier.retain(|layer| layer.depth < last.depth);
        earlier.sort_by_key(|layer| layer.depth);

        let mut paths = Layers::default();
        self.reached.extend(self.kept.of(last).iter().filter(|&&state| space.is_goal(state)));
        for (moves_left, layers) in (0..).zip(earlier.chunk_by(|a, b| a.depth == b.depth).rev()) {
            paths.extend(&self.reached)?;
            paths.close(moves_left);
            // With their predecessors unmarked, only those seem new among the states of this depth.
            for state in self.reached.drain(..) {
                space.predecessors(state, |state| self.seen.remove(space, &[state]));
            }
            for &layer in layers {
                self.reached.extend_from_slice(self.kept.of(layer));
            }
            self.seen.keep_new(space, &mut self.reached);
        }
        paths.extend(&self.reached)?;
        paths.close(last.depth);
        Ok(paths)
    }
}

/// Appends the successors of `parents` to `children`, four at a time, since the compiler can then make the
/// four moves of a grid with one row of instructions. A state that was seen already fills any gap.
#[inline(never)]
fn list_successors<P: Space>(space: &P, parents: &[P::State], children: &mut Vec<P::State>) {
    for &parent in parents {
        let mut four = [parent; 4];
        let mut count = 0;
        space.successors(parent, |_, child| {
            if count == four.len() {
                children.extend(four);
                count = 0;
            }
            four[count] = child;
            count += 1;
        });
        children.extend(four);
    }
}

/// Moves those `states` that need more than `moves_left` to `too_far`.
#[inline(never)]
fn prune<P: Space>(
    space: &P,
    moves_left: u32,
    states: &mut Vec<P::State>,
    too_far: &mut Vec<P::State>,
) {
    too_far.clone_from(states);
    let near = &mut states[..];
    let far = &mut too_far[..near.len()];
    let mut near_count = 0;
    for at in 0..near.len() {
        let state = near[at];
        let bound = space.lower_bound(state).unwrap_or(u32::MAX);
        // It is written to both lists, and counted in one: no branch to miss.
        near[near_count] = state;
        far[at - near_count] = state;
        near_count += usize::from(bound <= moves_left);
    }
    too_far.truncate(states.len() - near_count);
    states.truncate(near_count);
}

/// It does not stop at the first, since several states can then be tested at once.
fn has_goal<P: Space>(space: &P, states: &[P::State]) -> bool {
    states.iter().fold(false, |found, &state| found | space.is_goal(state))
}

impl<S> Default for Forward<S> {
    fn default() -> Self {
        Self {
            kept: Layers::default(),
            put_off: Layers::default(),
            waiting: Layers::default(),
            seen: FlatSet::default(),
            reached: Vec::new(),
            too_far: Vec::new(),
        }
    }
}
