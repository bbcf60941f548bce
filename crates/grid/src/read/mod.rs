//! Bytes become lines (`split`), each line gets a shape (`line`), and the shapes around a line
//! decide what it means (`parser`).

mod draft;
mod line;
mod parser;
mod skipped;
mod split;

use crate::{Board, Cell, Diagnostic};
use parser::Parser;
use split::Splitter;
pub use split::decode;

/// Reads boards from text that arrives in pieces, in memory that does not grow with the text.
///
/// It takes text as people save it: any line ends, UTF-8 or UTF-16, stray spaces, lower case, an
/// optional count and optional headers, and titles or answers around the boards. A damaged board
/// is always an error. After an error the reader is spent, except for [`Reader::warnings`].
#[derive(Debug)]
pub struct Reader<C> {
    splitter: Splitter,
    parser: Parser<C>,
}

/// Every board in `text`. Warnings are dropped.
///
/// # Errors
/// If a board is damaged, or there is none.
pub fn read_all<C: Cell>(text: &[u8]) -> Result<Vec<Board<C>>, Diagnostic> {
    let mut reader = Reader::default();
    reader.feed(text)?;
    reader.finish()?;
    Ok(reader.take_boards())
}

impl<C: Cell> Reader<C> {
    /// Reads the next piece of the text, which may end anywhere.
    ///
    /// # Errors
    /// At the first damaged board. The boards before it can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.splitter.feed(bytes, |number, line| self.parser.read(number, line))
    }

    /// Says that the text has paused. A complete board is otherwise held back until the next line
    /// shows that it has no row too many.
    pub fn pause(&mut self) {
        self.parser.release();
    }

    /// Says that the text has ended.
    ///
    /// # Errors
    /// If the last board is damaged, or there are fewer boards than counted, or none.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.splitter.finish(|number, line| self.parser.read(number, line))?;
        self.parser.finish()
    }

    /// The boards read since the last call.
    pub fn take_boards(&mut self) -> Vec<Board<C>> {
        std::mem::take(&mut self.parser.ready)
    }

    /// What was skipped or guessed so far: at most one warning of each kind.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.parser.warnings()
    }
}

impl<C> Default for Reader<C> {
    fn default() -> Self {
        Self { splitter: Splitter::default(), parser: Parser::default() }
    }
}
