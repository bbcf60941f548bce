//! Takes off what people wrap rows in: comment marks, quotes, and a spreadsheet's separators.
//!
//! What is not recognised is passed on as it is, for the parser to skip or refuse.

mod fields;
mod literal;
mod margin;

use super::line::Line;
use crate::Cell;
pub(super) use fields::SEPARATORS;
use margin::Margin;

#[derive(Debug, Default)]
pub(super) struct Unwrapper {
    /// The second is for a comment inside a quotation.
    margins: [Margin; 2],
}

impl Unwrapper {
    /// Whether the next line follows no comment.
    pub(super) fn is_idle(&self) -> bool {
        self.margins.iter().all(Margin::is_idle)
    }

    /// The lines that `line` stands for, after any that were held back. `None` is the end.
    pub(super) fn feed<C: Cell>(&mut self, line: Option<Line>, is_in_board: bool) -> Vec<Line> {
        let (is_end, mut lines) = (line.is_none(), Vec::from_iter(line));
        for margin in &mut self.margins {
            let mut stripped = Vec::new();
            for line in lines {
                margin.feed::<C>(line, &mut stripped);
            }
            if is_end {
                margin.release(false, &mut stripped);
            }
            lines = stripped;
        }
        let unquote = |(index, line)| literal::unquote::<C>(line, is_in_board || index > 0);
        let rows = lines.into_iter().enumerate().flat_map(unquote);
        rows.flat_map(fields::separate::<C>).collect()
    }
}
