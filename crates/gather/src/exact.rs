//! What the exact solver can say in a part of the time: a lower bound, and for a few pieces the answer.

use lockstep_bfs::{Limits, Outcome, Report};
use lockstep_grid::{Direction, MAX_PIECES, Position};
use lockstep_puzzle::Swarming;

use crate::{Swarm, budget::TimeBudget, failure::Failure};

/// With more pieces than this it seldom finishes, so it gets little time.
const FEW: usize = 6;

/// Whether the exact solver takes this many pieces.
pub(crate) fn suits<P: Swarming>(swarm: &Swarm<P>) -> bool {
    swarm.members().len() <= MAX_PIECES
}

/// Merging all takes at least as long as merging the `far_pair`.
pub(crate) fn raise_lower_bound<P: Swarming>(
    swarm: &Swarm<P>,
    far_pair: [Position; 2],
    budget: TimeBudget,
) -> Result<(), Failure> {
    let (shared, count) = (budget.shared, swarm.members().len());
    let bound = |members: &[Position], share| {
        // Nothing is gained by a path as long as the best.
        let shorter = shared.length().map(|best| best as u32 - 1);
        let Report { outcome, stats, .. } = solve(swarm, members, shorter, budget.part(share));
        match outcome {
            Outcome::Impossible => return Err(Failure::Impossible),
            Outcome::OverLimit => shared.raise_bound(shorter.map_or(0, |moves| moves as usize + 1)),
            Outcome::Solved(moves) => {
                shared.raise_bound(moves.len());
                if members.len() == count {
                    shared.offer(&moves);
                }
            }
            Outcome::OutOfMemory | Outcome::Stopped => shared.raise_bound(stats.depth as usize + 1),
        }
        Ok(())
    };
    if count > 2 {
        bound(&far_pair, 0.05)?;
    }
    if suits(swarm) {
        bound(swarm.members(), if count <= FEW { 0.6 } else { 0.1 })?;
    }
    Ok(())
}

pub(crate) fn solve<P: Swarming>(
    swarm: &Swarm<P>,
    members: &[Position],
    max_moves: Option<u32>,
    budget: TimeBudget,
) -> Report<Direction> {
    let Some(board) = swarm.board_of(members).filter(|_| !budget.is_over()) else {
        return Outcome::Stopped.into();
    };
    let watch = |_| budget.poll();
    let limits = Limits::default().max_moves(max_moves).memory(budget.memory).watch(&watch);
    P::solve(&mut P::Solver::default(), &board, P::ALPHABET.order(), limits)
}
