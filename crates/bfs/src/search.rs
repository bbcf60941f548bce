//! A whole search: one plain pass, or pruned passes with a rising limit.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use crate::{
    Halt, Limits, Outcome, Report, Reversible, Space, beam,
    deepening::{Deepening, Next},
    pass::{Pass, Passes},
    small::Small,
    store::{KEPT_DIVISOR, Store, Visited},
    two_ended::TwoEnded,
};

/// The memory of the search in [`unsolved`]. It is no part of the budget, and so always the same.
const PROOF_BYTES: usize = 256 << 10;

/// The search from both ends keeps every state, and has two flat tables of bits. For this many numbers,
/// each is 4 MiB.
const MAX_TWO_ENDED: usize = 1 << 25;

type End<P> = Result<Outcome<<P as Space>::Move>, Halt>;

/// A breadth-first search. Keep one and run it again and again: it reuses its buffers.
#[derive(Debug)]
pub struct Search<S> {
    store: Store<S>,
    two_ended: TwoEnded<S>,
    small: Small<S>,
}

impl<S: Copy + Eq + Hash> Search<S> {
    /// Finds the first shortest solution of `space`.
    ///
    /// With more memory the outcome is the same, or an answer in place of
    /// [`Halt::OutOfMemory`].
    #[inline]
    pub fn run<P: Space<State = S>>(&mut self, space: &P, limits: Limits) -> Report<P::Move> {
        if Small::suits(space, &limits) {
            self.small.search(space, &limits)
        } else {
            self.run_passes(space, limits)
        }
    }

    fn run_passes<P: Space<State = S>>(&mut self, space: &P, limits: Limits) -> Report<P::Move> {
        let mut passes = self.passes(space, limits);
        let mut end = search(&mut passes, None);
        // Which kind of visited set comes first depends on the budget, and any kind can be the smallest.
        // So every kind is tried before giving up, or more memory could fail where less succeeds.
        let tried = passes.store.visited;
        for kind in [Visited::Hashed, Visited::LastLayer] {
            if matches!(end, Err(Halt::OutOfMemory))
                && kind != tried
                && (kind == Visited::Hashed || can_forget(space))
            {
                end = search(&mut passes, Some(kind));
            }
        }
        limits.conclude(passes.stats, end)
    }

    /// [`Search::run`], for a space that can be searched backwards too. It expands no state twice, and
    /// ends at once where few states can reach a goal. If the space does not number its states, or has too
    /// many, or the memory is too small, it is `run`.
    pub fn run_from_both_ends<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        limits: Limits,
    ) -> Report<P::Move> {
        let is_flat = |count| count <= MAX_TWO_ENDED && space.index(space.start()) < count;
        if !space.index_count().is_some_and(is_flat) {
            return self.run(space, limits);
        }
        let mut stats = limits.so_far;
        self.store = Store::default();
        let end = self.two_ended.search(space, limits, &mut stats);
        let is_large = stats.bytes > limits.tables + limits.memory / KEPT_DIVISOR;
        if end.is_err() || is_large {
            self.two_ended = TwoEnded::default();
        }
        match end {
            Err(Halt::OutOfMemory) => self.run(space, limits.after(stats)),
            Ok(Outcome::Impossible | Outcome::OverLimit) => {
                limits.conclude(stats, Ok(unsolved(space, limits)))
            }
            end => limits.conclude(stats, end),
        }
    }

    fn passes<'a, P: Space<State = S>>(
        &'a mut self,
        space: &'a P,
        limits: Limits<'a>,
    ) -> Passes<'a, P> {
        self.two_ended = TwoEnded::default();
        self.store.reset(space, limits.memory);
        Passes { space, store: &mut self.store, limits, stats: limits.so_far }
    }
}

impl<S> Default for Search<S> {
    fn default() -> Self {
        Self { store: Store::default(), two_ended: TwoEnded::default(), small: Small::default() }
    }
}

/// The outcome for a puzzle that is known to have no solution within `limits`.
///
/// Under a move limit, whether a bound also rules out longer solutions depends on the tables that
/// fitted in memory. So the puzzle is then called impossible only if one small plain search runs
/// out of states within the limit.
pub fn unsolved<P: Space>(space: &P, limits: Limits) -> Outcome<P::Move> {
    let small = Limits::default().max_moves(Some(limits.max_moves)).memory(PROOF_BYTES);
    let runs_out =
        || matches!(plain(&mut Search::default().passes(space, small)), Ok(Outcome::Impossible));
    if !limits.has_move_limit() || runs_out() { Outcome::Impossible } else { Outcome::OverLimit }
}

