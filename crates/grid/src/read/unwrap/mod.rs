//! Takes off what people wrap rows in, from the outside in: comment marks (`margin`), quotes
//! (`literal`), and a spreadsheet's separators (`fields`).
//!
//! What is not recognised is passed on as it is, for the parser to skip or refuse.

mod fields;
mod literal;
mod margin;
mod mark;
mod quotes;

use super::line::Line;
use crate::Legend;
pub(super) use fields::SEPARATORS;
use margin::Margin;

#[derive(Debug, Default)]
pub(super) struct Unwrapper {
    outer: Margin,
    /// For a comment inside a quotation, as in `> # R.O`.
    inner: Margin,
}

impl Unwrapper {
    /// Whether the next line follows no comment.
    pub(super) fn is_idle(&self) -> bool {
        self.outer.is_idle() && self.inner.is_idle()
    }

    /// The lines that `line` stands for, after any that were held back. `None` is the end of the text.
    pub(super) fn feed(
        &mut self,
        legend: &Legend,
        line: Option<Line>,
        is_in_board: bool,
    ) -> Vec<Line> {
        let is_end = line.is_none();
        let lines = self.outer.strip(legend, Vec::from_iter(line), is_end);
        let lines = self.inner.strip(legend, lines, is_end);
        let mut unwrapped = Vec::new();
        for (index, line) in lines.into_iter().enumerate() {
            // The line before this one may have started a board, which the parser has not seen yet.
            let may_be_in_board = is_in_board || index > 0;
            for row in literal::unquote(legend, line, may_be_in_board) {
                unwrapped.extend(fields::separate(legend, row));
            }
        }
        unwrapped
    }
}
