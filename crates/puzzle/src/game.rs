use lockstep_grid::{Direction, Piece};

use crate::{AnyBoard, AnyPuzzle, Status, Turn};

/// A board and the moves made on it, by the literal rules.
pub struct Game<'a> {
    board: &'a AnyBoard,
    start: Vec<Piece>,
    turns: Vec<(Direction, Turn)>,
}

impl<'a> Game<'a> {
    /// A game in which `moves` have been played, as far as the first that ends it.
    pub fn replay(board: &'a AnyBoard, moves: &[Direction]) -> Self {
        let mut game = Self { board, start: board.pieces(), turns: Vec::new() };
        for &direction in moves {
            game.play(direction);
        }
        game
    }

    /// A game that went as `turns` say, by whatever rules.
    pub fn of_turns(board: &'a AnyBoard, turns: Vec<(Direction, Turn)>) -> Self {
        Self { turns, ..Self::replay(board, &[]) }
    }

    /// Makes a move, unless the game is over.
    pub fn play(&mut self, direction: Direction) {
        if self.status() == Status::Playing {
            self.turns.push((direction, self.board.turn(&self.pieces(), direction)));
        }
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        self.turns.pop();
    }

    /// The board as it was at the start.
    pub fn board(&self) -> &'a AnyBoard {
        self.board
    }

    /// The puzzle that is played.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.board.puzzle()
    }

    /// Each move so far, and what it did.
    pub fn turns(&self) -> &[(Direction, Turn)] {
        &self.turns
    }

    /// The pieces that are in play now.
    pub fn pieces(&self) -> Vec<Piece> {
        self.turns.last().map_or_else(|| self.start.clone(), |(_, turn)| turn.pieces())
    }

    /// Where the game stands now.
    pub fn status(&self) -> Status {
        self.turns.last().map_or(Status::Playing, |(_, turn)| turn.status)
    }
}
