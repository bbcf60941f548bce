//! The finished boards, and the count that says how many are wanted.

use std::ops::RangeInclusive;

use super::{line::Line, skipped::Skipped};
use crate::{Ambiguity, Board, Cause, Diagnostic};

#[derive(Debug, Default)]
pub(super) struct ParsedBoards {
    pub(super) ready: Vec<Board>,
    /// The last board, until what follows shows that it was read rightly.
    held: Option<Board>,
    pub(super) boards: usize,
    count: Option<(usize, Line)>,
    /// The first board's line, if every board so far could also be text.
    doubtful: Option<Line>,
    pub(super) uncounted: Option<Diagnostic>,
    /// The title of the next board, and its line.
    pub(super) title: Option<(String, Line)>,
    /// One for each board so far, if they are wanted.
    pub(super) places: Option<Vec<Place>>,
}

/// The title of a board with its line, and the board's own lines.
#[derive(Debug)]
pub(super) struct Place {
    pub(super) title: Option<(String, usize)>,
    pub(super) lines: RangeInclusive<usize>,
}

impl ParsedBoards {
    /// Takes a number before the first board for the count, in place of any earlier one.
    pub(super) fn set_count(&mut self, count: usize, line: &Line, skipped: &mut Skipped) {
        if let Some((_, earlier)) = self.count.replace((count, line.clone())) {
            skipped.add(&earlier);
        }
    }

    /// Whether the count covers the board that starts at `line`. If not, reading stops there.
    ///
    /// # Errors
    /// If the file has both boards that `could_be_text` and boards that could not.
    pub(super) fn admits(
        &mut self,
        line: &Line,
        could_be_text: bool,
        skipped: &mut Skipped,
    ) -> Result<bool, Diagnostic> {
        let is_a_remark =
            |(_, count): &mut (_, Line)| self.boards == 0 && !line.has_margin_of(count);
        if let Some((_, remark)) = self.count.take_if(is_a_remark) {
            skipped.add(&remark);
        }
        match &self.doubtful {
            None if could_be_text && self.boards == 0 => self.doubtful = Some(line.clone()),
            Some(first) if !could_be_text => return Err(first.report(Ambiguity::TitleOrBoard)),
            _ if self.count.as_ref().is_some_and(|&(counted, _)| counted == self.boards) => {
                self.uncounted = Some(line.report(Cause::Uncounted(self.boards)));
            }
            None if could_be_text => return Err(line.report(Ambiguity::TitleOrBoard)),
            _ => {}
        }
        Ok(self.uncounted.is_none())
    }

    /// Whether [`ParsedBoards::admits`] would take a board with a header, and change nothing.
    pub(super) fn surely_admits(&self) -> bool {
        self.boards > 0
            && self.doubtful.is_none()
            && self.count.as_ref().is_none_or(|&(counted, _)| counted > self.boards)
    }

    pub(super) fn hold(&mut self, board: Board, lines: RangeInclusive<usize>) {
        self.ready.extend(self.held.replace(board));
        let title = self.title.take().map(|(title, line)| (title, line.number));
        if let Some(places) = &mut self.places {
            places.push(Place { title, lines });
        }
        self.boards += 1;
    }

    /// Passes the last board on, unless a later one may still show that it was a title.
    pub(super) fn release(&mut self) {
        if self.doubtful.is_none() {
            self.release_any();
        }
    }

    pub(super) fn release_any(&mut self) {
        self.ready.extend(self.held.take());
    }

    pub(super) fn check_count(&self) -> Result<(), Diagnostic> {
        let short = self.count.as_ref().filter(|&&(counted, _)| counted > self.boards);
        short.map_or(Ok(()), |(_, line)| {
            let counted = line.text.trim().to_owned();
            Err(line.report(Cause::TooFewBoards { found: self.boards, counted }))
        })
    }
}
