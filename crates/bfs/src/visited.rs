//! The two visited sets. Both can be rebuilt from the stored nodes, so neither is ever copied.

use std::hash::{BuildHasher, Hash};

use bitvec::vec::BitVec;
use foldhash::fast::FixedState;

use crate::{
    Space,
    store::{Node, OutOfMemory},
};

/// A bit for each state that the puzzle can number.
#[derive(Debug, Default)]
pub(crate) struct Dense(BitVec<usize>);

/// An open-addressed table of node numbers.
///
/// A slot is 0, or a node's number from 1 in its low bits and part of its hash in the rest, so
/// most mismatches never touch the nodes.
#[derive(Debug, Default)]
pub(crate) struct Hashed {
    slots: Vec<u32>,
    number_mask: u32,
}

impl Dense {
    pub(crate) fn bytes_for(indices: usize) -> usize {
        indices.div_ceil(usize::BITS as usize) * size_of::<usize>()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.capacity() / 8
    }

    pub(crate) fn rebuild(
        &mut self,
        indices: usize,
        seen: impl Iterator<Item = usize>,
    ) -> Result<(), OutOfMemory> {
        let words = std::mem::take(&mut self.0).into_vec();
        self.0 = BitVec::from_vec(zeroed(words, indices.div_ceil(usize::BITS as usize))?);
        seen.for_each(|index| self.0.set(index, true));
        Ok(())
    }

    /// Marks every state of `batch`, and returns the nodes whose states were not marked before.
    #[inline]
    pub(crate) fn keep_new<'a, P: Space>(
        &mut self,
        space: &P,
        batch: &'a mut [Node<P::State>],
    ) -> &'a mut [Node<P::State>] {
        // Whether a state is new is a coin toss, so this loop has no branch on it.
        let words = self.0.as_raw_mut_slice();
        let mut kept = 0;
        for at in 0..batch.len() {
            let node = batch[at];
            let index = space.index(node.state);
            let (word, bit) = (index / usize::BITS as usize, 1 << (index % usize::BITS as usize));
            batch[kept] = node;
            kept += usize::from(words[word] & bit == 0);
            words[word] |= bit;
        }
        &mut batch[..kept]
    }
}

impl Hashed {
    const SLOTS_PER_NODE: usize = 2;
    pub(crate) const BYTES_PER_NODE: usize = Self::SLOTS_PER_NODE * size_of::<u32>();
    pub(crate) const MAX_NODES: usize = u32::MAX as usize / Self::SLOTS_PER_NODE;

    pub(crate) fn bytes(&self) -> usize {
        self.slots.capacity() * size_of::<u32>()
    }

    pub(crate) fn rebuild<S: Copy + Hash>(
        &mut self,
        capacity: usize,
        nodes: &[Node<S>],
    ) -> Result<(), OutOfMemory> {
        self.slots = zeroed(std::mem::take(&mut self.slots), capacity * Self::SLOTS_PER_NODE)?;
        self.number_mask = u32::MAX >> (capacity as u32).leading_zeros();
        for (number, node) in (1..).zip(nodes) {
            self.insert(self.home(node.state), number, |_| false);
        }
        Ok(())
    }

    /// Appends to `nodes` those of `batch` whose states it does not hold yet.
    pub(crate) fn append_new<S: Copy + Eq + Hash>(
        &mut self,
        nodes: &mut Vec<Node<S>>,
        batch: &[Node<S>],
    ) {
        // Touching every slot first lets the cache misses overlap.
        std::hint::black_box(
            batch.iter().fold(0, |sum, node| sum ^ self.slots[self.home(node.state).0]),
        );
        for node in batch {
            let is_same = |number: u32| nodes[number as usize - 1].state == node.state;
            if self.insert(self.home(node.state), nodes.len() as u32 + 1, is_same) {
                nodes.push(*node);
            }
        }
    }

    #[inline]
    fn insert(
        &mut self,
        (mut slot, tag): (usize, u32),
        number: u32,
        is_same: impl Fn(u32) -> bool,
    ) -> bool {
        while let entry @ 1.. = self.slots[slot] {
            if entry & !self.number_mask == tag && is_same(entry & self.number_mask) {
                return false;
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        self.slots[slot] = tag | number;
        true
    }

    /// The first slot to try for `state`, and its tag.
    #[inline]
    fn home(&self, state: impl Hash) -> (usize, u32) {
        let hash = FixedState::default().hash_one(state);
        ((((hash >> 32) * self.slots.len() as u64) >> 32) as usize, hash as u32 & !self.number_mask)
    }
}

/// `length` zeros, in `old` if that is large enough. Otherwise `old` is freed first.
fn zeroed<T: Copy + Default>(mut old: Vec<T>, length: usize) -> Result<Vec<T>, OutOfMemory> {
    if old.capacity() < length {
        old = Vec::new();
        old.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    }
    old.clear();
    old.resize(length, T::default());
    Ok(old)
}
