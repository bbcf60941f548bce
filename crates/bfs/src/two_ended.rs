//! The search from both ends: A* forwards, and a [`Perimeter`] backwards.
//!
//! It asks of each length in turn whether a solution has it. A state is *due* at its depth plus its
//! bound, and is expanded then, once. A state outside the perimeter needs more moves than the radius, so
//! that is a bound too. Once all that is due at some length has been expanded, a solution of that length
//! exists if a state at depth `length - radius` is in the perimeter.

use std::hash::Hash;

use crate::{
    Halt, Limits, Outcome, Reversible, Stats,
    perimeter::{BATCH, Perimeter},
    set::StateSet,
};

/// Even where it saves nothing, the perimeter gets one state for so many that are expanded forwards. It
/// may run out of states, which proves that there is no solution.
const FORWARD_WORK_PER_BACKWARD: usize = 8;
/// Its first layer comes sooner, since that alone often shows that no goal can be reached.
const FORWARD_WORK_BEFORE_FIRST_LAYER: usize = 2;
const STATES_PER_POLL: usize = 2048;
/// Room for what the lists and the sets can gain between two polls, in entries.
const HEADROOM: usize = 16 * STATES_PER_POLL;
/// Growing lists have up to this many times the room that they use.
const SLACK: usize = 2;

#[derive(Clone, Copy, Debug)]
struct Entry<S> {
    state: S,
    /// The moves that it is from the start.
    depth: u32,
}

/// The tables of a search, which are kept for the next.
#[derive(Debug)]
pub(crate) struct TwoEnded<S> {
    /// What is due at the present length, at one more, and so on. A state can be in several.
    due: Vec<Vec<Entry<S>>>,
    /// The expanded states of each depth.
    layers: Vec<Vec<S>>,
    expanded: usize,
    next_poll: usize,
    /// Whether every state that was reached was kept. Only then is `expanded` the number of all states.
    nothing_pruned: bool,
    seen: StateSet<S>,
    perimeter: Perimeter<S>,
    /// Buffers for the states that are being expanded, and for their successors.
    batch: Vec<Entry<S>>,
    children: Vec<Entry<S>>,
}

impl<S: Copy + Eq + Hash> TwoEnded<S> {
    /// [`Outcome::Impossible`] and [`Outcome::OverLimit`] both mean that no solution is within `limits`.
    pub(crate) fn search<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<Outcome<P::Move>, Halt> {
        let Some(bound) = space.lower_bound(space.start()) else { return Ok(Outcome::Impossible) };
        let end = self
            .begin(space, limits)
            .and_then(|()| self.try_each_length(space, bound, limits, stats));
        self.update_stats(limits, stats);
        end
    }

    /// Tries each length from `bound` on.
    fn try_each_length<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        bound: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<Outcome<P::Move>, Halt> {
        // The states of the last length that a wider perimeter would have put off.
        let mut saveable = 0;
        for length in bound..=limits.max_moves {
            stats.depth = stats.depth.max(length.saturating_sub(1));
            while self.perimeter.radius() < length && self.should_widen(space, saveable) {
                let used_forwards = self.bytes() - self.perimeter.bytes();
                let memory = limits.memory.saturating_sub(used_forwards);
                self.perimeter.grow(space, limits.after(*stats).memory(memory))?;
                let frontier = self.perimeter.frontier(space);
                if frontier == 0 {
                    return Ok(Outcome::Impossible);
                }
                saveable = saveable.saturating_sub(frontier);
            }
            self.expand_due(space, length, limits, stats)?;

            let depth = (length - self.perimeter.radius()) as usize;
            let mut meetings = self.layers.get(depth).cloned().unwrap_or_default();
            saveable = meetings.len();
            self.perimeter.retain_inside(space, &mut meetings);
            if !meetings.is_empty() {
                self.layers[depth] = meetings;
                self.keep_only_shortest_paths(space, depth, limits)?;
                return Ok(Outcome::Solved(self.first_path(space, depth)));
            }
            if self.due.iter().all(Vec::is_empty) {
                stats.reachable = self.nothing_pruned.then_some(self.expanded);
                return Ok(Outcome::Impossible);
            }
            self.due.rotate_left(1);
        }
        Ok(Outcome::OverLimit)
    }

    /// The memory that it has in use.
    pub(crate) fn bytes(&self) -> usize {
        let waiting: usize = self.due.iter().map(Vec::len).sum();
        let lists = (waiting + HEADROOM) * size_of::<Entry<S>>() + self.expanded * size_of::<S>();
        SLACK * lists + self.seen.bytes() + self.perimeter.bytes()
    }

    fn begin(&mut self, space: &impl Reversible<State = S>, limits: Limits) -> Result<(), Halt> {
        self.due.iter_mut().for_each(Vec::clear);
        self.layers.iter_mut().for_each(Vec::clear);
        self.expanded = 0;
        self.next_poll = STATES_PER_POLL;
        self.nothing_pruned = true;
        self.perimeter.clear();
        push(&mut self.due, 0, Entry { state: space.start(), depth: 0 })?;
        self.seen.clear(space, limits.memory)?;
        self.require_memory(limits)
    }

