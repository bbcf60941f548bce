//! The rules, one marble and one cell at a time.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece, Position};
use lockstep_puzzle::{Fate, Motion, Status, Turn};
use lockstep_words::phrase;

use crate::{Board, Cell};

/// Rolls the leading marble first, so that each one finds those ahead of it at rest.
pub(crate) fn tilt(board: &Board, marbles: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
    let mut motions: Vec<Motion<Cell>> = Vec::new();
    for marble in leading_first(marbles, direction) {
        let is_taken = |at| motions.iter().any(|other| other.fate == Fate::Stays && other.to == at);
        motions.push(roll(board, marble, direction, is_taken));
    }
    outcome(motions)
}

pub(crate) fn leading_first(
    marbles: &[Piece<Cell>],
    direction: Direction,
) -> impl Iterator<Item = Piece<Cell>> {
    let (down, right) = direction.offset();
    let lead = |at: Position| at.row.cast_signed() * down + at.column.cast_signed() * right;
    marbles.iter().copied().sorted_by_key(|marble| -lead(marble.at))
}

pub(crate) fn roll(
    board: &Board,
    marble: Piece<Cell>,
    direction: Direction,
    is_taken: impl Fn(Position) -> bool,
) -> Motion<Cell> {
    let mut motion = Motion::at_rest(marble);
    while let Some(next) = board.step(motion.to, direction)
        && board[next] != Cell::Wall
        && !is_taken(next)
    {
        motion.step_to(next);
        if board[next] == Cell::Hole {
            motion.leave(if marble.cell == Cell::Red {
                phrase!("red drops")
            } else {
                phrase!("blue drops")
            });
            break;
        }
    }
    motion
}

pub(crate) fn outcome(motions: Vec<Motion<Cell>>) -> Turn<Cell> {
    let any =
        |cell, fate| motions.iter().any(|motion| motion.piece.cell == cell && motion.fate == fate);
    let status = if any(Cell::Blue, Fate::Leaves) {
        Status::Lost(phrase!("drops blue into the hole"))
    } else if any(Cell::Red, Fate::Stays) {
        Status::Playing
    } else {
        Status::Won
    };
    Turn::new(motions, status)
}
