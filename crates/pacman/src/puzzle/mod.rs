//! What pacman meet tells the tools.

mod course;
mod helix;
mod mistakes;
mod wrong_rules;

use lockstep_grid::Piece;
use lockstep_puzzle::{
    Answer, AnyPuzzle, Course, Kit, Mistake, Official, Problem, Puzzle, Sprite, Swarm, Turn,
};
use lockstep_words::phrase;

use crate::{Alphabet, Board, Cell, Direction, Limits, Order, Report, Solver, rules, solve};

/// Pacman meet, as the judge, the renderer and the commands see it.
#[derive(Clone, Copy, Debug)]
pub struct Pacman;

/// [`Pacman`] as a value, for the tools.
pub static PUZZLE: AnyPuzzle = AnyPuzzle::of::<Pacman>();

impl Puzzle for Pacman {
    type Cell = Cell;
    type Solver = Solver;

    const ALPHABET: Alphabet = Alphabet::COMPASS;
    const MOVE: &str = phrase!("move");
    const PROBLEMS: &[Problem] = &[Problem::new(11451, Answer::Moves(' '), "IMPOSSIBLE")];
    // The jury's one file is that of the BAPC 2015 preliminaries.
    const OFFICIAL: Official<Cell> =
        Official::new(2..=50, &[(Cell::Pacman, 2)]).counted().with_heaviest(27, 300_000, 1366);
    const SUITE: &str = include_str!("designed.txt");
    const CHOSEN: &str = include_str!("chosen.txt");
    const MISTAKES: &[Mistake<Cell>] = mistakes::MISTAKES;
    const COURSE: Option<Course> = Some(course::COURSE);
    const KIT: Kit<Cell> = Kit::new(
        include_str!("pack.txt"),
        phrase!(
            "Every pacman takes the same step: north, east, south or west. A wall holds one \
             back, and each edge leads round to the opposite one. Bring them all onto one cell, \
             and none onto a ghost."
        ),
        solve::hardest_start,
    )
    .wrapping()
    .with_census(solve::census);
    const SWARM: Option<Swarm<Cell>> = Some(Swarm { member: Cell::Pacman, wall: Cell::Wall });

    fn turn(board: &Board, pieces: &[Piece<Cell>], direction: Direction) -> Turn<Cell> {
        rules::step(board, pieces, direction)
    }

    fn solve(
        solver: &mut Solver,
        board: &Board,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        solver.solve(board, order, limits)
    }

    fn obstacle(board: &Board) -> Option<&'static str> {
        solve::obstacle(board)
    }

    fn blueprint(
        (rows, columns): (usize, usize),
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Board> {
        helix::helix(rows, columns, below)
    }

    fn sprite(cell: Cell) -> Sprite {
        match cell {
            Cell::Floor => Sprite::new(244, ""),
            Cell::Wall => Sprite::new(33, include_str!("sprites/wall.svg")),
            Cell::Ghost => Sprite::new(170, include_str!("sprites/ghost.svg")),
            Cell::Pacman => Sprite::new(172, include_str!("sprites/pacman.svg")).turning(),
        }
    }
}
