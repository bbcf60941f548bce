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

/// Even where it saves nothing, the perimeter gets this part of the work, since it may run out of states.
const BACKWARD_DIVISOR: usize = 8;
const STATES_PER_POLL: usize = 2048;
/// Room for what the lists and the sets can gain between two polls, in entries.
const HEADROOM: usize = 16 * STATES_PER_POLL;
/// Growing lists have up to this many times the room that they use.
const SLACK: usize = 2;

/// A state and its depth.
type Entry<S> = (S, u32);

/// The tables of a search, which are kept for the next.
#[derive(Debug)]
pub(crate) struct TwoEnded<S> {
    /// What is due at the present length, at one more, and so on. A state can be in several.
    due: Vec<Vec<Entry<S>>>,
    /// The expanded states of each depth.
    layers: Vec<Vec<S>>,
    expanded: usize,
    next_poll: usize,
    /// Whether the bound has ruled out no state altogether.
    is_whole: bool,
    seen: StateSet<S>,
    perimeter: Perimeter<S>,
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
        let end =
            self.begin(space, limits).and_then(|()| self.lengthen(space, bound, limits, stats));
        self.count(limits, stats);
        end
    }

    /// Tries each length from `bound` on.
    fn lengthen<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        bound: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<Outcome<P::Move>, Halt> {
        let mut saveable = 0;
        for length in bound..=limits.max_moves {
            stats.depth = stats.depth.max(length.saturating_sub(1));
            while self.perimeter.radius() < length && self.is_backward_due(space, saveable) {
                let memory = limits.memory.saturating_sub(self.bytes() - self.perimeter.bytes());
                self.perimeter.grow(space, limits.after(*stats).memory(memory))?;
                if self.perimeter.frontier(space) == 0 {
                    return Ok(Outcome::Impossible);
                }
                saveable = saveable.saturating_sub(self.perimeter.frontier(space));
            }
            saveable = self.expand_due(space, length, limits, stats)?;
            let depth = (length - self.perimeter.radius()) as usize;
            let mut meetings = self.layers.get(depth).cloned().unwrap_or_default();
            self.perimeter.sift(space, &mut meetings);
            if !meetings.is_empty() {
                self.layers[depth] = meetings;
                return self.first_path(space, depth, limits).map(Outcome::Solved);
            } else if self.due.iter().all(Vec::is_empty) {
                stats.reachable = self.is_whole.then_some(self.expanded);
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
        (self.expanded, self.next_poll, self.is_whole) = (0, STATES_PER_POLL, true);
        self.perimeter.clear();
        push(&mut self.due, 0, (space.start(), 0))?;
        self.seen.clear(space, limits.memory)?;
        self.fits(limits)
    }

    /// Whether to add a layer backwards, which would have put off `saveable` states at the last length.
    fn is_backward_due(&self, space: &impl Reversible, saveable: usize) -> bool {
        let frontier = self.perimeter.frontier(space);
        // The first layer comes sooner, since it alone often shows that no goal can be reached.
        let found = self.perimeter.len().checked_sub(space.goals().len());
        let share = found.map_or(2 * frontier, |found| (found + frontier) * BACKWARD_DIVISOR);
        frontier <= saveable || share <= self.expanded
    }

    /// Expands all that is due at `length`. Returns how many of those states the radius alone had bounded.
    fn expand_due(
        &mut self,
        space: &impl Reversible<State = S>,
        length: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<usize, Halt> {
        let radius = self.perimeter.radius();
        let deepest = length - radius;
        let (mut batch, mut children) =
            (std::mem::take(&mut self.batch), std::mem::take(&mut self.children));
        while let count @ 1.. = self.due[0].len() {
            batch.clear();
            batch.extend(self.due[0].drain(count.saturating_sub(BATCH)..));
            // The radius may have grown since these were put here.
            for entry in batch.extract_if(.., |&mut (_, depth)| depth > deepest) {
                push(&mut self.due, entry.1 - deepest, entry)?;
            }
            self.seen.keep_new(space, &mut batch, |entry| entry.0)?;
            self.expanded += batch.len();
            children.clear();
            for &(state, depth) in &batch {
                push(&mut self.layers, depth, state)?;
                space.successors(state, |_, next| children.push((next, depth + 1)));
            }
            self.seen.sift(space, &mut children, |entry| entry.0, false);
            for &entry @ (state, depth) in &children {
                match space.lower_bound(state).map(|bound| depth + bound.max(radius)) {
                    Some(due) => push(&mut self.due, due.saturating_sub(length), entry)?,
                    None => self.is_whole = false,
                }
            }
            if self.expanded >= self.next_poll {
                self.next_poll += STATES_PER_POLL;
                self.count(limits, stats);
                self.fits(limits).and_then(|()| limits.check(*stats))?;
            }
        }
        (self.batch, self.children) = (batch, children);
        Ok(self.layers.get(deepest as usize).map_or(0, Vec::len))
    }

    fn count(&self, limits: Limits, stats: &mut Stats) {
        stats.states = limits.so_far.states + (self.expanded + self.perimeter.len()) as u64;
        stats.bytes = stats.bytes.max(limits.tables + self.bytes().min(limits.memory));
    }

    fn fits(&self, limits: Limits) -> Result<(), Halt> {
        (self.bytes() <= limits.memory).then_some(()).ok_or(Halt::OutOfMemory)
    }

    /// The layer at `depth` holds only the meetings. Going back from it, each layer is cut down to what
    /// leads into the next. Then only shortest solutions are left, and the first move that stays among
    /// them is right.
    fn first_path<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        depth: usize,
        limits: Limits,
    ) -> Result<Vec<P::Move>, Halt> {
        let mut earlier = Vec::new();
        self.seen.clear(space, limits.memory)?;
        for later in (1..=depth).rev() {
            earlier.clear();
            for &state in &self.layers[later] {
                space.predecessors(state, |state| earlier.push(state));
            }
            self.seen.keep_new(space, &mut earlier, |state| state)?;
            self.seen.sift(space, &mut self.layers[later - 1], |state| state, true);
        }
        let (mut state, mut choices) = (space.start(), Vec::new());
        let step = |layer: &[S]| {
            space.successors(state, |step, next| choices.push((step, next)));
            let found = choices.drain(..).find(|(_, next)| layer.contains(next));
            let (step, next) = found.expect("each state that is left leads into the next layer");
            state = next;
            step
        };
        let layers = self.layers[1..=depth].iter().map(Vec::as_slice);
        Ok(layers.chain(self.perimeter.inner_layers()).map(step).collect())
    }
}

/// Adds `item` to the list of this `number`.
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
        let (due, layers, expanded, seen, perimeter, batch, children) = Default::default();
        Self {
            due,
            layers,
            expanded,
            next_poll: 0,
            is_whole: true,
            seen,
            perimeter,
            batch,
            children,
        }
    }
}