/// Whether [`Visited::LastLayer`] suits `space`. It needs pruning, and paged bits are smaller.
fn can_forget(space: &impl Space) -> bool {
    space.index_count().is_none() && space.lower_bound(space.start()) > Some(0)
}

/// `fallback` is the kind of visited set to use, once memory has run out with another.
fn search<P: Space>(passes: &mut Passes<P>, fallback: Option<Visited>) -> End<P> {
    let space = passes.space;
    passes.store.visited = fallback.unwrap_or(passes.store.visited);
    match space.lower_bound(space.start()) {
        _ if space.is_goal(space.start()) => Ok(Outcome::Solved(Vec::new())),
        None => Ok(Outcome::Impossible),
        Some(0) => plain(passes),
        Some(bound) => Ok(match deepen(passes, bound, fallback.is_some())? {
            Outcome::Impossible | Outcome::OverLimit => unsolved(space, passes.limits),
            solved => solved,
        }),
    }
}

fn plain<P: Space>(passes: &mut Passes<P>) -> End<P> {
    Ok(match passes.run::<false>(passes.limits.max_moves)? {
        Pass::Ended(outcome) => outcome,
        Pass::CutShort(_) => Outcome::OverLimit,
    })
}

/// Iterative deepening: pruned passes with a rising limit.
fn deepen<P: Space>(passes: &mut Passes<P>, bound: u32, is_fallback: bool) -> End<P> {
    let limits = passes.limits;
    let mut deepening = Deepening::new(is_fallback);
    let may_forget = !is_fallback && can_forget(passes.space);
    passes.stats.depth = passes.stats.depth.max(bound - 1);
    while passes.stats.depth < limits.max_moves {
        if let Some((width, limit)) = deepening.beam(passes.stats.depth + 1) {
            deepening.after_beam(upper_bound(passes, width, limit.min(limits.max_moves))?);
        }
        let limit = match deepening.next(passes.stats.depth + 1) {
            Next::Prune(limit) => Some(limit.min(limits.max_moves)),
            Next::StopPruning => None,
            Next::NothingFits => return Err(Halt::OutOfMemory),
        };
        if may_forget {
            let forgets = deepening.is_steep && limit.is_some();
            passes.store.visited = if forgets { Visited::LastLayer } else { Visited::Hashed };
        }
        let pass = match limit {
            Some(limit) => passes.run::<true>(limit),
            None => passes.run::<false>(limits.max_moves),
        };
        match pass {
            Ok(Pass::CutShort(dropped)) => {
                passes.stats.depth = passes.stats.depth.max(dropped.least - 1);
                deepening.after_pass(passes.store.len(), dropped);
            }
            Ok(Pass::Ended(outcome)) => return Ok(outcome),
            Err(Halt::OutOfMemory) => deepening.too_deep(limit),
            Err(halt) => return Err(halt),
        }
        limits.check(passes.stats)?;
    }
    Ok(Outcome::OverLimit)
}

/// The length of a solution of at most `limit` moves, if a beam of `width` states finds one.
fn upper_bound<P: Space>(
    passes: &mut Passes<P>,
    width: usize,
    limit: u32,
) -> Result<Option<u32>, Halt> {
    let space = passes.space;
    let expand = |&state: &P::State, next: &mut Vec<_>| {
        space.successors(state, |_, state| next.push(((), state)));
    };
    let rank = |&state: &P::State, depth: u32| {
        let bound = space.lower_bound(state).filter(|&bound| bound <= limit - depth)?;
        Some(u64::from(bound) << 40 | FixedState::default().hash_one(state) >> 24)
    };
    let memory = passes.limits.memory.saturating_sub(passes.store.bytes());
    let limits = passes.limits.after(passes.stats).memory(memory).max_moves(Some(limit));
    let report = beam(space.start(), expand, rank, |&state| space.is_goal(state), width, limits);
    passes.stats.states = report.stats.states;
    match report.into_solution() {
        Err(Halt::OutOfMemory) => Ok(None),
        found => Ok(found?.map(|moves| moves.len() as u32)),
    }
}
