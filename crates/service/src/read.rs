//! A text as levels, and a board as official input.

use lockstep_grid::{Cause, Grid, Position, Section};
use lockstep_puzzle::{AnyPuzzle, InputFormat};
use lockstep_render::title_or_number;
use lockstep_trial::validate;
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Error, Input, Notice, Result, Translated, input::SoFar, replay::parse};

/// What a text holds.
#[derive(Debug, Serialize, TS)]
pub struct Pack {
    /// Its levels, as far as they can be read.
    pub levels: Vec<Level>,
    /// What ended the reading early.
    pub error: Option<Translated<Notice>>,
}

/// One board of a text.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// Its title, or else its number in words.
    pub title: Translated<String>,
    /// A `ROWS COLUMNS` line and the rows.
    pub board: String,
    /// The line of the text at which it starts, from 1.
    pub line: usize,
    /// Why it cannot be played yet, such as a missing piece.
    pub fault: Option<Translated<String>>,
    /// Whether the text has only this board, and gives it no title.
    pub is_alone: bool,
}

/// A board in a problem's input format.
#[derive(Debug, Serialize, TS)]
pub struct OfficialInput {
    /// The input.
    pub text: String,
    /// Why the problem would not allow it.
    pub unofficial: Option<String>,
}

/// Reads a `text` that is being edited, so that a fault is part of the result.
pub fn read(puzzle: AnyPuzzle, text: &str, context: &Context) -> Pack {
    let SoFar { items: sections, end } = Input::of_text(text).drafts(puzzle, context);
    let is_alone = matches!(sections[..], [Section { title: None, .. }]);
    let level = |(number, Section { title, title_line, lines, grid, .. })| Level {
        title: Translated::new(|locale| title_or_number(locale, number, title.as_deref())),
        board: grid.text(&puzzle.legend()),
        line: title_line.unwrap_or(*lines.start()),
        fault: puzzle.board(grid).err().map(|error| {
            let fault = Cause::Invalid { error, has_header: true };
            Translated::new(|locale| fault.message(locale))
        }),
        is_alone,
    };
    Pack {
        levels: (1..).zip(sections).map(level).collect(),
        error: end.err().map(|error| Translated::new(|locale| error.notice(puzzle, locale))),
    }
}

/// `board` as a problem's input. One that lacks only its border gets one, which changes no answer.
pub fn official_input(puzzle: AnyPuzzle, board: &str, context: &Context) -> Result<OfficialInput> {
    let board = parse(puzzle, board)?;
    let official = puzzle.official();
    let framed = official.border.filter(|_| !official.admits(&board)).map(|border| {
        Grid::from_fn(board.rows() + 2, board.columns() + 2, |at| {
            let inner = Position::new(at.row.wrapping_sub(1), at.column.wrapping_sub(1));
            if inner.row < board.rows() && inner.column < board.columns() {
                board[inner]
            } else {
                border
            }
        })
    });
    let framed =
        framed.filter(|grid| official.admits(grid)).and_then(|grid| puzzle.board(grid).ok());
    let text = official.write(&[framed.unwrap_or(board)]);
    let unofficial =
        validate(&official, &text).err().map(|why| why.cause.message(context.locale()));
    Ok(OfficialInput { text, unofficial })
}

/// This `size`, in rows and columns, if a board in `format` can have it.
pub(crate) fn official_size(format: &InputFormat, size: (usize, usize)) -> Result<(usize, usize)> {
    let sides = format.sides.clone();
    let is_official = sides.contains(&size.0) && sides.contains(&size.1);
    is_official.then_some(size).ok_or(Error::UnofficialSize { size, sides })
}
