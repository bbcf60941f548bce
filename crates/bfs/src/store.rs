//! The states of one pass, within one budget: a queue, a visited set and the parent links.

use std::hash::Hash;

use crate::{
    Halt, Space,
    capacity::{bytes_per_state, capacity},
    hashed::Hashed,
    memory::release,
    paged::Paged,
    parents::ParentLinks,
};

/// The states whose successors are looked up together, so that their cache misses overlap.
pub(crate) const BATCH: usize = 64;
/// Tables are kept for the next pass only while they take at most 1/16 of the budget.
pub(crate) const KEPT_DIVISOR: usize = 16;

/// A successor, with its rank among its parent's times [`BATCH`], plus that parent's place in its
/// batch.
type Child<S> = (S, u32);

/// How a pass tells the states that it has reached before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visited {
    /// By a bit for each of this many numbers.
    Paged(usize),
    Hashed,
    /// It hashes only the layer that it is making, and may meet older states again. That costs
    /// little where a tight limit leaves no moves to spare.
    LastLayer,
}

#[derive(Debug)]
pub(crate) struct Store<S> {
    pub(crate) visited: Visited,
    /// The newest states. A hashed set refers to them by their places here.
    states: Vec<S>,
    /// With [`Visited::LastLayer`], the layer before those.
    parents: Vec<S>,
    pub(crate) links: ParentLinks,
    paged: Paged,
    hashed: Hashed,
    /// How many states the hashed set has room for, and how many it is expected to get.
    capacity: usize,
    expected: usize,
    children: Vec<Child<S>>,
    budget: usize,
    /// The most bytes of this pass, and of any since the tables were last released.
    bytes: usize,
    bytes_held: usize,
}

impl<S: Copy + Eq + Hash> Store<S> {
    /// Prepares for another puzzle.
    pub(crate) fn reset(&mut self, space: &impl Space<State = S>, budget: usize) {
        let is_usable = |&count: &usize| {
            space.index(space.start()) < count && Paged::fixed_bytes(count) <= budget
        };
        self.visited =
            space.index_count().filter(is_usable).map_or(Visited::Hashed, Visited::Paged);
        self.budget = budget;
        self.states.clear();
    }

    /// Begins another pass, with the start alone.
    pub(crate) fn begin(&mut self, space: &impl Space<State = S>) -> Result<(), Halt> {
        self.expected = if self.visited == Visited::Hashed { self.states.len() } else { 0 };
        self.capacity = 0;
        self.bytes = 0;
        if self.bytes_held > self.budget / KEPT_DIVISOR {
            release(&mut self.states);
            release(&mut self.parents);
            self.links = ParentLinks::default();
            self.paged = Paged::default();
            self.hashed = Hashed::default();
            self.bytes_held = 0;
        }
        self.states.clear();
        self.parents.clear();
        self.links.clear();
        if let Visited::Paged(indices) = self.visited {
            self.paged.clear(indices)?;
            self.paged.insert(space.index(space.start()));
        }
        self.children.resize(self.children.len().max(BATCH * 4), (space.start(), 0));
        self.children[0] = (space.start(), 0);
        self.append(1, 0)
    }

