//! The visited set of any puzzle: an open-addressed table of the numbers of the stored states. It
//! can be rebuilt from those, so it is never copied.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use crate::{
    Halt,
    memory::{refill, release},
};

/// States that are hashed before any of them is inserted.
const CHUNK: usize = 32;

/// A slot is 0, or a state's number from 1 in its low bits and part of its hash in the rest, so
/// most mismatches never touch the states.
#[derive(Debug, Default)]
pub(crate) struct Hashed {
    slots: Vec<u32>,
    number_mask: u32,
}

/// The first slot to try for a state, and the part of its hash that a slot holds.
#[derive(Clone, Copy, Default)]
struct Home {
    slot: u32,
    tag: u32,
}

impl Hashed {
    const SLOTS_PER_STATE: usize = 2;
    pub(crate) const BYTES_PER_STATE: usize = Self::SLOTS_PER_STATE * size_of::<u32>();
    pub(crate) const MAX_STATES: usize = u32::MAX as usize / Self::SLOTS_PER_STATE;

    pub(crate) fn rebuild<S: Copy + Hash>(
        &mut self,
        capacity: usize,
        states: &[S],
    ) -> Result<(), Halt> {
        refill(&mut self.slots, capacity * Self::SLOTS_PER_STATE, 0)?;
        self.number_mask = u32::MAX >> (capacity as u32).leading_zeros();
        for (first, chunk) in (1..).step_by(CHUNK).zip(states.chunks(CHUNK)) {
            for (number, home) in (first..).zip(self.homes(chunk.iter())).take(chunk.len()) {
                self.insert(home, number, |_| false);
            }
        }
        Ok(())
    }

    pub(crate) fn contains<S: Eq + Hash>(&self, states: &[S], state: &S) -> bool {
        self.vacancy(self.home(state), |number| states[number as usize - 1] == *state).is_none()
    }

    /// Appends to `states` those of `batch` that it lacks, moves their items to the front, and
    /// counts them.
    #[inline]
    pub(crate) fn keep_new<S: Copy + Eq + Hash, T: Copy>(
        &mut self,
        states: &mut Vec<S>,
        batch: &mut [(S, T)],
    ) -> usize {
        let mut kept = 0;
        for first in (0..batch.len()).step_by(CHUNK) {
            let end = batch.len().min(first + CHUNK);
            for (at, home) in
                (first..end).zip(self.homes(batch[first..end].iter().map(|item| &item.0)))
            {
                let item = batch[at];
                if self.insert(home, states.len() as u32 + 1, |number| {
                    states[number as usize - 1] == item.0
                }) {
                    states.push(item.0);
                    batch[kept] = item;
                    kept += 1;
                }
            }
        }
        kept
    }

    #[inline]
    fn insert(&mut self, home: Home, number: u32, is_same: impl Fn(u32) -> bool) -> bool {
        self.vacancy(home, is_same).map(|slot| self.slots[slot] = home.tag | number).is_some()
    }

    /// The first free slot from `home` on, unless a state that `is_same` comes before it.
    #[inline]
    fn vacancy(&self, Home { slot, tag }: Home, is_same: impl Fn(u32) -> bool) -> Option<usize> {
        let mut slot = slot as usize;
        while let entry @ 1.. = self.slots[slot] {
            if entry & !self.number_mask == tag && is_same(entry & self.number_mask) {
                return None;
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        Some(slot)
    }

    #[inline]
    fn home(&self, state: &impl Hash) -> Home {
        let hash = FixedState::default().hash_one(state);
        let slot = (((hash >> 32) * self.slots.len() as u64) >> 32) as u32;
        Home { slot, tag: hash as u32 & !self.number_mask }
    }

    #[inline]
    fn homes<'a, S: Hash + 'a>(&self, chunk: impl Iterator<Item = &'a S>) -> [Home; CHUNK] {
        let mut homes = [Home::default(); CHUNK];
        let mut touched = 0;
        for (home, state) in homes.iter_mut().zip(chunk) {
            *home = self.home(state);
            // Reading each slot now, with no branch on it, lets the cache misses overlap.
            touched ^= self.slots[home.slot as usize];
        }
        std::hint::black_box(touched);
        homes
    }
}

impl Drop for Hashed {
    fn drop(&mut self) {
        release(&mut self.slots);
    }
}
