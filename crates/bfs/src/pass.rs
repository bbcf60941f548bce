//! The search loop.
//!
//! States are expanded in the order they were found, and moves in the puzzle's order, so the first
//! goal found ends the first shortest path. A pruned pass drops each state whose depth plus lower
//! bound is over a limit. No state of a solution within that limit is dropped, so the same path
//! still comes first.

use crate::{
    Halt, Limits, Outcome, Space, Stats,
    deepening::Dropped,
    store::{BATCH, Store},
};

const STATES_PER_POLL: usize = 1024;

/// What the passes over one puzzle share.
pub(crate) struct Passes<'a, P: Space> {
    pub(crate) space: &'a P,
    pub(crate) store: &'a mut Store<P::State>,
    pub(crate) limits: Limits<'a>,
    pub(crate) stats: Stats,
}

pub(crate) enum Pass<M> {
    Ended(Outcome<M>),
    CutShort(Dropped),
}

impl<P: Space> Passes<'_, P> {
    /// Looks for a solution of at most `limit` moves.
    pub(crate) fn run<const PRUNE: bool>(&mut self, limit: u32) -> Result<Pass<P::Move>, Halt> {
        let pass = self.expand::<PRUNE>(limit);
        self.stats.states += self.store.len() as u64;
        self.stats.bytes = self.stats.bytes.max(self.limits.tables + self.store.bytes());
        pass
    }

    /// Whether the pass may go on.
    fn check(&self) -> Result<(), Halt> {
        self.limits
            .check(Stats { states: self.stats.states + self.store.len() as u64, ..self.stats })
    }

    fn expand<const PRUNE: bool>(&mut self, limit: u32) -> Result<Pass<P::Move>, Halt> {
        let space = self.space;
        let mut dropped = Dropped::NOTHING;
        self.store.begin(space)?;
        let mut head = 0;
        let mut layer_end = 0;
        let mut depth = 0;
        let mut next_poll = STATES_PER_POLL;
        while head < self.store.len() {
            if head == layer_end {
                self.stats.depth = self.stats.depth.max(depth.min(dropped.least - 1));
                if depth == limit {
                    if PRUNE || self.leads_further(head) {
                        dropped.least = dropped.least.min(limit + 1);
                    }
                    break;
                }
                layer_end = self.store.len();
                depth += 1;
                self.store.begin_layer(layer_end - head);
            }
            let count = BATCH.min(layer_end - head);
            let old = self.store.len();
            let admitted = self.store.expand(space, (head, count), |state| {
                !PRUNE
                    || dropped.keeps(space.lower_bound_within(state, limit - depth), depth, limit)
            });
            if let Some(goal) = self.store.since(old).iter().position(|&state| space.is_goal(state))
            {
                return Ok(Pass::Ended(Outcome::Solved(self.path(old + goal))));
            }
            admitted?;
            head += count;
            if head >= next_poll {
                next_poll = head + STATES_PER_POLL;
                self.check()?;
            }
        }
        if dropped.least < u32::MAX {
            return Ok(Pass::CutShort(dropped));
        }
        self.stats.reachable = (dropped.saved == 0).then_some(self.store.len());
        Ok(Pass::Ended(Outcome::Impossible))
    }

    /// Whether one of the states from `first` on has a move to a state that is not stored.
    fn leads_further(&self, first: usize) -> bool {
        self.store.since(first).iter().any(|&state| {
            let mut is_new = false;
            self.space
                .successors(state, |_, next| is_new |= !self.store.contains(self.space, next));
            is_new
        })
    }

    /// Walks the parent links from the start to the state numbered `end`, asking the puzzle for each move.
    fn path(&self, end: usize) -> Vec<P::Move> {
        let mut state = self.space.start();
        let step = |wanted| {
            let mut rank = 0;
            let mut chosen = None;
            self.space.successors(state, |step, next| {
                if rank == wanted {
                    chosen = Some((step, next));
                }
                rank += 1;
            });
            let (step, next) = chosen.expect("`successors` visits the same states every time");
            state = next;
            step
        };
        self.store.links.ranks(end).into_iter().map(step).collect()
    }
}
