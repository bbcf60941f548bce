//! The rules, one coin at a time.

use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Fate, Motion, Status, Turn};
use lockstep_words::phrase;

use crate::{Board, Cell};

pub(crate) const FALLS: &str = phrase!("a coin falls");

/// No coin gets in another's way, so each moves by itself.
pub(crate) fn press(board: &Board, coins: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
    outcome(coins.iter().map(|&coin| step(board, coin, direction)).collect())
}

fn step(board: &Board, coin: Piece<Cell>, direction: Direction) -> Motion<Cell> {
    let mut motion = Motion::at_rest(coin);
    match board.step(coin.at, direction) {
        None => motion.fall_off(FALLS),
        Some(next) if board[next] == Cell::Wall => {
            motion.event = Some(phrase!("blocked by a wall"));
        }
        Some(next) => motion.step_to(next),
    }
    motion
}

pub(crate) fn outcome(motions: Vec<Motion<Cell>>) -> Turn<Cell> {
    let status = match motions.iter().filter(|motion| motion.fate == Fate::Leaves).count() {
        0 => Status::Playing,
        1 => Status::Won,
        _ => Status::Lost(phrase!("drops more than one coin")),
    };
    Turn::new(motions, status)
}
