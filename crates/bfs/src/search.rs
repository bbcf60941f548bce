//! The search loop.
//!
//! States are expanded in the order they were found, and moves in the puzzle's order, so the first
//! goal found ends the first shortest path. A pruned pass drops each state whose depth plus lower
//! bound is over a limit. No state of a solution within that limit is dropped, so the same path
//! still comes first.

use std::{hash::Hash, hint::select_unpredictable};

use crate::{
    Limits, Outcome, Report, Space, Stats,
    store::{Node, Store},
    widen::{Dropped, Next, Widening},
};

/// States expanded before their successors are looked up, all together.
const BATCH: usize = 64;
const STATES_PER_POLL: usize = 1024;

/// A breadth-first search. Keep one and run it again and again: it reuses its buffers.
#[derive(Debug)]
pub struct Search<S> {
    store: Store<S>,
    batch: Vec<Node<S>>,
}

enum Pass<M> {
    Ended(Outcome<M>),
    CutShort(Dropped),
}

impl<S: Copy + Eq + Hash> Search<S> {
    /// Finds the first shortest solution of `space`.
    pub fn run<P: Space<State = S>>(&mut self, space: &P, limits: Limits) -> Report<P::Move> {
        let mut stats = Stats::default();
        let outcome = match space.lower_bound(space.start()) {
            _ if space.is_goal(space.start()) => Outcome::Solved(Vec::new()),
            None => Outcome::Impossible,
            Some(bound) => self.widen_until_known(space, bound, limits, &mut stats),
        };
        Report { outcome, stats }
    }

    fn widen_until_known<P: Space<State = S>>(
        &mut self,
        space: &P,
        bound: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Outcome<P::Move> {
        self.store.reset(limits.memory);
        let mut widening = Widening::new();
        let mut limit = (bound > 0).then_some(bound.min(limits.max_moves));
        stats.depth = bound.saturating_sub(1);
        while stats.depth < limits.max_moves {
            let pass = match limit {
                Some(limit) => self.pass::<P, true>(space, limit, limits, stats),
                None => self.pass::<P, false>(space, limits.max_moves, limits, stats),
            };
            let kept = self.store.nodes.len();
            stats.states += kept as u64;
            stats.bytes = stats.bytes.max(self.store.bytes());
            match (pass, limit) {
                (Pass::CutShort(dropped), _) => {
                    stats.depth = stats.depth.max(dropped.least - 1);
                    widening.after_pass(kept, dropped);
                    if limits.poll(*stats).is_break() {
                        return Outcome::Stopped;
                    }
                }
                (Pass::Ended(Outcome::OutOfMemory), Some(limit)) => widening.too_wide(limit),
                (Pass::Ended(outcome), _) => return outcome,
            }
            limit = match widening.next(stats.depth + 1) {
                Next::Prune(limit) => Some(limit.min(limits.max_moves)),
                Next::StopPruning => None,
                Next::NothingFits => return Outcome::OutOfMemory,
            };
        }
        Outcome::OverLimit
    }

    /// Looks for a solution of at most `limit` moves.
    fn pass<P: Space<State = S>, const PRUNE: bool>(
        &mut self,
        space: &P,
        limit: u32,
        limits: Limits,
        stats: &mut Stats,
    ) -> Pass<P::Move> {
        let Self { store, batch } = self;
        store.clear();
        if store
            .admit(space, &mut [Node { state: space.start(), parent: 0 }], |nodes| nodes.len())
            .is_err()
        {
            return Pass::Ended(Outcome::OutOfMemory);
        }
        let mut dropped = Dropped::NOTHING;
        let (mut head, mut layer_end, mut depth, mut next_poll) = (0, 0, 0, STATES_PER_POLL);
        while head < store.nodes.len() {
            if head == layer_end {
                stats.depth = stats.depth.max(depth.min(dropped.least - 1));
                if depth == limit {
                    dropped.least = dropped.least.min(limit + 1);
                    break;
                }
                (layer_end, depth) = (store.nodes.len(), depth + 1);
            }
            let end = layer_end.min(head + BATCH);
            batch.clear();
            for (parent, node) in (head as u32..).zip(&store.nodes[head..end]) {
                space.successors(node.state, |_, state| batch.push(Node { state, parent }));
            }
            let sift = |nodes: &mut [_]| {
                if PRUNE { prune(space, nodes, depth, limit, &mut dropped) } else { nodes.len() }
            };
            let Ok(new) = store.admit(space, batch, sift) else {
                return Pass::Ended(Outcome::OutOfMemory);
            };
            if let Some(&goal) = new.iter().find(|node| space.is_goal(node.state)) {
                return Pass::Ended(Outcome::Solved(path(space, &store.nodes, goal, depth)));
            }
            head = end;
            if head >= next_poll {
                next_poll = head + STATES_PER_POLL;
                let so_far = Stats { states: stats.states + store.nodes.len() as u64, ..*stats };
                if limits.poll(so_far).is_break() {
                    return Pass::Ended(Outcome::Stopped);
                }
            }
        }
        if dropped.least < u32::MAX {
            return Pass::CutShort(dropped);
        }
        stats.reachable = (dropped.saved == 0).then_some(store.nodes.len());
        Pass::Ended(Outcome::Impossible)
    }
}

impl<S> Default for Search<S> {
    fn default() -> Self {
        Self { store: Store::default(), batch: Vec::new() }
    }
}

/// Moves the nodes that may be solved within `limit` to the front of `batch`, and counts them.
fn prune<P: Space>(
    space: &P,
    batch: &mut [Node<P::State>],
    depth: u32,
    limit: u32,
    dropped: &mut Dropped,
) -> usize {
    let Dropped { mut least, mut saved } = *dropped;
    let mut kept = 0;
    for at in 0..batch.len() {
        let node = batch[at];
        let bound = space.lower_bound(node.state);
        let total = bound.map_or(u32::MAX, |bound| depth.saturating_add(bound));
        let keep = (total <= limit) & bound.is_some();
        batch[kept] = node;
        kept += usize::from(keep);
        least = least.min(select_unpredictable(keep, u32::MAX, total));
        saved += u64::from(select_unpredictable(keep, 0, bound.unwrap_or(limit)));
    }
    *dropped = Dropped { least, saved };
    kept
}

/// Follows the parent links back from `goal`, asking the puzzle which move each one was.
fn path<P: Space>(
    space: &P,
    nodes: &[Node<P::State>],
    goal: Node<P::State>,
    length: u32,
) -> Vec<P::Move> {
    let mut moves = Vec::with_capacity(length as usize);
    let mut child = goal;
    for _ in 0..length {
        let (parent, mut first) = (nodes[child.parent as usize], None);
        space.successors(parent.state, |step, next| {
            if next == child.state {
                first.get_or_insert(step);
            }
        });
        moves.push(first.expect("`successors` visits the same states every time"));
        child = parent;
    }
    moves.reverse();
    moves
}
