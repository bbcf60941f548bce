//! The search from a position in the middle of a game.

use itertools::Itertools;
use lockstep_bfs::{Limits, Report, bfs};
use lockstep_grid::{Board, Direction, Order, Piece};

use crate::{Puzzle, Status};

/// [`Puzzle::solve`], from where `pieces` stand on the layout of `board`.
///
/// No board can hold two pieces on one cell, so such a position is searched by the literal rules.
pub fn solve_from<P: Puzzle>(
    solver: &mut P::Solver,
    board: &Board<P::Cell>,
    pieces: &[Piece<P::Cell>],
    order: Order,
    limits: Limits,
) -> Report<Direction> {
    if pieces.iter().map(|piece| piece.at).all_unique()
        && let Ok(here) = Board::new(board.with_pieces(pieces))
    {
        return P::solve(solver, &here, order, limits);
    }
    // `None` is a game that has been won.
    let successors = |pieces: Option<Vec<_>>| {
        order.directions().into_iter().filter_map(move |direction| {
            let turn = P::turn(board, pieces.as_ref()?, direction);
            match turn.status {
                Status::Playing => Some((direction, Some(sorted(turn.pieces())))),
                Status::Won => Some((direction, None)),
                Status::Lost(_) => None,
            }
        })
    };
    bfs(Some(sorted(pieces.into())), successors, |pieces| pieces.is_none(), limits)
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
