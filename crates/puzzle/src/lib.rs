//! The boundary between a puzzle and the tools, which know no puzzle by name.
//!
//! A puzzle's author implements [`Puzzle`], which is typed, so that its rules and solver are compiled for
//! its own cells. That is enough for every command but `gather`. Three optional constants add more:
//! [`Puzzle::KIT`], [`Puzzle::COURSE`] and [`Puzzle::SWARM`].
//!
//! [`AnyPuzzle::of`] turns it into a value, and the tools take only that. This crate also has what follows from
//! the literal rules alone: [`Game`] and [`plain_search`].

mod any;
mod course;
mod game;
mod kit;
mod mistake;
mod plain;
mod position;
mod problem;
mod settings;
mod turn;
mod wording;

use lockstep_bfs::{Limits, Report};
use lockstep_grid::{Alphabet, AnyCell, Board, Cell, Direction, Order, Piece};

pub use any::{
    AnyBoard, AnyFlaw, AnyMistake, AnyProblem, AnyPuzzle, AnySolver, Area, InputFormat, Level,
    RuleId, Variant,
};
pub use course::{Course, General, Topic, WrongVersion};
pub use game::Game;
pub use kit::{Census, Kit, Start, Survey, SurveyError, TakeCensus};
pub use mistake::{Flaw, Mistake, Rule, RuleInParts};
pub use plain::plain_search;
pub use position::textbook_states;
pub use problem::{Answer, Load, Official, Problem};
pub use settings::Settings;
pub use turn::{Fate, Motion, Status, Turn};
pub use wording::why_halted;

/// A grid puzzle in which one control moves every piece at once.
pub trait Puzzle: 'static {
    /// What its boards are made of.
    type Cell: Cell;

    /// The buffers that [`Puzzle::solve`] reuses from board to board.
    type Solver: Default + Send;

    /// How moves are written, and their default order.
    const ALPHABET: Alphabet;

    /// What one move is called, such as "tilt".
    const MOVE: &'static str;

    /// The problems that are set on this puzzle. The first is the default.
    const PROBLEMS: &'static [Problem];

    /// The input that those problems promise.
    const OFFICIAL: Official<Self::Cell>;

    /// The judge's designed tests: each is a line `== name`, then one or more official boards.
    const SUITE: &'static str = "";

    /// More tests in the same form, chosen for the wrong programs that they catch.
    const CHOSEN: &'static str = "";

    /// The mistakes that the judge can name.
    const MISTAKES: &'static [Mistake<Self::Cell>] = &[];

    /// What it offers a player and a designer: levels to play, and faster ways to rate a layout.
    const KIT: Kit<Self::Cell> = Kit::EMPTY;

    /// What it offers a teacher: a story for its statement, rules to score by, variants, and the programs
    /// of a problem package.
    const COURSE: Option<Course> = None;

    /// Its cells for `gather`, if its pieces move as a [`Swarm`].
    const SWARM: Option<Swarm<Self::Cell>> = None;

    /// The literal rules: what one move does to `pieces`, on the layout of `board`.
    fn turn(
        board: &Board<Self::Cell>,
        pieces: &[Piece<Self::Cell>],
        direction: Direction,
    ) -> Turn<Self::Cell>;

    /// The fast solver. It must agree with [`plain_search`].
    fn solve(
        solver: &mut Self::Solver,
        board: &Board<Self::Cell>,
        order: Order,
        limits: Limits,
    ) -> Report<Direction>;

    /// Why `board` is impossible, if that can be seen without a search.
    fn obstacle(_board: &Board<Self::Cell>) -> Option<&'static str> {
        None
    }

    /// An official board of this size, in rows and columns, that is built to take long, if the
    /// puzzle knows a way. `below(n)` is a random number under `n`.
    fn blueprint(
        _size: (usize, usize),
        _below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Board<Self::Cell>> {
        None
    }

    /// A number of moves in words, such as "1 tilt" or "5 tilts".
    fn count(moves: usize) -> String {
        format!("{moves} {}{}", Self::MOVE, if moves == 1 { "" } else { "s" })
    }

    /// How to draw `cell`.
    fn sprite(cell: Self::Cell) -> Sprite;
}

/// The cells of a puzzle in which each piece steps to a neighbouring cell by itself, and pieces that meet
/// become one. It is solved when one is left, and thousands can be gathered.
#[derive(Clone, Copy, Debug)]
pub struct Swarm<C = AnyCell> {
    /// The piece.
    pub member: C,
    /// The cell that holds a piece back.
    pub wall: C,
}

/// How one kind of cell is drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sprite {
    /// SVG elements for a square of side 40, centred on the origin, on a pale floor.
    pub svg: &'static str,
    /// The terminal colour, from the palette of 256.
    pub color: u8,
    /// Whether it is drawn facing right, and turns to face each move.
    pub turns: bool,
}

impl Sprite {
    /// A sprite that always looks the same.
    pub const fn new(color: u8, svg: &'static str) -> Self {
        Self { svg, color, turns: false }
    }

    /// Makes it face each move.
    #[must_use]
    pub const fn turning(self) -> Self {
        Self { turns: true, ..self }
    }
}
