//! The states of one pass: a single vector that is both the queue and the table of parents, and
//! a visited set beside it, all within one budget.

use std::{collections::TryReserveError, hash::Hash};

use crate::{
    Space,
    memory::release,
    visited::{Dense, Hashed},
};

const MIN_CAPACITY: usize = 256;

/// Clearing this many bytes of a dense set costs about what hashing one state does.
const DENSE_BYTES_PER_NODE: usize = 160;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<S> {
    pub(crate) state: S,
    pub(crate) parent: u32,
}

pub(crate) struct OutOfMemory;

#[derive(Debug)]
pub(crate) struct Store<S> {
    pub(crate) nodes: Vec<Node<S>>,
    dense: Dense,
    hashed: Hashed,
    is_dense: bool,
    /// How many nodes may be stored before the tables are laid out again.
    capacity: usize,
    /// How many the pass before this one stored.
    expected: usize,
    budget: usize,
}

impl<S: Copy + Eq + Hash> Store<S> {
    /// Prepares for another puzzle. Allocations are kept unless they would crowd the budget.
    pub(crate) fn reset(&mut self, budget: usize) {
        if self.bytes() > budget / 16 {
            *self = Self::default();
        }
        self.budget = budget;
        self.nodes.clear();
    }

    /// Prepares for another pass over the same puzzle.
    pub(crate) fn clear(&mut self) {
        (self.expected, self.capacity) = (self.nodes.len(), 0);
        self.nodes.clear();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<S>>() + self.dense.bytes() + self.hashed.bytes()
    }

    /// Appends the nodes of `batch` that are new and that `sift` keeps, in order, and returns them.
    /// `sift` moves those it keeps to the front, and counts them.
    #[inline]
    pub(crate) fn admit(
        &mut self,
        space: &impl Space<State = S>,
        batch: &mut [Node<S>],
        sift: impl FnOnce(&mut [Node<S>]) -> usize,
    ) -> Result<&[Node<S>], OutOfMemory> {
        let old = self.nodes.len();
        if old + batch.len() > self.capacity {
            self.lay_out(space, old + batch.len())?;
        }
        // The cheaper test goes first.
        if self.is_dense {
            let new = self.dense.keep_new(space, batch);
            let kept = sift(new);
            self.nodes.extend_from_slice(&new[..kept]);
        } else {
            let kept = sift(batch);
            self.hashed.append_new(&mut self.nodes, &batch[..kept]);
        }
        Ok(&self.nodes[old..])
    }

    /// Makes room for at least `needed` nodes, and builds the visited set that suits that size.
    fn lay_out(&mut self, space: &impl Space<State = S>, needed: usize) -> Result<(), OutOfMemory> {
        let wanted = (needed.max(self.expected) * 3).max(MIN_CAPACITY);
        let indices = space
            .index_count()
            .filter(|bits| bits / 8 <= (wanted * DENSE_BYTES_PER_NODE).min(self.budget / 4));
        let node_bytes = size_of::<Node<S>>();
        let room = self.budget
            - indices.map_or(0, Dense::bytes_for).max(self.dense.bytes()).min(self.budget);
        let most = (room
            / (node_bytes + if indices.is_some() { 0 } else { Hashed::BYTES_PER_NODE }))
        .min(Hashed::MAX_NODES);
        // A last step that is not much larger than the one before would not fit beside it.
        let mut capacity = if wanted > most / 3 { most } else { wanted };
        if capacity > self.nodes.capacity() {
            // The hashed set is rebuilt below. Its room holds the old nodes while those are moved.
            self.hashed = Hashed::default();
            if self.nodes.is_empty() {
                release(&mut self.nodes);
            }
            capacity = capacity
                .min((room / node_bytes).saturating_sub(self.nodes.capacity()))
                .max(self.nodes.capacity());
        }
        if capacity < needed {
            return Err(OutOfMemory);
        }
        self.nodes.try_reserve_exact(capacity - self.nodes.len())?;
        match indices {
            Some(_) if self.is_dense && self.capacity > 0 => {}
            Some(indices) => self
                .dense
                .rebuild(indices, self.nodes.iter().map(|node| space.index(node.state)))?,
            None => self.hashed.rebuild(capacity, &self.nodes)?,
        }
        (self.is_dense, self.capacity) = (indices.is_some(), capacity);
        Ok(())
    }
}

impl<S> Default for Store<S> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            dense: Dense::default(),
            hashed: Hashed::default(),
            is_dense: false,
            capacity: 0,
            expected: 0,
            budget: 0,
        }
    }
}

impl<S> Drop for Store<S> {
    fn drop(&mut self) {
        release(&mut self.nodes);
    }
}

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}
