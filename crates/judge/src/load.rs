//! Tells the inputs that are heavier than the real jury's, on which limits do not count.

use lockstep_bfs::{Limits, bfs};
use lockstep_puzzle::{Load, Puzzle, Status};

use crate::{AnswerKey, Board};

impl<P: Puzzle> AnswerKey<P> {
    /// Whether it has more boards or a longer solution than the jury's heaviest input, or would
    /// take a textbook search more than `1 / divisor` of its states.
    pub fn is_heavy(&self, divisor: u64) -> bool {
        self.problem.input::<P>().heaviest.is_some_and(|Load { boards, states, moves, .. }| {
            let spend = |left, board| states_left::<P>(board, left);
            self.boards.len() > boards
                || self.solutions.iter().flatten().any(|solution| solution.len() > moves)
                || self.boards.iter().try_fold(states / divisor.max(1), spend).is_none()
        })
    }
}

/// What is left of `states` after a textbook search of `board`, if they are enough.
pub(crate) fn states_left<P: Puzzle>(board: &Board<P>, states: u64) -> Option<u64> {
    // `None` is the solved state.
    let successors = |pieces: Option<Vec<_>>| {
        let turns = P::ALPHABET
            .order()
            .directions()
            .map(|direction| P::turn(board, pieces.as_deref().unwrap_or_default(), direction));
        turns.into_iter().filter_map(|turn| match turn.status {
            Status::Won => Some(((), None)),
            Status::Playing => Some(((), Some(turn.pieces()))),
            Status::Lost(_) => None,
        })
    };
    let report = bfs(
        Some(board.pieces()),
        successors,
        |pieces| pieces.is_none(),
        Limits::default().quota(states),
    );
    states.checked_sub(report.stats.states)
}
