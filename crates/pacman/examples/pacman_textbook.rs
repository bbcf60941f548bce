//! Baekjoon 11451 as a textbook solves it: breadth-first search over where the two pacmen are.
//!
//! `cargo run --example pacman_textbook < testdata/pacman/example.in`

use std::{error::Error, io};

use lockstep_bfs::{Limits, Outcome, bfs};
use lockstep_grid::{Alphabet, Direction, Position, read_all};
use lockstep_pacman::{Board, Cell};

type Pacmen = [Position; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    for board in read_all(input.as_bytes())? {
        println!("{}", answer(&board)?);
    }
    Ok(())
}

pub(crate) fn answer(board: &Board) -> Result<String, &'static str> {
    let [first, second] = board.pieces()[..] else { return Err("a board has two pacmen") };
    // Trying the moves in one fixed order makes the first path found the first in that order.
    let directions = Alphabet::COMPASS.order().directions();
    let successors = |pacmen| {
        let after = move |direction| Some((direction, step_both(board, pacmen, direction)?));
        directions.into_iter().filter_map(after)
    };
    // Pacmen who swap cells pass through each other, so only the cells after a move count.
    let have_met = |[one, other]: Pacmen| one == other;
    match bfs([first.at, second.at], successors, have_met, Limits::default()).outcome {
        Outcome::Solved(moves) => {
            Ok(format!("{} {}", moves.len(), Alphabet::COMPASS.spell(&moves)))
        }
        Outcome::Impossible => Ok("IMPOSSIBLE".into()),
        _ => Err("the search ran out of memory"),
    }
}

/// Where both are after a move, unless a ghost catches either.
fn step_both(board: &Board, [one, other]: Pacmen, direction: Direction) -> Option<Pacmen> {
    let [one, other] = [step(board, one, direction)?, step(board, other, direction)?];
    // The two are alike, so one order stands for both, which halves the states.
    Some([one.min(other), one.max(other)])
}

fn step(board: &Board, at: Position, direction: Direction) -> Option<Position> {
    // Wrap round first: the wall or the ghost may be at the opposite edge.
    let next = board.wrapping_step(at, direction);
    match board[next] {
        Cell::Ghost => None,
        Cell::Wall => Some(at),
        Cell::Floor | Cell::Pacman => Some(next),
    }
}
