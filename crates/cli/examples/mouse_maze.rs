//! A puzzle from outside Lockstep, with all of its commands: lead a mouse to the cheese.
//!
//! ```sh
//! cargo run --example mouse_maze -- statement
//! cargo run --example mouse_maze -- gen --moves 6
//! ```

use std::process::ExitCode;

use lockstep_bfs::{Limits, Report, bfs};
use lockstep_grid::{Alphabet, Board, Cell, Direction, Kind, Order, Piece, Position};
use lockstep_puzzle::{Answer, Motion, Official, Problem, Puzzle, Sprite, Status, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tile {
    Floor,
    Wall,
    Cheese,
    Mouse,
}

impl Cell for Tile {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, '#', "wall"),
        Kind::ground(Self::Cheese, 'C', "cheese").at_least(1),
        Kind::piece(Self::Mouse, 'M', "mouse").at_least(1),
    ];
}

/// Where a mouse is after one step. A wall, or the edge of the board, holds it back.
fn step(board: &Board<Tile>, from: Position, direction: Direction) -> Position {
    board.step(from, direction).filter(|&to| board[to] != Tile::Wall).unwrap_or(from)
}

struct MouseMaze;

impl Puzzle for MouseMaze {
    type Cell = Tile;
    /// This solver keeps nothing from one board to the next.
    type Solver = ();

    const ALPHABET: Alphabet = Alphabet::ARROWS;
    const MOVE: &str = "step";
    /// Problem 1 wants the fewest steps, or `-1`.
    const PROBLEMS: &[Problem] = &[Problem::new(1, Answer::Length, "-1")];
    /// Its boards are from 2×2 to 8×8, with one cheese and one mouse.
    const OFFICIAL: Official<Tile> = Official::new(2..=8, &[(Tile::Cheese, 1), (Tile::Mouse, 1)]);

    /// The literal rules. A board may have several mice, and any of them wins.
    fn turn(board: &Board<Tile>, mice: &[Piece<Tile>], direction: Direction) -> Turn<Tile> {
        let mut motions = Vec::new();
        let mut status = Status::Playing;
        for &mouse in mice {
            let mut motion = Motion::at_rest(mouse);
            let to = step(board, mouse.at, direction);
            if to != mouse.at {
                motion.step_to(to);
            }
            if board[to] == Tile::Cheese {
                motion.leave("eats the cheese");
                status = Status::Won;
            }
            motions.push(motion);
        }
        Turn::new(motions, status)
    }

    /// A state is the cell of each mouse.
    fn solve((): &mut (), board: &Board<Tile>, order: Order, limits: Limits) -> Report<Direction> {
        let start: Vec<Position> = board.pieces().iter().map(|mouse| mouse.at).collect();
        let successors = |mice: Vec<Position>| {
            let after = |direction| mice.iter().map(|&at| step(board, at, direction)).collect();
            order.directions().map(|direction| (direction, after(direction)))
        };
        let is_goal = |mice: Vec<Position>| mice.iter().any(|&at| board[at] == Tile::Cheese);
        bfs(start, successors, is_goal, limits)
    }

    /// A terminal colour, and a picture for a square of side 40.
    fn sprite(tile: Tile) -> Sprite {
        match tile {
            Tile::Floor => Sprite::new(8, ""),
            Tile::Wall => Sprite::new(8, r#"<rect x="-20" y="-20" width="40" height="40"/>"#),
            Tile::Cheese => Sprite::new(11, r#"<path d="M-14 10h28v-20z" fill="gold"/>"#),
            Tile::Mouse => Sprite::new(15, r#"<circle r="12" fill="gray"/>"#),
        }
    }
}

fn main() -> ExitCode {
    let example = "Example:\n  $ echo M.C | mouse-maze\n  2";
    lockstep_cli::run::<MouseMaze>("mouse-maze", "Lead a mouse to the cheese", example)
}
