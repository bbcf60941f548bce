//! Moves on a board, and the ways to draw them.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, AnyProblem, AnyPuzzle, Fate, Game, Status};
use lockstep_render::{board_svg, frames, game_svg};
use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Result, Translated};

/// Nobody watches a longer replay, and it would take the page seconds to receive.
const MAX_TURNS: usize = 5000;

/// Moves. In JSON each is a digit: 0 to 3 are up, down, left and right.
#[derive(Clone, Debug, Default, Deserialize, Serialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(as = "String")]
pub struct Moves(pub Vec<Direction>);

/// Moves from the start of a board.
#[derive(Debug, Deserialize, Serialize, TS)]
pub struct Path {
    /// A `ROWS COLUMNS` line and the rows.
    pub board: String,
    /// The moves.
    pub moves: Moves,
    /// The most that are allowed.
    pub limit: Option<u32>,
}

/// A game, to animate.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    /// Its start.
    pub board: String,
    /// Its moves.
    pub turns: Vec<Turn>,
    /// Whether it has more moves than those.
    pub is_cut: bool,
}

/// One move of a replay.
#[derive(Debug, Serialize, TS)]
pub struct Turn {
    /// Its digit.
    pub direction: u8,
    /// Its letter, and what happened.
    pub caption: Translated<String>,
    /// What each piece did.
    pub motions: Vec<Motion>,
}

/// What one piece did in a move. Cells are numbered in reading order.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Motion {
    /// The piece.
    pub symbol: char,
    /// Its first cell.
    pub from: usize,
    /// Its last cell.
    pub to: usize,
    /// The steps between them.
    pub steps: usize,
    /// Whether it then left the board.
    pub leaves: bool,
    /// Whether its last step took it over the edge.
    pub falls_off: bool,
}

impl TryFrom<String> for Moves {
    type Error = char;

    fn try_from(digits: String) -> Result<Self, char> {
        let direction = |digit: char| {
            digit.to_digit(4).map(|number| Direction::ALL[number as usize]).ok_or(digit)
        };
        digits.chars().map(direction).try_collect().map(Self)
    }
}

impl From<Moves> for String {
    fn from(Moves(moves): Moves) -> Self {
        moves.into_iter().map(|direction| char::from(b'0' + direction as u8)).collect()
    }
}

impl Path {
    /// The path, as an animated SVG.
    pub fn picture(&self, puzzle: AnyPuzzle, context: &Context) -> Result<String> {
        let board = parse(puzzle, &self.board)?;
        Ok(game_svg(context.file_locale, &Game::replay(&board, &self.moves.0), self.limit))
    }

    /// Hands over its frames in the symbols of `problem`, a row of them at a time, since they can be very many.
    pub fn frames<E: From<Error>>(
        &self,
        problem: &AnyProblem,
        context: &Context,
        mut each: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let board = parse(problem.puzzle(), &self.board)?;
        frames(&Game::replay(&board, &self.moves.0), &problem.input.legend, context.style)
            .try_for_each(|row| each(&row))
    }
}

impl Replay {
    pub(crate) fn of(game: &Game) -> Self {
        let board = game.board();
        let turns = game.turns().iter().take(MAX_TURNS);
        Self {
            board: board.to_string(),
            turns: turns.map(|(direction, turn)| Turn::of(board, *direction, turn)).collect(),
            is_cut: game.turns().len() > MAX_TURNS,
        }
    }
}

impl Turn {
    /// `pieces` where they stand. A board's text cannot show two on one cell, or one on a wall.
    pub(crate) fn at_rest(board: &AnyBoard, pieces: &[Piece]) -> Self {
        let motions = pieces.iter().copied().map(lockstep_puzzle::Motion::at_rest).collect();
        Self::of(board, Direction::Right, &lockstep_puzzle::Turn::new(motions, Status::Playing))
    }

    pub(crate) fn of(board: &AnyBoard, direction: Direction, turn: &lockstep_puzzle::Turn) -> Self {
        let puzzle = board.puzzle();
        let motion = |motion: &lockstep_puzzle::Motion| Motion {
            symbol: puzzle.kind(motion.piece.cell).symbol,
            from: board.index_of(motion.piece.at),
            to: board.index_of(motion.to),
            steps: motion.steps,
            leaves: motion.fate == Fate::Leaves,
            falls_off: motion.falls_off,
        };
        let events = turn.motions.iter().filter_map(|motion| motion.event).unique();
        let caption = |locale: Locale| {
            let events = events.clone().map(|event| format!(" · {}", locale.phrase(event)));
            format!("{}{}", puzzle.alphabet().letter(direction), events.format(""))
        };
        Self {
            direction: direction as u8,
            caption: Translated::new(caption),
            motions: turn.motions.iter().map(motion).collect(),
        }
    }
}

/// `board` as an SVG that says nothing of its solution.
pub fn board_picture(puzzle: AnyPuzzle, board: &str, context: &Context) -> Result<String> {
    Ok(board_svg(context.file_locale, &parse(puzzle, board)?))
}

/// A board that an earlier result gave as text.
pub(crate) fn parse(puzzle: AnyPuzzle, board: &str) -> Result<AnyBoard> {
    puzzle.parse(board).map_err(|fault| Input::of_text(board).faulty(&puzzle.official(), fault))
}
