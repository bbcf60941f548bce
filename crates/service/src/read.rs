//! A text as levels, and a board as official input.

use lockstep_grid::{Cell, Grid, Position, Reader};
use lockstep_judge::validate;
use lockstep_play::is_pack;
use lockstep_puzzle::Puzzle;
use lockstep_render::level_title;
use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Board, Context, Error, Input, Notice, Result, input::BoardStream, replay::parse,
    wording::about_text,
};

/// What a text holds.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Pack {
    /// Its levels, as far as they are sound.
    pub levels: Vec<Level>,
    /// If it has an error but is one grid, which may lack pieces: that grid.
    pub grid: Option<String>,
    /// What ended the reading early.
    pub error: Option<Notice>,
    /// What was read, but is odd.
    pub warnings: Vec<Notice>,
}

/// One board of a text.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Level {
    /// Its title, or else its number in words.
    pub title: String,
    /// A `ROWS COLUMNS` line and the rows.
    pub board: String,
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
    let (locale, silent) = (context.locale(), Context::new(context.clock));
    let mut boards =
        BoardStream::<P::Cell>::new(Input::of_text(text), Reader::of_pack()).read_to_end();
    let levels = levels(locale, &boards.reader.take_pack());
    let warnings =
        boards.reader.warnings().iter().map(|warning| about_text(locale, "", warning)).collect();
    let error = boards.finish(&silent).err().map(|error| error.notice::<P>(locale));
    let grid = error.as_ref().and_then(|_| Input::of_text(text).template::<P::Cell>(&silent).ok());
    Pack { levels, grid: grid.map(|grid| grid.to_string()), error, warnings }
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

/// These rows and columns, if an official board can have them.
pub fn official_size<P: Puzzle>((rows, columns): (usize, usize)) -> Result<(usize, usize)> {
    let is_official = [rows, columns].iter().all(|side| P::OFFICIAL.sides.contains(side));
    if is_official { Ok((rows, columns)) } else { Err(Error::UnofficialSize(rows, columns)) }
}

pub(crate) fn levels<C: Cell>(locale: Locale, levels: &[lockstep_grid::Level<C>]) -> Vec<Level> {
    let level = |(number, level): (usize, &lockstep_grid::Level<C>)| Level {
        title: level_title(locale, number, level),
        board: level.board.to_string(),
        is_alone: !is_pack(levels),
    };
    (1..).zip(levels).map(level).collect()
}
