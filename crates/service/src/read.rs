//! A text as levels, and a board as official input.

use lockstep_grid::{Cause, Diagnostic, Grid, Position, Section};
use lockstep_judge::validate;
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::title_or_number;
use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Context, Error, Input, Notice, Result, Translated, replay::parse};

/// What a text holds.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Pack {
    /// Its levels, as far as they can be read.
    pub levels: Vec<Level>,
    /// What ended the reading early.
    pub error: Option<Translated<Notice>>,
}

/// One board of a text.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct OfficialInput {
    /// The input.
    pub text: String,
    /// Why the problem would not allow it.
    pub unofficial: Option<String>,
}

/// Reads a `text` that is being edited, so that a fault is part of the result.
pub fn read<P: Puzzle>(text: &str, context: &Context) -> Pack {
    let (sections, end) = Input::of_text(text).sections::<P::Cell>(context);
    let is_alone = matches!(sections[..], [Section { title: None, .. }]);
    let level = |(number, Section { title, title_line, lines, grid, .. })| Level {
        title: Translated::new(|locale| title_or_number(locale, number, title.as_deref())),
        board: grid.to_string(),
        line: title_line.unwrap_or(*lines.start()),
        fault: Board::<P>::new(grid).err().map(|error| {
            let fault = Diagnostic::from(Cause::Invalid { error, has_header: true });
            Translated::new(|locale| fault.in_locale(locale).message)
        }),
        is_alone,
    };
    Pack {
        levels: (1..).zip(sections).map(level).collect(),
        error: end.err().map(|error| Translated::new(|locale| error.notice::<P>(locale))),
    }
}

/// All the boards of `input`.
pub fn boards<P: Puzzle>(input: Input, context: &Context) -> Result<Vec<Board<P>>> {
    let (boards, end) = input.boards(context);
    end.map(|()| boards)
}

/// `board` as a problem's input. One that lacks only its border gets one, which changes no answer.
pub fn official_input<P: Puzzle>(board: &str, context: &Context) -> Result<OfficialInput> {
    let board = parse::<P>(board)?;
    let framed = P::OFFICIAL.border.filter(|_| !P::OFFICIAL.admits(&board)).map(|border| {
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
        framed.filter(|grid| P::OFFICIAL.admits(grid)).and_then(|grid| Board::<P>::new(grid).ok());
    let text = lockstep_judge::official_input::<P>(&[framed.unwrap_or(board)]);
    let unofficial = validate::<P>(&text).err().map(|why| why.in_locale(context.locale()).message);
    Ok(OfficialInput { text, unofficial })
}

/// This `size`, in rows and columns, if a board of `problem` can have it.
pub fn official_size<P: Puzzle>(problem: Problem, size: (usize, usize)) -> Result<(usize, usize)> {
    let sides = problem.input::<P>().sides;
    let is_official = sides.contains(&size.0) && sides.contains(&size.1);
    is_official.then_some(size).ok_or(Error::UnofficialSize { size, sides })
}
