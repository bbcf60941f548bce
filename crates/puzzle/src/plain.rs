use std::{collections::HashSet, iter::successors};

use lockstep_grid::{Board, Direction, Order};

use crate::{Puzzle, Status};

/// The first shortest solution by the literal rules.
///
/// It is slow and obviously right, and shares no code with the fast solvers, which are tested
/// against it. It has no memory budget.
pub fn plain_search<P: Puzzle>(board: &Board<P::Cell>, order: Order) -> Option<Vec<Direction>> {
    let mut start = board.pieces();
    start.sort_unstable();
    let mut seen = HashSet::from([start.clone()]);
    // Each position, with the index of the one before it and the move between them.
    let mut queue = vec![(start, None)];
    let mut head = 0;
    while head < queue.len() {
        for direction in order.directions() {
            let turn = P::turn(board, &queue[head].0, direction);
            let mut next = turn.pieces();
            next.sort_unstable();
            if turn.status == Status::Won {
                let links = successors(Some((head, direction)), |&(index, _)| queue[index].1);
                let mut moves: Vec<_> = links.map(|(_, direction)| direction).collect();
                moves.reverse();
                return Some(moves);
            } else if turn.status == Status::Playing && seen.insert(next.clone()) {
                queue.push((next, Some((head, direction))));
            }
        }
        head += 1;
    }
    None
}
