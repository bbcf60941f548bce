//! Baekjoon 13460 as a textbook solves it: breadth-first search over where the two marbles are.
//!
//! `cargo run --example marble_textbook < testdata/marble/example.in`

use std::{error::Error, io};

use lockstep_bfs::{Limits, bfs};
use lockstep_grid::{Direction, Position};
use lockstep_marble::{Board, Cell};

/// Red, then blue. A marble that has dropped is at the hole.
type Marbles = [Position; 2];
type Tilt = fn(&Board, Marbles, Direction) -> Marbles;

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = io::read_to_string(io::stdin())?.parse()?;
    let tilt = if std::env::args().any(|word| word == "--back-off") { back_off } else { lead };
    match fewest_tilts(&board, tilt) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
    Ok(())
}

pub(crate) fn fewest_tilts(board: &Board, tilt: Tilt) -> Option<usize> {
    let find = |cell| board.positions().find(|&at| board[at] == cell);
    let successors = |marbles| {
        let tilted = Direction::ALL.map(|direction| (direction, tilt(board, marbles, direction)));
        // Blue's drop loses, even if red drops in the same tilt.
        tilted.into_iter().filter(|&(_, [_, blue])| board[blue] != Cell::Hole)
    };
    let is_won = |[red, _]: Marbles| board[red] == Cell::Hole;
    let start = [find(Cell::Red)?, find(Cell::Blue)?];
    let report = bfs(start, successors, is_won, Limits::default().max_moves(Some(10)));
    report.outcome.moves().map(<[_]>::len)
}

/// One way to tilt: move the leading marble first, and let it stop the other.
pub(crate) fn lead(board: &Board, mut marbles: Marbles, direction: Direction) -> Marbles {
    // Positions sort in reading order, so up and left are towards the lesser.
    let is_towards_lesser = matches!(direction, Direction::Up | Direction::Left);
    let leader = usize::from((marbles[1] < marbles[0]) == is_towards_lesser);
    marbles[leader] = roll(board, marbles[leader], direction, None).0;
    let obstacle = Some(marbles[leader]).filter(|&at| board[at] != Cell::Hole);
    marbles[1 - leader] = roll(board, marbles[1 - leader], direction, obstacle).0;
    marbles
}

/// The other way: roll each marble alone. If they end on one cell, the one that went farther was
/// behind, so back it off.
pub(crate) fn back_off(board: &Board, marbles: Marbles, direction: Direction) -> Marbles {
    let [(red, red_steps), (blue, blue_steps)] = marbles.map(|at| roll(board, at, direction, None));
    if red != blue || board[red] == Cell::Hole {
        return [red, blue];
    }
    let behind = board.step(red, direction.opposite()).expect("a marble came from there");
    if red_steps > blue_steps { [behind, blue] } else { [red, behind] }
}

/// Where a marble stops or drops, and after how many cells.
fn roll(
    board: &Board,
    mut at: Position,
    to: Direction,
    other: Option<Position>,
) -> (Position, u32) {
    let is_free = |&next: &Position| board[next] != Cell::Wall && Some(next) != other;
    let mut steps = 0;
    while board[at] != Cell::Hole
        && let Some(next) = board.step(at, to).filter(is_free)
    {
        (at, steps) = (next, steps + 1);
    }
    (at, steps)
}
