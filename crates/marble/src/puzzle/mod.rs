//! What marble escape tells the tools.

mod course;
mod mistakes;
mod wrong_rules;

use lockstep_grid::Piece;
use lockstep_puzzle::{
    Answer, AnyPuzzle, Course, Kit, Mistake, Official, Problem, Puzzle, Sprite, Turn,
};
use lockstep_words::phrase;

use crate::{Alphabet, Board, Cell, Direction, Limits, Order, Report, Solver, rules, solve};

/// Marble escape, as the judge, the renderer and the commands see it.
#[derive(Clone, Copy, Debug)]
pub struct Marble;

/// [`Marble`] as a value, for the tools.
pub static PUZZLE: AnyPuzzle = AnyPuzzle::of::<Marble>();

impl Puzzle for Marble {
    type Cell = Cell;
    type Solver = Solver;

    const ALPHABET: Alphabet = Alphabet::ARROWS;
    const MOVE: &str = phrase!("tilt");
    const PROBLEMS: &[Problem] = &[
        Problem::new(13460, Answer::Length, "-1").with_limit(Some(10)),
        Problem::new(13459, Answer::One, "0").with_limit(Some(10)),
        Problem::new(15644, Answer::Moves('\n'), "-1").with_limit(Some(10)),
        Problem::new(15653, Answer::Length, "-1"),
    ];
    const OFFICIAL: Official<Cell> =
        Official::new(3..=10, &[(Cell::Hole, 1), (Cell::Red, 1), (Cell::Blue, 1)])
            .bordered(Cell::Wall);
    const SUITE: &str = include_str!("designed.txt");
    const CHOSEN: &str = include_str!("chosen.txt");
    const MISTAKES: &[Mistake<Cell>] = mistakes::MISTAKES;
    const COURSE: Option<Course> = Some(course::COURSE);
    const KIT: Kit<Cell> = Kit::new(
        include_str!("pack.txt"),
        phrase!(
            "Tilt the board up, down, left or right: every marble rolls as far as it can. Drop \
             all the red marbles into a hole, and no blue one."
        ),
        solve::hardest_start,
    );

    fn turn(board: &Board, pieces: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
        rules::tilt(board, pieces, direction)
    }

    fn solve(
        solver: &mut Solver,
        board: &Board,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        solver.solve(board, order, limits)
    }

    fn sprite(cell: Cell) -> Sprite {
        match cell {
            Cell::Floor => Sprite::new(244, ""),
            Cell::Wall => Sprite::new(244, include_str!("sprites/wall.svg")),
            Cell::Hole => Sprite::new(35, include_str!("sprites/hole.svg")),
            Cell::Red => Sprite::new(196, include_str!("sprites/red.svg")),
            Cell::Blue => Sprite::new(33, include_str!("sprites/blue.svg")),
        }
    }
}
