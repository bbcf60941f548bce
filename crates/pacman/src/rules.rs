//! The rules, one pacman at a time.

use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Fate, Motion, Status, Turn};

use crate::{Board, Cell};

pub(crate) fn step(board: &Board, pacmen: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
    step_with(board, pacmen, direction, |cell, _| cell)
}

/// Steps every pacman. `see` is given the cell ahead of one and whether it lies across an edge,
/// and says what the pacman takes it for.
pub(crate) fn step_with(
    board: &Board,
    pacmen: &[Piece<Cell>],
    direction: Direction,
    see: impl Fn(Cell, bool) -> Cell,
) -> Turn<Cell> {
    let mut motions: Vec<Motion<Cell>> = Vec::new();
    let mut is_caught = false;
    for &pacman in pacmen {
        let mut motion = Motion::at_rest(pacman);
        let next = board.wrapping_step(pacman.at, direction);
        let ahead = see(board[next], board.step(pacman.at, direction).is_none());
        if ahead == Cell::Wall {
            motion.event = Some("blocked by a wall");
        } else {
            motion.step_to(next);
        }
        if ahead == Cell::Ghost {
            motion.leave("caught by a ghost");
            is_caught = true;
        } else if motions.iter().any(|other| other.to == motion.to) {
            motion.leave("merged");
        }
        motions.push(motion);
    }
    let status = match motions.iter().filter(|motion| motion.fate == Fate::Stays).count() {
        _ if is_caught => Status::Lost("walks into a ghost"),
        1 => Status::Won,
        _ => Status::Playing,
    };
    Turn::new(motions, status)
}
