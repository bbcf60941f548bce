//! Baekjoon 16197 as a textbook solves it: breadth-first search over where the two coins are.
//!
//! `cargo run --example coins_textbook < testdata/coins/example.in`

use std::{error::Error, io};

use lockstep_bfs::{Limits, bfs};
use lockstep_coins::{Board, Cell};
use lockstep_grid::{Direction, Position};

/// A coin that has fallen is `None`.
type Coins = [Option<Position>; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = io::read_to_string(io::stdin())?.parse()?;
    match fewest_presses(&board) {
        Some(presses) => println!("{presses}"),
        None => println!("-1"),
    }
    Ok(())
}

pub(crate) fn fewest_presses(board: &Board) -> Option<usize> {
    let mut found = board.positions().filter(|&at| board[at] == Cell::Coin);
    let start = [found.next(), found.next()];
    let successors = |coins: Coins| {
        let press = |direction| (direction, coins.map(|coin| step(board, coin?, direction)));
        // A press that drops both coins loses. The other three are still tried.
        Direction::ALL.map(press).into_iter().filter(|&(_, after)| after != [None, None])
    };
    let is_won = |coins: Coins| coins.contains(&None);
    let report = bfs(start, successors, is_won, Limits::default().max_moves(Some(10)));
    report.outcome.moves().map(<[_]>::len)
}

/// Where one coin goes. The other never matters, since they may share a cell.
fn step(board: &Board, at: Position, direction: Direction) -> Option<Position> {
    let next = board.step(at, direction)?;
    Some(if board[next] == Cell::Wall { at } else { next })
}
