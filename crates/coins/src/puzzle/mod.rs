//! What two coins tells the tools.

mod course;
mod mistakes;
mod wrong_rules;

use lockstep_grid::Piece;
use lockstep_puzzle::{
    Answer, AnyPuzzle, Course, Kit, Mistake, Official, Problem, Puzzle, Sprite, Turn,
};
use lockstep_words::phrase;

use crate::{Alphabet, Board, Cell, Direction, Limits, Order, Report, Solver, rules, solve};

/// Two coins, as the judge, the renderer and the commands see it.
#[derive(Clone, Copy, Debug)]
pub struct Coins;

/// [`Coins`] as a value, for the tools.
pub static PUZZLE: AnyPuzzle = AnyPuzzle::of::<Coins>();

impl Puzzle for Coins {
    type Cell = Cell;
    type Solver = Solver;

    const ALPHABET: Alphabet = Alphabet::ARROWS;
    const MOVE: &str = phrase!("press");
    const PROBLEMS: &[Problem] = &[Problem::new(16197, Answer::Length, "-1").with_limit(Some(10))];
    const OFFICIAL: Official<Cell> = Official::new(1..=20, &[(Cell::Coin, 2)]);
    const SUITE: &str = include_str!("designed.txt");
    const CHOSEN: &str = include_str!("chosen.txt");
    const MISTAKES: &[Mistake<Cell>] = mistakes::MISTAKES;
    const COURSE: Option<Course> = Some(course::COURSE);
    const KIT: Kit<Cell> = Kit::new(
        include_str!("pack.txt"),
        phrase!(
            "Each press moves every coin one cell up, down, left or right. A wall holds a coin back, \
             and past the edge it falls. Make exactly one coin fall."
        ),
        solve::hardest_start,
    );

    fn turn(board: &Board, pieces: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
        rules::press(board, pieces, direction)
    }

    fn solve(
        solver: &mut Solver,
        board: &Board,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        solver.solve(board, order, limits)
    }

    fn count(moves: usize) -> String {
        format!("{moves} {}", if moves == 1 { "press" } else { "presses" })
    }

    fn sprite(cell: Cell) -> Sprite {
        match cell {
            Cell::Floor => Sprite::new(244, ""),
            Cell::Wall => Sprite::new(95, include_str!("sprites/wall.svg")),
            Cell::Coin => Sprite::new(178, include_str!("sprites/coin.svg")),
        }
    }
}
