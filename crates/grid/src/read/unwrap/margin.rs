//! Takes comment marks off the lines that have them.
//!
//! `#` can also be a cell, and `// 1` can also be a title. Such a line is held back, and loses its
//! mark only if the next line has the same one.

use super::mark::{Mark, before_block_closer, block_opener};
use crate::{
    Legend,
    read::{
        line::{Line, is_space},
        shape::{Shape, shape},
    },
};

/// The name of the mark of a block comment that opens and closes on one line.
const ONE_LINE_BLOCK: &str = "/*";

#[derive(Debug, Default)]
pub(super) struct Margin {
    /// The mark of the line before.
    above: Option<Mark>,
    held: Option<HeldLine>,
    /// The lines to pass on.
    ready: Vec<Line>,
}

/// A line whose mark is in doubt.
#[derive(Debug)]
struct HeldLine {
    as_written: Line,
    without_mark: Line,
    /// Whether blank lines have followed it, as in a text that is double-spaced.
    has_gap_below: bool,
}

impl Margin {
    pub(super) fn is_idle(&self) -> bool {
        self.above.is_none()
    }

    /// `lines` without their marks. Unless the text is at its end, the last may be held back.
    pub(super) fn strip(&mut self, legend: &Legend, lines: Vec<Line>, is_end: bool) -> Vec<Line> {
        for line in lines {
            if line.width() == 0 {
                self.feed_blank(legend, line);
            } else {
                self.feed(legend, line);
            }
        }
        if is_end {
            self.release_as_written();
        }
        std::mem::take(&mut self.ready)
    }

    fn feed_blank(&mut self, legend: &Legend, blank: Line) {
        let is_prose = |held: &HeldLine| {
            matches!(shape(legend, &held.without_mark.text), Shape::Text | Shape::Doubtful)
        };
        if self.held.as_ref().is_some_and(is_prose) {
            self.release_as_written();
            self.above = None;
        }
        match &mut self.held {
            Some(held) => held.has_gap_below = true,
            None => self.ready.push(blank),
        }
    }

    fn feed(&mut self, legend: &Legend, line: Line) {
        let whole = line.text.trim_end_matches(is_space);
        let before_closer = before_block_closer(legend, whole);
        let text = before_closer.unwrap_or(whole);
        let above = self.above.take();
        let opener = block_opener(legend, text);
        let ends_block = before_closer.is_some() && opener.is_none();
        // A blank line keeps a board in a block comment apart from the code round it.
        let blank = line.part(0..0);
        let mark = match opener {
            Some(end) if before_closer.is_none() => {
                let mut inside = line.part(end..text.len());
                inside.wrapping.opens_block = true;
                self.release_as_written();
                self.ready.extend([blank, inside]);
                return;
            }
            Some(end) => Some(Mark::new(ONE_LINE_BLOCK, end)),
            None => Mark::of(legend, text, above.as_ref()),
        };
        if let Some(mark) = mark {
            let without_mark = line.part(mark.end..text.len());
            let line = HeldLine { as_written: line, without_mark, has_gap_below: false };
            self.feed_marked(legend, line, mark, above);
        } else {
            self.release_as_written();
            self.ready.push(line.part(0..text.len()));
        }
        if ends_block {
            self.release_without_mark();
            self.ready.push(blank);
        }
    }

    fn feed_marked(
        &mut self,
        legend: &Legend,
        mut line: HeldLine,
        mut mark: Mark,
        above: Option<Mark>,
    ) {
        line.without_mark.wrapping.margin += &mark.name;
        let rest = shape(legend, &line.without_mark.text);
        // Lines that are nothing but `#` are a column of walls.
        let is_column = rest == Shape::Blank
            && self.held.as_ref().is_some_and(|held| held.without_mark.width() == 0);
        let shared = above.filter(|above| above.name == mark.name && !is_column);
        if shared.is_some() {
            self.release_without_mark();
        } else {
            self.release_as_written();
        }
        mark.header_has_space = match rest {
            Shape::Header(..) => Some(line.without_mark.text.starts_with(is_space)),
            _ => shared.as_ref().and_then(|above| above.header_has_space),
        };
        let could_be_title = matches!(rest, Shape::Blank | Shape::Number(_) | Shape::Header(..));
        if shared.is_none() && (mark.is_doubtful || could_be_title) {
            self.held = Some(line);
        } else {
            self.ready.push(line.without_mark);
        }
        self.above = Some(mark);
    }

    fn release_without_mark(&mut self) {
        if let Some(held) = self.held.take() {
            self.pass_on(held.without_mark, held.has_gap_below);
        }
    }

    fn release_as_written(&mut self) {
        let Some(held) = self.held.take() else { return };
        // No row has quotes, so a mark before one is no cell.
        let has_quotes = held.without_mark.text.contains(['"', '\'']);
        let line = if has_quotes { held.without_mark } else { held.as_written };
        self.pass_on(line, held.has_gap_below);
    }

    fn pass_on(&mut self, line: Line, has_gap_below: bool) {
        let gap = has_gap_below.then(|| line.part(0..0));
        self.ready.push(line);
        self.ready.extend(gap);
    }
}
