//! The search from both ends. Passes [forwards](crate::forward) find the solution. Between them, the search
//! [backwards](crate::backward) gets a small share of the work, since it ends at once where few states
//! can reach a goal.

use crate::{
    Halt, Limits, Outcome, Reversible, Space, Stats, backward::Backward, flat::FlatSet,
    forward::Forward, layers::Layers, schedule::Schedule,
};

/// The search backwards finds one state for so many that are kept forwards.
const FORWARD_PER_BACKWARD: usize = 64;
/// The goals cost less than that, since their predecessors alone often show that there is no solution.
const FORWARD_PER_GOAL: usize = 4;

/// The tables of a search, which are kept for the next.
#[derive(Debug)]
pub(crate) struct TwoEnded<S> {
    forward: Forward<S>,
    backward: Backward<S>,
}

impl<S: Copy + Eq> TwoEnded<S> {
    /// Searches a space that numbers its states. Its tables are empty again after that, unless it halts.
    ///
    /// [`Outcome::Impossible`] and [`Outcome::OverLimit`] both mean that no solution is within `limits`.
    pub(crate) fn search<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<Outcome<P::Move>, Halt> {
        let end = self.alternate(space, limits, stats);
        measure(space, &self.forward, &self.backward, limits, stats);
        self.forward.clear(space);
        self.backward.clear(space);
        end
    }

    fn alternate<P: Reversible<State = S>>(
        &mut self,
        space: &P,
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<Outcome<P::Move>, Halt> {
        let Some(bound) = space.lower_bound(space.start()) else { return Ok(Outcome::Impossible) };
        check(space, &self.forward, &self.backward, limits, stats)?;
        self.forward.begin(space)?;
        let mut schedule = Schedule::new(bound, space.index_count().unwrap_or(0));
        loop {
            let pass = schedule.pass(limits.max_moves);
            let solved = self.forward.run(space, pass, |forward, depth| {
                stats.depth = stats.depth.max(depth.saturating_sub(1).min(pass.limit));
                check(space, forward, &self.backward, limits, stats)
            })?;
            if let Some(last) = solved {
                stats.depth = last.depth.saturating_sub(1);
                let paths = self.forward.shortest_paths(space, last)?;
                return Ok(Outcome::Solved(first_path(space, &paths)));
            } else if self.forward.put_off_count() == 0 {
                stats.reachable = Some(self.forward.kept_count());
                return Ok(Outcome::Impossible);
            }
            stats.depth = stats.depth.max(pass.limit);
            if pass.limit == limits.max_moves {
                return Ok(Outcome::OverLimit);
            }

            while self.is_backward_due(space) {
                let Some(layer) = self.backward.grow(space)? else {
                    return Ok(Outcome::Impossible);
                };
                if layer.contains(&space.start()) {
                    let path = first_path(space, &self.backward.found);
                    let is_allowed = limits.allows(path.len());
                    return Ok(if is_allowed { Outcome::Solved(path) } else { Outcome::OverLimit });
                }
                check(space, &self.forward, &self.backward, limits, stats)?;
            }
            check(space, &self.forward, &self.backward, limits, stats)?;
            schedule.advance(self.forward.kept_count(), self.forward.saving(pass.limit));
        }
    }

    fn is_backward_due(&self, space: &impl Reversible) -> bool {
        let goals = space.goals().len();
        let found = self.backward.found.all().len().saturating_sub(goals);
        goals * FORWARD_PER_GOAL + found * FORWARD_PER_BACKWARD <= self.forward.kept_count()
    }
}

/// Brings `stats` up to date, and returns the memory that the search needs.
fn measure<P: Space>(
    space: &P,
    forward: &Forward<P::State>,
    backward: &Backward<P::State>,
    limits: Limits,
    stats: &mut Stats,
) -> usize {
    let bytes = 2 * FlatSet::bytes(space) + forward.bytes() + backward.found.bytes();
    let stored = forward.kept_count() + backward.found.all().len();
    stats.states = limits.so_far.states + stored as u64;
    stats.bytes = stats.bytes.max(limits.tables + bytes.min(limits.memory));
    bytes
}

/// Whether the search may go on.
fn check<P: Space>(
    space: &P,
    forward: &Forward<P::State>,
    backward: &Backward<P::State>,
    limits: Limits,
    stats: &mut Stats,
) -> Result<(), Halt> {
    if measure(space, forward, backward, limits, stats) > limits.memory {
        return Err(Halt::OutOfMemory);
    }
    limits.check(*stats)
}

/// `layers` has states by the moves that they still need, up to the start's. So the first move that
/// leads one layer down is right.
fn first_path<P: Space>(space: &P, layers: &Layers<P::State>) -> Vec<P::Move> {
    let mut state = space.start();
    let mut path = Vec::new();
    for &layer in layers.layers().iter().rev().skip(1) {
        let mut first = None;
        space.successors(state, |step, next| {
            if first.is_none() && layers.of(layer).contains(&next) {
                first = Some((step, next));
            }
        });
        let (step, next) = first.expect("each state leads into the layer below it");
        path.push(step);
        state = next;
    }
    path
}

impl<S> Default for TwoEnded<S> {
    fn default() -> Self {
        Self { forward: Forward::default(), backward: Backward::default() }
    }
}