    /// Whether to add a layer backwards. That is worth it if it costs less than the `saveable` states,
    /// or if the perimeter has had less than its share of the work.
    fn should_widen(&self, space: &impl Reversible, saveable: usize) -> bool {
        let cost = self.perimeter.frontier(space);
        let forward_work_needed = match self.perimeter.len().checked_sub(space.goals().len()) {
            Some(found_backwards) => (found_backwards + cost) * FORWARD_WORK_PER_BACKWARD,
            None => cost * FORWARD_WORK_BEFORE_FIRST_LAYER,
        };
        cost <= saveable || forward_work_needed <= self.expanded
    }

    /// Expands all that is due at `length`, a batch at a time.
    fn expand_due(
        &mut self,
        space: &impl Reversible<State = S>,
        length: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<(), Halt> {
        let radius = self.perimeter.radius();
        let deepest = length - radius;
        // Taken out, the two buffers can be read while the rest of `self` changes.
        let mut batch = std::mem::take(&mut self.batch);
        let mut children = std::mem::take(&mut self.children);
        while !self.due[0].is_empty() {
            let batch_start = self.due[0].len().saturating_sub(BATCH);
            batch.clear();
            batch.extend(self.due[0].drain(batch_start..));
            // The radius may have grown since these were put here, and then they are due later.
            for entry in batch.extract_if(.., |entry| entry.depth > deepest) {
                push(&mut self.due, entry.depth - deepest, entry)?;
            }
            self.seen.keep_new(space, &mut batch, |entry| entry.state)?;
            self.expanded += batch.len();

            children.clear();
            for &Entry { state, depth } in &batch {
                push(&mut self.layers, depth, state)?;
                space
                    .successors(state, |_, state| children.push(Entry { state, depth: depth + 1 }));
            }
            self.seen.retain_unseen(space, &mut children, |entry| entry.state);
            for &child in &children {
                let Some(bound) = space.lower_bound(child.state) else {
                    self.nothing_pruned = false;
                    continue;
                };
                let due_at = child.depth + bound.max(radius);
                push(&mut self.due, due_at.saturating_sub(length), child)?;
            }

            if self.expanded >= self.next_poll {
                self.next_poll += STATES_PER_POLL;
                self.update_stats(limits, stats);
                self.require_memory(limits)?;
                limits.check(*stats)?;
            }
        }
        self.batch = batch;
        self.children = children;
        Ok(())
    }

    fn update_stats(&self, limits: Limits, stats: &mut Stats) {
        stats.states = limits.so_far.states + (self.expanded + self.perimeter.len()) as u64;
        stats.bytes = stats.bytes.max(limits.tables + self.bytes().min(limits.memory));
    }

    fn require_memory(&self, limits: Limits) -> Result<(), Halt> {
        (self.bytes() <= limits.memory).then_some(()).ok_or(Halt::OutOfMemory)
    }

    /// The layer at `depth` holds only the states that meet the perimeter. Going back from there, each
    /// layer is cut down to the states that lead into the next.
    fn keep_only_shortest_paths(
        &mut self,
        space: &impl Reversible<State = S>,
        depth: usize,
        limits: Limits,
    ) -> Result<(), Halt> {
        let mut predecessors = Vec::new();
        self.seen.clear(space, limits.memory)?;
        for later in (1..=depth).rev() {
            predecessors.clear();
            for &state in &self.layers[later] {
                space.predecessors(state, |state| predecessors.push(state));
            }
            self.seen.keep_new(space, &mut predecessors, |state| state)?;
            self.seen.retain_seen(space, &mut self.layers[later - 1]);
        }
        Ok(())
    }

    /// Only shortest solutions are left in the layers, so the first move that stays in them is right.
    fn first_path<P: Reversible<State = S>>(&self, space: &P, depth: usize) -> Vec<P::Move> {
        let forward_layers = self.layers[1..=depth].iter().map(Vec::as_slice);
        let mut state = space.start();
        let mut choices = Vec::new();
        let mut path = Vec::new();
        for layer in forward_layers.chain(self.perimeter.inner_layers()) {
            space.successors(state, |step, next| choices.push((step, next)));
            let found = choices.drain(..).find(|(_, next)| layer.contains(next));
            let (step, next) = found.expect("each state that is left leads into the next layer");
            path.push(step);
            state = next;
        }
        path
    }
}

/// Adds `item` to the list of this `number`. If there is no memory for that, the search halts.
#[inline]
fn push<T>(lists: &mut Vec<Vec<T>>, number: u32, item: T) -> Result<(), Halt> {
    match lists.get_mut(number as usize) {
        Some(list) if list.len() < list.capacity() => list.push(item),
        _ => grow(lists, number as usize)?.push(item),
    }
    Ok(())
}

#[cold]
fn grow<T>(lists: &mut Vec<Vec<T>>, number: usize) -> Result<&mut Vec<T>, Halt> {
    lists.resize_with(lists.len().max(number + 1), Vec::new);
    lists[number].try_reserve(1)?;
    Ok(&mut lists[number])
}

impl<S> Default for TwoEnded<S> {
    fn default() -> Self {
        Self {
            due: Vec::new(),
            layers: Vec::new(),
            expanded: 0,
            next_poll: 0,
            nothing_pruned: true,
            seen: StateSet::default(),
            perimeter: Perimeter::default(),
            batch: Vec::new(),
            children: Vec::new(),
        }
    }
}
