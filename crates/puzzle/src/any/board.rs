use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::{Arc, OnceLock},
};

use lockstep_bfs::{Limits, Report};
use lockstep_grid::{AnyCell, Board, Direction, Grid, Order, Piece};

use super::{
    AnyPuzzle, RuleId,
    adapter::{DynBoard, DynSolver},
};
use crate::{Census, Start, SurveyError, Turn};

/// A board that knows its puzzle. It displays as a `ROWS COLUMNS` line and its rows.
#[derive(Clone)]
pub struct AnyBoard {
    puzzle: AnyPuzzle,
    board: Board,
    /// The copy that the puzzle's rules work on. It is made at the first move, since most boards
    /// are only solved.
    typed: OnceLock<Arc<dyn DynBoard>>,
}

/// A board of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What a line `== Title` before it calls it.
    pub title: Option<String>,
    /// The board.
    pub board: AnyBoard,
}

/// The fast solver of one puzzle.
pub struct AnySolver(pub(super) Box<dyn DynSolver>);

impl AnyBoard {
    /// `board` must have been read by a legend of `puzzle`.
    pub fn new(puzzle: AnyPuzzle, board: Board) -> Self {
        Self { puzzle, board, typed: OnceLock::new() }
    }

    /// The puzzle that it is a board of.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.puzzle
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        let places = self.positions().filter(|&at| self[at].is_piece());
        places.map(|at| Piece { cell: self[at], at }).collect()
    }

    /// The grid with its pieces taken off and `pieces` put on.
    pub fn with_pieces(&self, pieces: &[Piece]) -> Grid {
        let mut grid = self.map(|&cell| if cell.is_piece() { AnyCell::FLOOR } else { cell });
        for piece in pieces {
            grid[piece.at] = piece.cell;
        }
        grid
    }

    /// What one move does to `pieces` on this layout, by the literal rules.
    pub fn turn(&self, pieces: &[Piece], direction: Direction) -> Turn {
        self.typed().turn(pieces, direction)
    }

    /// The same by a wrong `rule`. If that is in parts, it makes these `choices`.
    pub fn wrong_turn(
        &self,
        rule: RuleId,
        choices: [u8; 4],
        pieces: &[Piece],
        direction: Direction,
    ) -> Turn {
        self.typed().wrong_turn(rule, choices, pieces, direction)
    }

    /// Why it is impossible, if that can be seen without a search.
    pub fn obstacle(&self) -> Option<&'static str> {
        self.typed().obstacle()
    }

    /// The hardest start on its layout, by the puzzle's [`Survey`](crate::Survey).
    ///
    /// # Errors
    /// If the puzzle has none that suits this board, or `limits` end it.
    pub fn survey(&self, limits: Limits) -> Result<Option<Start>, SurveyError> {
        self.typed().survey(limits)
    }

    /// The positions that its start leads to, by the puzzle's [`TakeCensus`](crate::TakeCensus).
    ///
    /// # Errors
    /// As for [`AnyBoard::survey`].
    pub fn census(&self, limits: Limits) -> Result<Census, SurveyError> {
        self.typed().census(limits)
    }

    fn typed(&self) -> &dyn DynBoard {
        &**self.typed.get_or_init(|| self.puzzle.0.on_board(&self.board))
    }
}

impl AnySolver {
    /// The shortest solution of `board` that comes first in `order`.
    pub fn solve(&mut self, board: &AnyBoard, order: Order, limits: Limits) -> Report<Direction> {
        self.0.solve(&board.board, order, limits)
    }

    /// The length of a shortest solution with no move limit, for a board that is small enough to be
    /// solved in the default memory.
    pub fn length(&mut self, board: &AnyBoard) -> Option<usize> {
        let report = self.solve(board, board.puzzle.order(), Limits::default());
        report.outcome.moves().map(<[_]>::len)
    }
}

impl Deref for AnyBoard {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.board
    }
}

impl PartialEq for AnyBoard {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Eq for AnyBoard {}

impl Hash for AnyBoard {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.board.hash(hasher);
    }
}

impl fmt::Display for AnyBoard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(&self.puzzle.legend()))
    }
}

impl fmt::Debug for AnyBoard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?}", self.to_string())
    }
}
