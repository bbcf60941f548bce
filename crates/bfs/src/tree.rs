//! The states that a search has reached. One ordered map is its queue, its visited set and its
//! table of parents.

use std::hash::Hash;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::{Halt, Limits, Outcome, Report, Stats};

const STATES_PER_POLL: usize = 1024;

/// Every state that was reached from one start, numbered from 0 in the order of discovery.
#[derive(Debug)]
pub struct Tree<S, M = ()> {
    nodes: IndexMap<S, Node<M>, FixedState>,
    pub(crate) stats: Stats,
}

#[derive(Debug)]
struct Node<M> {
    depth: u32,
    /// The number of its parent, and the move from there.
    link: Option<(usize, M)>,
}

impl<S: Eq + Hash, M> Tree<S, M> {
    /// The state with this `number` and its depth, if there are this many.
    pub fn get(&self, number: usize) -> Option<(&S, u32)> {
        self.nodes.get_index(number).map(|(state, node)| (state, node.depth))
    }

    /// The number of `state` and its depth, if it was reached.
    pub fn find(&self, state: &S) -> Option<(usize, u32)> {
        self.nodes.get_full(state).map(|(number, _, node)| (number, node.depth))
    }

    /// Each state and its depth, in order.
    pub fn states(&self) -> impl ExactSizeIterator<Item = (&S, u32)> {
        self.nodes.iter().map(|(state, node)| (state, node.depth))
    }

    /// The report of a `search` that grows a tree from `start`.
    pub(crate) fn search(
        start: S,
        limits: &Limits,
        search: impl FnOnce(&mut Self) -> Result<Outcome<M>, Halt>,
    ) -> Report<M> {
        let mut tree = Self::new(start, limits);
        let end = search(&mut tree);
        limits.conclude(tree.stats, end)
    }

    pub(crate) fn new(start: S, limits: &Limits) -> Self {
        let nodes = IndexMap::from_iter([(start, Node { depth: 0, link: None })]);
        Self { nodes, stats: Stats { states: limits.so_far.states + 1, ..limits.so_far } }
    }

    /// Adds `state` as a child of the one numbered `parent`, and returns its number if it is new.
    pub(crate) fn add(
        &mut self,
        parent: usize,
        step: M,
        state: S,
        limits: &Limits,
    ) -> Result<Option<usize>, Halt> {
        let number = self.nodes.len();
        if number == self.nodes.capacity() && !self.nodes.contains_key(&state) {
            self.grow(limits)?;
        }
        let node = Node { depth: self.nodes[parent].depth + 1, link: Some((parent, step)) };
        self.nodes.entry(state).or_insert(node);
        if self.nodes.len() == number {
            return Ok(None);
        }
        self.stats.states += 1;
        if number.is_multiple_of(STATES_PER_POLL) {
            limits.check(self.stats)?;
        }
        Ok(Some(number))
    }

    /// The moves from the start to the state numbered `end`. It takes them out of the tree.
    pub(crate) fn take_path(&mut self, mut end: usize) -> Vec<M> {
        let mut moves = Vec::new();
        while let Some((parent, step)) = self.nodes[end].link.take() {
            moves.push(step);
            end = parent;
        }
        moves.reverse();
        moves
    }

    /// Doubles the room. The old entries and the new coexist while they move.
    fn grow(&mut self, limits: &Limits) -> Result<(), Halt> {
        let entry = size_of::<(u64, S, Node<M>)>() + 2 * size_of::<usize>();
        let bytes = self.nodes.len().saturating_mul(3 * entry);
        if bytes > limits.memory || self.nodes.try_reserve(self.nodes.len()).is_err() {
            return Err(Halt::OutOfMemory);
        }
        self.stats.bytes = self.stats.bytes.max(limits.tables + bytes);
        Ok(())
    }
}
