//! Bytes become lines (`split`), which lose their comment marks and quotes (`unwrap`).
//! Each line has a `shape`, and the shapes around it decide what it means (`parser`).
//! A `clean` board skips all that.

mod clean;
mod line;
mod matrix;
mod pack;
mod parsed;
mod parser;
mod partial;
mod shape;
mod skipped;
mod split;
mod unwrap;

use std::str::FromStr;

use crate::{Board, Cause, Cell, Diagnostic, Legend};

pub use matrix::{MAX_MATRIX_BYTES, Matrix, read_matrix};
pub use pack::Section;
use parser::Parser;
use split::Splitter;

/// Reads boards from text that arrives in pieces, in memory that does not grow with the text.
///
/// It takes text as people save it: any line ends, any encoding, stray spaces, lower case, an
/// optional count and optional headers, titles or answers around the boards, and boards inside
/// comments, string literals and spreadsheets. A damaged board, or text that can be read in two
/// ways, is always an error. After an error the reader is spent, except for [`Reader::warnings`].
#[derive(Debug)]
pub struct Reader {
    splitter: Splitter,
    parser: Parser,
    /// An error that [`Reader::pause`] met, for the next call to return.
    pending: Option<Diagnostic>,
}

/// Every board in `text`. Warnings are dropped.
///
/// # Errors
/// If a board is damaged, or there is none.
pub fn read_all<C: Cell>(text: &[u8]) -> Result<Vec<Board<C>>, Diagnostic> {
    let mut reader = Reader::new(Legend::of::<C>());
    reader.feed(text)?;
    reader.finish()?;
    Ok(reader.take_boards().iter().map(Board::typed).collect())
}

impl Reader {
    /// A reader of boards that are written as `legend` says.
    pub fn new(legend: Legend) -> Self {
        Self { splitter: Splitter::default(), parser: Parser::new(legend), pending: None }
    }

    /// Reads the next piece of the text, which may end anywhere.
    ///
    /// # Errors
    /// At the first damaged board. The boards before it can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.pending.take().map_or(Ok(()), Err)?;
        self.splitter.feed(bytes, &mut self.parser)
    }

    /// Says that the text has paused. A complete board is otherwise held back until the next line
    /// shows that it has no row too many, and text that is not ASCII until its encoding is clear.
    pub fn pause(&mut self) {
        if self.pending.is_none() {
            self.pending = self.splitter.pause(&mut self.parser).err();
        }
        if self.pending.is_none() {
            self.parser.parsed.release_any();
        }
    }

    /// Says that the text has ended.
    ///
    /// # Errors
    /// If the last board is damaged, or there are fewer boards than counted, or none.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.pending.take().map_or(Ok(()), Err)?;
        self.splitter.finish(&mut self.parser)?;
        self.parser.finish()
    }

    /// The boards read since the last call.
    pub fn take_boards(&mut self) -> Vec<Board> {
        if self.parser.takes_drafts {
            Vec::new()
        } else {
            std::mem::take(&mut self.parser.parsed.ready)
        }
    }

    /// What was skipped or guessed so far: at most one warning of each kind.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.parser.warnings()
    }
}

impl<C: Cell> FromStr for Board<C> {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let boards = read_all(text.as_bytes())?;
        <[Self; 1]>::try_from(boards).map(|[board]| board).map_err(|boards| {
            let first_line = text.lines().next().unwrap_or_default();
            Diagnostic::new(Cause::SeveralBoards(boards.len()), 1, 1, first_line)
        })
    }
}