    /// Is told that the newest `count` states are a whole layer, which is expanded next.
    #[inline]
    pub(crate) fn begin_layer(&mut self, count: usize) {
        let older = self.states.len() - count;
        match self.visited {
            // Each state is moved at most once, on average.
            Visited::Paged(_) if older > count.max(BATCH * 8) => _ = self.states.drain(..older),
            Visited::LastLayer => {
                std::mem::swap(&mut self.states, &mut self.parents);
                self.states.clear();
                self.expected = count;
                self.capacity = 0;
            }
            _ => {}
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    /// The states from the one numbered `number` on, none of which may have been expanded.
    pub(crate) fn since(&self, number: usize) -> &[S] {
        &self.states[self.states.len() + number - self.len()..]
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes.min(self.budget)
    }

    pub(crate) fn contains(&self, space: &impl Space<State = S>, state: S) -> bool {
        match self.visited {
            Visited::Paged(_) => self.paged.contains(space.index(state)),
            _ => self.hashed.contains(&self.states, &state),
        }
    }

    /// Appends those successors of `count` states from the one numbered `head` that are new and
    /// `wanted`, in order, for as long as there is room.
    #[inline]
    pub(crate) fn expand(
        &mut self,
        space: &impl Space<State = S>,
        (head, count): (usize, usize),
        mut wanted: impl FnMut(S) -> bool,
    ) -> Result<(), Halt> {
        let from_end = self.len() - head;
        let Self { visited, states, parents, children, paged, .. } = self;
        let parents = match from_end.checked_sub(states.len()) {
            Some(from_end @ 1..) => &parents[parents.len() - from_end..][..count],
            _ => &states[states.len() - from_end..][..count],
        };
        // The cheaper test goes first: the paged set, then the bound, then the hashed set.
        let made = if let Visited::Paged(_) = visited {
            paged.reserve(count * 4)?;
            collect(space, parents, children, |state| paged.insert(space.index(state)))
        } else {
            collect(space, parents, children, |_| true)
        };
        let children = &mut children[..made];
        let mut kept = 0;
        for at in 0..made {
            let child = children[at];
            children[kept] = child;
            kept += usize::from(wanted(child.0));
        }
        self.append(kept, head)
    }

    /// Stores the first `count` children, or those of them that the hashed set lacks.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "measured: most layers of a small search are tiny")]
    fn append(&mut self, count: usize, head: usize) -> Result<(), Halt> {
        let tables = if let Visited::Paged(indices) = self.visited {
            self.states.try_reserve(count)?;
            self.states.extend(self.children[..count].iter().map(|child| child.0));
            self.links.extend(self.children[..count].iter().map(|child| link(child, head)))?;
            Paged::fixed_bytes(indices) + self.paged.page_bytes() + size_of_val(&self.states[..])
        } else {
            self.append_new(count, head)?;
            self.capacity * (bytes_per_state::<S>() - 1) + size_of_val(&self.parents[..])
        };
        self.note(tables + self.len() + self.links.wide_bytes());
        if self.bytes > self.budget { Err(Halt::OutOfMemory) } else { Ok(()) }
    }

    fn append_new(&mut self, count: usize, head: usize) -> Result<(), Halt> {
        self.make_room(self.states.len() + count)?;
        // Near the end of the budget a batch goes in by parts, since few of it may be new.
        let mut rest = &mut self.children[..count];
        while !rest.is_empty() {
            let part = rest.split_off_mut(..rest.len().min(self.capacity - self.states.len()));
            let part = part.filter(|part| !part.is_empty()).ok_or(Halt::OutOfMemory)?;
            let new = self.hashed.keep_new(&mut self.states, part);
            self.links.extend(part[..new].iter().map(|child| link(child, head)))?;
        }
        Ok(())
    }

    /// Makes the hashed set large enough for `needed` states, or for as many as fit.
    fn make_room(&mut self, needed: usize) -> Result<(), Halt> {
        let older = self.len() - self.states.len() + size_of_val(&self.parents[..]);
        let wanted = || capacity::<S>(needed.max(self.expected), self.budget.saturating_sub(older));
        let Some(capacity) =
            (needed > self.capacity).then(wanted).filter(|&new| new > self.capacity)
        else {
            return Ok(());
        };
        self.note(older + capacity * bytes_per_state::<S>());
        if self.bytes_held > self.budget / 2 {
            // The set is rebuilt below. Its room holds the old states while they are moved.
            self.hashed = Hashed::default();
        }
        self.states.try_reserve_exact(capacity - self.states.len())?;
        self.hashed.rebuild(capacity, &self.states)?;
        self.capacity = capacity;
        Ok(())
    }

    fn note(&mut self, bytes: usize) {
        self.bytes = self.bytes.max(bytes);
        self.bytes_held = self.bytes_held.max(bytes);
    }
}

/// Writes those successors of `parents` that are `new` to the front of `children`, and counts them.
#[inline]
fn collect<P: Space>(
    space: &P,
    parents: &[P::State],
    children: &mut Vec<Child<P::State>>,
    mut new: impl FnMut(P::State) -> bool,
) -> usize {
    let mut made = 0;
    for (mut link, &parent) in (0..).zip(parents) {
        // Whether a state is new is a coin toss, so it is written in any case: no branch to miss.
        space.successors(
            parent,
            #[inline(always)]
            |_, state| {
                match children.get_mut(made) {
                    Some(child) => *child = (state, link),
                    None => overflow(children, (state, link)),
                }
                made += usize::from(new(state));
                link += BATCH as u32;
            },
        );
    }
    made
}

/// The parent's number and the rank of a child of the batch that starts at `head`.
fn link<S>(&(_, link): &Child<S>, head: usize) -> (usize, u32) {
    (head + link as usize % BATCH, link / BATCH as u32)
}

#[cold]
fn overflow<T>(items: &mut Vec<T>, item: T) {
    items.push(item);
}

impl<S> Default for Store<S> {
    fn default() -> Self {
        Self {
            visited: Visited::Hashed,
            states: Vec::new(),
            parents: Vec::new(),
            links: ParentLinks::default(),
            paged: Paged::default(),
            hashed: Hashed::default(),
            capacity: 0,
            expected: 0,
            children: Vec::new(),
            budget: 0,
            bytes: 0,
            bytes_held: 0,
        }
    }
}

impl<S> Drop for Store<S> {
    fn drop(&mut self) {
        release(&mut self.states);
        release(&mut self.parents);
    }
}
