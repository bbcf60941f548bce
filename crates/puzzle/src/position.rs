//! Searches by the literal rules, from any position.

use itertools::Itertools;
use lockstep_bfs::{Limits, Report, bfs};
use lockstep_grid::{Direction, Order, Piece};

use crate::{AnyBoard, AnySolver, Status};

/// A state of a search by the literal rules.
#[derive(Clone, PartialEq, Eq, Hash)]
enum State {
    Playing(Vec<Piece>),
    Won,
}

impl AnySolver {
    /// [`AnySolver::solve`], from where `pieces` stand on the layout of `board`.
    ///
    /// No board can hold two pieces on one cell, so such a position is searched by the literal rules.
    pub fn solve_from(
        &mut self,
        board: &AnyBoard,
        pieces: &[Piece],
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        if pieces.iter().map(|piece| piece.at).all_unique()
            && let Ok(here) = board.puzzle().board(board.with_pieces(pieces))
        {
            return self.solve(&here, order, limits);
        }
        search(board, pieces.into(), <[Piece]>::sort_unstable, order, limits)
    }
}

/// How many states a textbook search stores for all of `boards`, or `None` if that is over `most`.
///
/// A learner's program tells its first piece from its second, so the pieces are not sorted.
pub fn textbook_states(boards: &[AnyBoard], most: u64) -> Option<u64> {
    let mut left = most;
    for board in boards {
        let limits = Limits::default().quota(left);
        let report = search(board, board.pieces(), |_| {}, board.puzzle().order(), limits);
        left = left.checked_sub(report.stats.states)?;
    }
    Some(most - left)
}

/// Two positions are one state if `arrange` makes their pieces equal.
fn search(
    board: &AnyBoard,
    start: Vec<Piece>,
    arrange: fn(&mut [Piece]),
    order: Order,
    limits: Limits,
) -> Report<Direction> {
    let playing = move |mut pieces: Vec<Piece>| {
        arrange(&mut pieces);
        State::Playing(pieces)
    };
    let successors = |state: State| {
        order.directions().into_iter().filter_map(move |direction| {
            let State::Playing(pieces) = &state else { return None };
            let turn = board.turn(pieces, direction);
            match turn.status {
                Status::Playing => Some((direction, playing(turn.pieces()))),
                Status::Won => Some((direction, State::Won)),
                Status::Lost(_) => None,
            }
        })
    };
    bfs(playing(start), successors, |state| state == State::Won, limits)
}
