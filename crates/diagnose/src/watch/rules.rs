//! The rules on one board, for positions as a program keeps them.

use itertools::Itertools;
use lockstep_bfs::Limits;
use lockstep_grid::{AnyCell, Direction, Grid, Piece};
use lockstep_puzzle::{AnyBoard, Status, Turn};

/// The pieces that stand on the floor, sorted and each once. A program may keep a piece that is out of play on
/// the hole, off the board or under another, and all of those compare equal.
pub(super) type Key = Vec<Piece>;

pub(super) struct Rules<'a> {
    pub(super) board: &'a AnyBoard,
    layout: Grid,
}

impl<'a> Rules<'a> {
    pub(super) fn new(board: &'a AnyBoard) -> Self {
        Self { board, layout: board.with_pieces(&[]) }
    }

    /// The pieces at the start, by their kinds.
    pub(super) fn start(&self) -> Vec<Piece> {
        self.board.pieces().into_iter().sorted().collect()
    }

    pub(super) fn key(&self, pieces: &[Piece]) -> Key {
        self.on_the_floor(pieces).into_iter().sorted().dedup().collect()
    }

    /// Whether `pieces` are all that the board has, and all on the floor.
    pub(super) fn is_whole(&self, pieces: &[Piece]) -> bool {
        self.on_the_floor(pieces).len() == self.board.pieces().len()
    }

    /// Each move from `pieces`, and what it does. There are none if no piece is on the floor.
    pub(super) fn turns(&self, pieces: &[Piece]) -> Vec<(Direction, Turn)> {
        let pieces = self.on_the_floor(pieces);
        let directions = Direction::ALL.into_iter().filter(|_| !pieces.is_empty());
        directions.map(|direction| (direction, self.board.turn(&pieces, direction))).collect()
    }

    /// The positions that one move gives, where the game goes on.
    pub(super) fn successors(&self, pieces: &[Piece]) -> Vec<Key> {
        let playing = self.turns(pieces).into_iter().filter(|(_, it)| it.status == Status::Playing);
        playing.map(|(_, turn)| self.key(&turn.pieces())).collect()
    }

    pub(super) fn winning_moves(&self, pieces: &[Piece]) -> Vec<Direction> {
        let winning = self.turns(pieces).into_iter().filter(|(_, turn)| turn.status == Status::Won);
        winning.map(|(direction, _)| direction).collect()
    }

    /// The fewest moves that win from `pieces`.
    pub(super) fn moves_to_win(&self, pieces: &[Piece]) -> Option<usize> {
        let puzzle = self.board.puzzle();
        let pieces = self.on_the_floor(pieces);
        let report =
            puzzle.solver().solve_from(self.board, &pieces, puzzle.order(), Limits::default());
        report.outcome.moves().map(<[_]>::len)
    }

    fn on_the_floor(&self, pieces: &[Piece]) -> Vec<Piece> {
        pieces.iter().copied().filter(|piece| self.layout[piece.at] == AnyCell::FLOOR).collect()
    }
}
