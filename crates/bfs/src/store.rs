//! The states of one pass: a single vector that is both the queue and the table of parents, and
//! a visited set beside it.

use std::hash::{BuildHasher, Hash};

use bitvec::vec::BitVec;
use foldhash::fast::FixedState;

use crate::Space;

/// Past this, clearing and faulting in a bit for every state costs more than hashing.
const MAX_DENSE_BYTES: usize = 4 << 20;
const MIN_CAPACITY: usize = 256;
const MAX_CAPACITY: usize = u32::MAX as usize / SLOTS_PER_NODE;
const SLOTS_PER_NODE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<S> {
    pub(crate) state: S,
    pub(crate) parent: u32,
}

pub(crate) struct OutOfMemory;

#[derive(Debug)]
pub(crate) struct Store<S> {
    pub(crate) nodes: Vec<Node<S>>,
    /// The dense visited set: a bit for each index. Empty if the set is hashed.
    bits: BitVec<usize>,
    /// The hashed visited set, probed linearly. A slot is 0, or a node's number from 1 in its low
    /// bits and part of the hash in the rest, so that most mismatches never touch `nodes`.
    slots: Vec<u32>,
    /// How many nodes may be stored before the tables grow.
    capacity: usize,
    budget: usize,
}

impl<S: Copy + Eq + Hash> Store<S> {
    /// Empties the store for a pass over `space`, keeping the allocations that suit it.
    pub(crate) fn reset(&mut self, space: &impl Space<State = S>, budget: usize) {
        let dense = space.index_count().filter(|bits| bits / 8 <= MAX_DENSE_BYTES.min(budget / 4));
        if self.bytes() > budget / 8 {
            *self = Self::default();
        }
        self.budget = budget;
        self.nodes.clear();
        self.slots.clear();
        self.bits.clear();
        self.bits.resize(dense.unwrap_or(0), false);
        self.capacity = if dense.is_some() { self.nodes.capacity() } else { 0 };
    }

    pub(crate) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<S>>()
            + self.slots.capacity() * 4
            + self.bits.capacity() / 8
    }

    /// Appends the nodes of `batch` whose states are new, in order.
    #[inline]
    pub(crate) fn admit(
        &mut self,
        space: &impl Space<State = S>,
        batch: &mut [Node<S>],
    ) -> Result<(), OutOfMemory> {
        if self.nodes.len() + batch.len() > self.capacity {
            self.grow(self.nodes.len() + batch.len())?;
        }
        if self.bits.is_empty() {
            self.admit_hashed(batch);
            return Ok(());
        }
        // Whether a state is new is a coin toss, so this loop has no branch on it.
        let words = self.bits.as_raw_mut_slice();
        let mut kept = 0;
        for at in 0..batch.len() {
            let node = batch[at];
            let index = space.index(node.state);
            let (word, bit) = (index / usize::BITS as usize, 1 << (index % usize::BITS as usize));
            batch[kept] = node;
            kept += usize::from(words[word] & bit == 0);
            words[word] |= bit;
        }
        self.nodes.extend_from_slice(&batch[..kept]);
        Ok(())
    }

    fn admit_hashed(&mut self, batch: &[Node<S>]) {
        // Touching every slot first lets the cache misses overlap.
        std::hint::black_box(
            batch.iter().fold(0, |sum, node| sum ^ self.slots[self.home(node.state).0]),
        );
        let numbers = self.number_mask();
        for node in batch {
            let is_same = |number: u32| self.nodes[number as usize - 1].state == node.state;
            if let Some((slot, tag)) = self.vacancy(node.state, numbers, is_same) {
                self.nodes.push(*node);
                self.slots[slot] = tag | self.nodes.len() as u32;
            }
        }
    }

    /// The free slot and the tag for `state`, or `None` if it is stored already.
    fn vacancy(
        &self,
        state: S,
        numbers: u32,
        is_same: impl Fn(u32) -> bool,
    ) -> Option<(usize, u32)> {
        let (mut slot, hash) = self.home(state);
        let tag = hash & !numbers;
        while let entry @ 1.. = self.slots[slot] {
            if entry & !numbers == tag && is_same(entry & numbers) {
                return None;
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        Some((slot, tag))
    }

    fn home(&self, state: S) -> (usize, u32) {
        let hash = FixedState::default().hash_one(state);
        ((((hash >> 32) * self.slots.len() as u64) >> 32) as usize, hash as u32)
    }

    fn number_mask(&self) -> u32 {
        u32::MAX >> (self.capacity as u32).leading_zeros()
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), OutOfMemory> {
        let slots_per_node = if self.bits.is_empty() { SLOTS_PER_NODE } else { 0 };
        let room = self.budget.saturating_sub(self.bits.capacity() / 8);
        let most = (room / (size_of::<Node<S>>() + 4 * slots_per_node)).min(MAX_CAPACITY);
        let mut capacity = (needed * 3).max(MIN_CAPACITY);
        // A last step that is nearly a copy of the one before would not fit beside it.
        if capacity > most / 3 {
            capacity = most;
        }
        if capacity > self.nodes.capacity() {
            // The slots are rebuilt below. Their room holds the old nodes while those are moved.
            self.slots = Vec::new();
            capacity =
                capacity.min((room / size_of::<Node<S>>()).saturating_sub(self.nodes.capacity()));
        }
        if capacity < needed {
            return Err(OutOfMemory);
        }
        self.slots.clear();
        self.nodes.try_reserve_exact(capacity - self.nodes.len()).map_err(|_| OutOfMemory)?;
        self.slots.try_reserve_exact(capacity * slots_per_node).map_err(|_| OutOfMemory)?;
        self.slots.resize(capacity * slots_per_node, 0);
        self.capacity = capacity;
        if slots_per_node > 0 {
            let numbers = self.number_mask();
            for (number, node) in (1..).zip(&self.nodes) {
                if let Some((slot, tag)) = self.vacancy(node.state, numbers, |_| false) {
                    self.slots[slot] = tag | number;
                }
            }
        }
        Ok(())
    }
}

impl<S> Default for Store<S> {
    fn default() -> Self {
        Self { nodes: Vec::new(), bits: BitVec::new(), slots: Vec::new(), capacity: 0, budget: 0 }
    }
}
