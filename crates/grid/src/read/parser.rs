//! Decides what each line means, given the lines around it.

use itertools::{Itertools, chain};
use lockstep_text::Decoding;

use super::{
    clean,
    line::{Line, words},
    pack::title,
    parsed::ParsedBoards,
    partial::PartialBoard,
    shape::{Shape, could_be_row, hide_rows, hides_board, hides_row, is_cells, shape, strangers},
    skipped::Skipped,
    unwrap::{SEPARATORS, Unwrapper},
};
use crate::{Ambiguity, Cause, Diagnostic, Kind, Legend};

#[derive(Debug)]
pub(super) struct Parser {
    legend: Legend,
    pub(super) parsed: ParsedBoards,
    /// Whether a grid is taken although it lacks a cell that a board needs.
    pub(super) takes_drafts: bool,
    /// Whether its titles will be shown, and so must be whole.
    pub(super) shows_titles: bool,
    pub(super) decoding: Decoding,
    unwrapper: Unwrapper,
    partial: Option<PartialBoard>,
    /// The size of the last board, if it had a header and only blank lines and rows followed.
    last_size: Option<(usize, usize)>,
    above: Above,
    skipped: Skipped,
    lookalike: Option<Diagnostic>,
}

/// The line that the next one touches.
#[derive(Debug)]
enum Above {
    /// The last row that a header promised.
    Bottom,
    Text(Line),
    Other,
}

/// How much of a text a clean board took.
pub(super) struct Taken {
    pub(super) lines: usize,
    pub(super) bytes: usize,
}

impl Parser {
    pub(super) fn new(legend: Legend) -> Self {
        Self {
            legend,
            parsed: ParsedBoards::default(),
            takes_drafts: false,
            shows_titles: false,
            decoding: Decoding::default(),
            unwrapper: Unwrapper::default(),
            partial: None,
            last_size: None,
            above: Above::Other,
            skipped: Skipped::default(),
            lookalike: None,
        }
    }

    pub(super) fn read(&mut self, number: usize, bytes: &[u8]) -> Result<(), Diagnostic> {
        let is_idle = self.unwrapper.is_idle();
        if self.parsed.uncounted.is_some() {
            return Ok(());
        } else if is_idle
            && self
                .partial
                .as_mut()
                .is_some_and(|partial| partial.push_if_plain(&self.legend, number, bytes))
        {
            return self.shelve_if_full();
        }
        let line = Line::new(number, bytes);
        if let Some(title) = title(&String::from_utf8_lossy(bytes)) {
            if self.shows_titles && self.decoding.has_garbled(&title) {
                self.end_section(None)?;
                return Err(line.report(Cause::Garbled));
            }
            return self.end_section(Some((title, line)));
        }
        let is_bare = bytes.iter().all(|&byte| byte.is_ascii_digit() || byte == b' ')
            || self.partial.as_ref().is_some_and(|partial| partial.fits(&self.legend, &line));
        if is_idle && is_bare { self.read_line(&line) } else { self.unwrap_and_read(Some(line)) }
    }

    /// Reads a whole clean board from line `number` on, to the same effect as [`Parser::read`] of each
    /// of its lines.
    pub(super) fn read_clean(&mut self, number: usize, text: &[u8]) -> Option<Taken> {
        if self.partial.is_some() || !self.unwrapper.is_idle() || !self.parsed.surely_admits() {
            return None;
        }
        let (board, bytes) = clean::board(&self.legend, text)?;
        let rows = board.rows();
        let columns = board.columns();
        self.above = Above::Bottom;
        self.last_size = Some((rows, columns));
        self.parsed.hold(board, number..=number + rows);
        Some(Taken { lines: rows + 1, bytes })
    }

