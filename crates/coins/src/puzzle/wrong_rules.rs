//! A press as learners write it, with a choice of slips in each of its parts.

use itertools::Itertools;
use lockstep_grid::{
    Direction::{self, Down, Left, Right, Up},
    Piece, Position,
};
use lockstep_puzzle::{Fate, Motion, Status, Turn, rule_parts};

use crate::{
    Board, Cell,
    rules::{FALLS, outcome},
};

rule_parts! {
    press, Cell;
    0 => Step {
        /// An index of -1, which Python takes for the last.
        LowWraps,
        FirstIsOutside, LastIsOutside,
        /// A mistyped offset, which also goes up or left, or else down or right.
        SlantsLow, SlantsHigh,
    }
    1 => Fall { BothWin, OnlyFirstWins, OnlySecondWins }
    2 => Wall { StopsBoth, IsFloor, StartsAreWalls }
    3 => Meeting { Wins }
}

fn press(
    board: &Board,
    coins: &[Piece<Cell>],
    direction: Direction,
    choices: [u8; 4],
) -> Turn<Cell> {
    let mut motions =
        coins.iter().map(|&coin| move_one(board, coin, direction, choices)).collect_vec();
    let fallen = motions.iter().positions(|motion| motion.fate == Fate::Leaves).collect_vec();
    let is_held = motions.iter().any(|motion| motion.steps == 0);
    if Wall::chosen(choices) == Some(Wall::StopsBoth) && is_held && fallen.is_empty() {
        motions = coins.iter().copied().map(Motion::at_rest).collect();
    }
    let have_met = !motions.iter().map(|motion| motion.to).all_unique();
    match (Fall::chosen(choices), &fallen[..]) {
        (_, []) if have_met && Meeting::chosen(choices) == Some(Meeting::Wins) => {
            Turn::new(motions, Status::Won)
        }
        (Some(Fall::BothWin), [_, ..]) => Turn::new(motions, Status::Won),
        (Some(Fall::OnlyFirstWins), [1]) | (Some(Fall::OnlySecondWins), [0]) => {
            Turn::new(coins.iter().copied().map(Motion::at_rest).collect(), Status::Playing)
        }
        _ => outcome(motions),
    }
}

fn move_one(
    board: &Board,
    coin: Piece<Cell>,
    direction: Direction,
    choices: [u8; 4],
) -> Motion<Cell> {
    let slip = Step::chosen(choices);
    let wall = Wall::chosen(choices);
    let is_low = matches!(direction, Up | Left);
    let next = match board.step(coin.at, direction) {
        None if is_low && slip == Some(Step::LowWraps) => board.wrapping_step(coin.at, direction),
        None => return fallen(coin),
        Some(next) => next,
    };
    let [low, high] = if direction.is_vertical() { [Left, Right] } else { [Up, Down] };
    let slanted = match slip {
        Some(Step::SlantsLow) => board.step(next, low),
        Some(Step::SlantsHigh) => board.step(next, high),
        _ => Some(next),
    };
    let Some(next) = slanted else { return fallen(coin) };
    let Position { row, column } = next;
    let is_outside = match slip {
        Some(Step::FirstIsOutside) => row == 0 || column == 0,
        Some(Step::LastIsOutside) => row + 1 == board.rows() || column + 1 == board.columns(),
        _ => false,
    };
    let is_blocked = match board[next] {
        Cell::Wall => wall != Some(Wall::IsFloor),
        Cell::Coin => wall == Some(Wall::StartsAreWalls),
        Cell::Floor => false,
    };
    let mut motion = Motion::at_rest(coin);
    if is_outside || !is_blocked {
        motion.step_to(next);
    }
    if is_outside {
        motion.leave(FALLS);
    }
    motion
}

fn fallen(coin: Piece<Cell>) -> Motion<Cell> {
    let mut motion = Motion::at_rest(coin);
    motion.fall_off(FALLS);
    motion
}
