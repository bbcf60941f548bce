//! A set of states that only grows: paged bits if the space numbers its states, and else a hash set.

use std::hash::Hash;

use foldhash::HashSet;

use crate::{Halt, Space, paged::Paged};

#[derive(Debug)]
pub(crate) struct StateSet<S> {
    paged: Paged,
    hashed: Option<HashSet<S>>,
}

impl<S: Copy + Eq + Hash> StateSet<S> {
    /// Empties it. It may take this many `bytes` at once.
    pub(crate) fn clear(
        &mut self,
        space: &impl Space<State = S>,
        bytes: usize,
    ) -> Result<(), Halt> {
        let count = space.index_count().filter(|&count| space.index(space.start()) < count);
        self.hashed = count.is_none().then(HashSet::default);
        if Paged::fixed_bytes(count.unwrap_or(0)) > bytes {
            return Err(Halt::OutOfMemory);
        }
        self.paged.clear(count.unwrap_or(0))
    }

    pub(crate) fn bytes(&self) -> usize {
        // While a hash set grows, it has up to four slots for each state.
        self.hashed.as_ref().map_or(self.paged.bytes(), |set| 4 * (size_of::<S>() + 1) * set.len())
    }

    /// Keeps those of `states` that are in it.
    #[inline]
    pub(crate) fn retain_seen(&self, space: &impl Space<State = S>, states: &mut Vec<S>) {
        match &self.hashed {
            Some(set) => retain(states, |state| set.contains(&state)),
            None => retain(states, |state| self.paged.contains(space.index(state))),
        }
    }

    /// Keeps those of `items` whose states are not in it.
    #[inline]
    pub(crate) fn retain_unseen<T: Copy>(
        &self,
        space: &impl Space<State = S>,
        items: &mut Vec<T>,
        state: impl Fn(T) -> S,
    ) {
        match &self.hashed {
            Some(set) => retain(items, |item| !set.contains(&state(item))),
            None => retain(items, |item| !self.paged.contains(space.index(state(item)))),
        }
    }

    /// Adds the states of `items`, and keeps only the items whose states were new.
    #[inline]
    pub(crate) fn keep_new<T: Copy>(
        &mut self,
        space: &impl Space<State = S>,
        items: &mut Vec<T>,
        state: impl Fn(T) -> S,
    ) -> Result<(), Halt> {
        if let Some(set) = &mut self.hashed {
            set.try_reserve(items.len())?;
            retain(items, |item| set.insert(state(item)));
        } else {
            self.paged.reserve(items.len())?;
            retain(items, |item| self.paged.insert(space.index(state(item))));
        }
        Ok(())
    }
}

/// Whether an item is kept is a coin toss, so it is written in any case: no branch to miss.
#[inline]
fn retain<T: Copy>(items: &mut Vec<T>, mut is_kept: impl FnMut(T) -> bool) {
    let all = &mut items[..];
    let mut kept = 0;
    for at in 0..all.len() {
        let item = all[at];
        all[kept] = item;
        kept += usize::from(is_kept(item));
    }
    items.truncate(kept);
}

impl<S> Default for StateSet<S> {
    fn default() -> Self {
        Self { paged: Paged::default(), hashed: None }
    }
}