    pub(super) fn finish(&mut self) -> Result<(), Diagnostic> {
        self.end_section(None)?;
        self.parsed.release_any();
        self.parsed.check_count()?;
        match self.skipped.first() {
            _ if self.parsed.boards > 0 => Ok(()),

            Some(line) => Err(line.report(Cause::NoBoard(self.legend.clone()))),
            None => Err(Diagnostic::new(Cause::Empty, 1, 1, "")),
        }
    }

    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let skipped = self.skipped.warning().filter(|_| self.parsed.boards > 0);
        let all = chain!(skipped, self.lookalike.clone(), self.parsed.uncounted.clone());
        all.sorted_by_key(|warning| warning.line).collect()
    }

    /// Ends whatever came before `title`, or before the end of the text.
    fn end_section(&mut self, title: Option<(String, Line)>) -> Result<(), Diagnostic> {
        self.unwrap_and_read(None)?;
        self.close()?;
        self.above = Above::Other;
        if let Some((_, unused)) = std::mem::replace(&mut self.parsed.title, title)
            && self.parsed.uncounted.is_none()
        {
            self.skipped.add(&unused);
        }
        Ok(())
    }

    fn unwrap_and_read(&mut self, line: Option<Line>) -> Result<(), Diagnostic> {
        let lines = self.unwrapper.feed(&self.legend, line, self.partial.is_some());
        lines.iter().try_for_each(|line| self.read_line(line))
    }

    fn read_line(&mut self, line: &Line) -> Result<(), Diagnostic> {
        let above = std::mem::replace(&mut self.above, Above::Other);
        match self.partial {
            _ if self.parsed.uncounted.is_some() => {}
            Some(PartialBoard { header_rows: Some(_), columns, .. }) => {
                self.read_under_header(line, columns)?;
            }
            _ => self.read_free_line(line, &above)?,
        }
        self.shelve_if_full()
    }

    fn shelve_if_full(&mut self) -> Result<(), Diagnostic> {
        if let Some(partial) = self.partial.take_if(|partial| partial.is_full()) {
            self.above = Above::Bottom;
            self.last_size = Some((partial.rows, partial.columns));
            let lines = partial.lines();
            self.parsed.hold(partial.finish(&self.legend, self.takes_drafts)?, lines);
        }
        Ok(())
    }

    /// Reads a line where a header has promised another row.
    fn read_under_header(&mut self, line: &Line, columns: usize) -> Result<(), Diagnostic> {
        let is_cell = |(_, glyph)| self.legend.read(glyph).is_some();
        match shape(&self.legend, &line.text) {
            Shape::Blank => Ok(()),
            Shape::Row | Shape::Damaged | Shape::Doubtful => self.push_row(line),
            _ if line.glyphs().take(columns).all(is_cell) => self.push_row(line),
            Shape::Text if line.width() == columns && !line.text.starts_with("```") => {
                self.push_row(line)
            }
            Shape::Text if hides_row(&self.legend, &line.text, columns) => self.push_row(line),
            _ => self.close(),
        }
    }

    fn read_free_line(&mut self, line: &Line, above: &Above) -> Result<(), Diagnostic> {
        let shape = shape(&self.legend, &line.text);
        if matches!(shape, Shape::Row | Shape::Damaged | Shape::Doubtful | Shape::Text) {
            self.check_extra_row(line, shape, above)?;
            self.check_hidden_row(line, shape, above).inspect_err(|_| self.parsed.release())?;
        }
        match shape {
            Shape::Row => return self.push_row(line),
            Shape::Damaged => {
                self.parsed.release();
                return line.check_symbols(&self.legend);
            }
            Shape::Blank if self.partial.is_none() => return Ok(()),
            Shape::Doubtful | Shape::Text if hides_board(&self.legend, &line.text) => {
                self.parsed.release();
                return Err(line.report(Ambiguity::TextOrRow));
            }
            Shape::Doubtful | Shape::Text => self.above = Above::Text(line.clone()),
            _ => {}
        }
        self.close()?;
        match shape {
            Shape::Blank => {}
            Shape::Header(rows, columns) => {
                if self.parsed.admits(line, false, &mut self.skipped)? {
                    self.partial = Some(PartialBoard::with_header(line, rows, columns)?);
                }
            }
            Shape::Number(count @ 1..) if self.parsed.boards == 0 => {
                self.parsed.set_count(count, line, &mut self.skipped);
            }
            _ => self.skipped.add(line),
        }
        Ok(())
    }

    fn check_extra_row(&self, line: &Line, shape: Shape, above: &Above) -> Result<(), Diagnostic> {
        if let (Above::Bottom, Some((rows, columns))) = (above, self.last_size)
            && shape != Shape::Text
            && line.width() == columns
            && (shape != Shape::Doubtful || strangers(&self.legend, &line.text).count() <= 1)
        {
            return Err(line.report(Cause::ExtraRow(rows)));
        }
        Ok(())
    }

    /// Rows that touch belong to one board, so one that is damaged or wrapped in an unknown way
    /// cannot be skipped as text.
    fn check_hidden_row(&self, line: &Line, shape: Shape, above: &Above) -> Result<(), Diagnostic> {
        let (text, row, columns) = match (&self.partial, above) {
            (Some(partial), _) if shape != Shape::Row => (line, &partial.start, partial.columns),
            (None, Above::Text(text)) if could_be_row(&self.legend, line, text.width()) => {
                (text, line, line.width())
            }
            (None, Above::Text(text)) if hide_rows(&self.legend, &text.text, &line.text) => {
                return Err(text.report(Ambiguity::TextOrRow));
            }
            _ => return Ok(()),
        };
        let starts_with_row = || {
            words(&text.text)
                .next()
                .is_some_and(|first| first.len() == columns && is_cells(&self.legend, first))
        };
        // Under a row, even what looks like the heading `### Two` may be one more.
        if could_be_row(&self.legend, text, columns)
            || (self.partial.is_some() && starts_with_row())
        {
            return text.check_symbols(&self.legend);
        }
        // Code can build a row of a list from less, as in `"." * 5`.
        let is_in_list = row.wrapping.is_quoted && text.text.contains(['"', '\'']);
        let least = if is_in_list { 1 } else { columns };
        let is_hidden = columns > 1 && hides_row(&self.legend, &text.text, least);
        if is_hidden { Err(text.report(Ambiguity::TextOrRow)) } else { Ok(()) }
    }

    fn push_row(&mut self, line: &Line) -> Result<(), Diagnostic> {
        if line.wrapping.has_fields
            && let Some((title, _)) = &mut self.parsed.title
        {
            // A spreadsheet pads the title's row with empty fields.
            title.truncate(title.trim_end_matches(SEPARATORS).trim_end().len());
        }
        let partial = self.partial.get_or_insert_with(|| PartialBoard::without_header(line));
        partial.push(&self.legend, line).inspect_err(|_| self.parsed.release())?;
        if self.lookalike.is_none()
            && let Some((index, (_, glyph))) =
                line.glyphs().find_position(|&(_, glyph)| self.legend.cell(glyph).is_none())
            && let Some(cell) = self.legend.read(glyph)
        {
            let Kind { name, symbol, .. } = self.legend.kinds()[cell.rank()];
            let cause = Cause::Lookalike { glyph, name, symbol };
            self.lookalike = Some(line.report_at(index, cause));
        }
        Ok(())
    }

    /// Ends the board in progress, if any.
    fn close(&mut self) -> Result<(), Diagnostic> {
        let last_size = self.last_size.take();
        if let Some(text) = self.partial.take_if(|partial| partial.is_text(&self.legend)) {
            self.skipped.add(&text.start);
        }
        let Some(partial) = self.partial.take() else {
            self.parsed.release();
            return Ok(());
        };
        let start = partial.start.clone();
        let size = (partial.rows, partial.columns);
        let could_be_text = partial.could_be_text();
        let lines = partial.lines();
        let board = partial.finish(&self.legend, self.takes_drafts);
        if let (Err(_), Some((rows, columns))) = (&board, last_size)
            && size == (1, columns)
        {
            return Err(start.report(Cause::ExtraRow(rows)));
        }
        self.parsed.release();
        let board = board?;
        if self.parsed.admits(&start, could_be_text, &mut self.skipped)? {
            self.parsed.hold(board, lines);
            self.parsed.release();
        }
        Ok(())
    }
}
