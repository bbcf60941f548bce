//! A board whose rows are still arriving.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::{
    line::{Line, read_cell, words},
    shape::is_word,
};
use crate::{Ambiguity, Board, BoardError, Cause, Cell, Diagnostic, Grid, MAX_CELLS};

#[derive(Debug)]
pub(super) struct PartialBoard<C> {
    /// The header, or the first row if there is none.
    pub(super) start: Line,
    /// The number of its last line so far.
    end: usize,
    pub(super) header_rows: Option<usize>,
    pub(super) rows: usize,
    pub(super) columns: usize,
    cells: Vec<C>,
    /// The row before, unless that was plain.
    above: Option<Line>,
    /// The columns before which every row has a space.
    gaps: Vec<usize>,
}

impl<C: Cell> PartialBoard<C> {
    pub(super) fn with_header(
        header: &Line,
        rows: usize,
        columns: usize,
    ) -> Result<Self, Diagnostic> {
        match rows.saturating_mul(columns) {
            0 => Err(header.report(Cause::NoCells)),
            size if size > MAX_CELLS => Err(too_large(header)),
            size => Ok(Self {
                header_rows: Some(rows),
                cells: Vec::with_capacity(size),
                ..Self::new(header, columns)
            }),
        }
    }

    pub(super) fn without_header(first_row: &Line) -> Self {
        Self { gaps: gaps(first_row), ..Self::new(first_row, first_row.width()) }
    }

    fn new(start: &Line, columns: usize) -> Self {
        let (start, cells, gaps) = (start.clone(), Vec::new(), Vec::new());
        Self {
            end: start.number,
            start,
            header_rows: None,
            rows: 0,
            columns,
            cells,
            above: None,
            gaps,
        }
    }

    /// Takes a row of exactly the expected bytes, as nearly all are, without decoding it.
    pub(super) fn push_if_plain(&mut self, number: usize, bytes: &[u8]) -> bool {
        if bytes.len() != self.columns || self.header_rows.is_none() || self.above.is_some() {
            return false;
        }
        let mut plain = true;
        self.cells.extend(bytes.iter().map(|&byte| {
            let cell = C::from_symbol(byte.into());
            plain &= cell.is_some();
            cell.unwrap_or(C::FLOOR)
        }));
        if plain {
            (self.rows, self.end) = (self.rows + 1, number);
        }
        self.cells.truncate(self.rows * self.columns);
        plain
    }

    /// Whether `line` is the next row as it stands, whatever else it may look like.
    pub(super) fn fits(&self, line: &Line) -> bool {
        !self.above.as_ref().is_some_and(Line::is_wrapped)
            && line.width() == self.columns
            && !line.text.contains('\t')
            && line.check_symbols::<C>().is_ok()
    }

    pub(super) fn push(&mut self, line: &Line) -> Result<(), Diagnostic> {
        line.check_symbols::<C>()?;
        let is_alike = match &self.above {
            Some(above) => line.has_margin_of(above),
            None => self.rows == 0 || line.wrapping.margin.is_empty(),
        };
        if !is_alike {
            return Err(line.report(Ambiguity::RowOrComment));
        }
        let (found, header_rows) = (line.width(), self.header_rows);
        if let Some(empty) = line.wrapping.empty_field
            && (found != self.columns || header_rows.is_none())
        {
            return Err(line.report_at(empty, Ambiguity::EmptyField));
        }
        let is_every_row = self.rows == 0
            && words(&line.text)
                .map(str::len)
                .dedup_with_count()
                .eq(header_rows.map(|rows| (rows, self.columns)));
        if found != self.columns && !is_every_row {
            let (row, expected) = (self.rows + 1, self.columns);
            let cause = Cause::WrongWidth { row, found, expected, header_rows };
            return Err(line.report_at(found.min(expected), cause));
        }
        if self.cells.len() + found > MAX_CELLS {
            return Err(too_large(line));
        }
        self.cells.extend(line.glyphs().filter_map(|(_, glyph)| read_cell::<C>(glyph)));
        (self.rows, self.end) = (self.rows + found / self.columns, line.number);
        let own_gaps = gaps(line);
        self.gaps.retain(|gap| own_gaps.binary_search(gap).is_ok());
        self.above = line.is_wrapped().then(|| line.clone());
        Ok(())
    }

    pub(super) fn lines(&self) -> RangeInclusive<usize> {
        self.start.number..=self.end
    }

    pub(super) fn is_full(&self) -> bool {
        self.header_rows == Some(self.rows)
    }

    /// Whether it is one row that is as likely to be a title, or a string in a program.
    pub(super) fn could_be_text(&self) -> bool {
        self.is_lone_row() && (is_word(&self.start.text) || self.start.wrapping.is_quoted)
    }

    /// Whether it is too slight to be a damaged board: the answer `R`, or `// ...` in a program.
    pub(super) fn is_text(&self) -> bool {
        let is_remark = || {
            let has_piece = self.cells.iter().any(|cell| cell.kind().is_piece);
            let is_letters = self.cells.iter().all(|cell| cell.kind().symbol.is_alphabetic());
            (is_letters || !has_piece) && self.part(0..self.columns).is_err()
        };
        self.is_lone_row() && (self.columns == 1 || self.start.is_wrapped() && is_remark())
    }

    pub(super) fn finish(self, is_template: bool) -> Result<Board<C>, Diagnostic> {
        let ambiguity = if self.header_rows.is_none() { self.ambiguity() } else { None };
        let Self { start, header_rows, rows, columns, cells, .. } = self;
        if let Some(expected) = header_rows.filter(|&expected| expected != rows) {
            return Err(start.report(Cause::TooFewRows { found: rows, expected }));
        }
        let has_header = header_rows.is_some();
        let grid = Grid::from_cells(rows, columns, cells);
        let board = if is_template { Ok(Board::unchecked(grid)) } else { Board::new(grid) }
            .map_err(|error| start.report(Cause::Invalid { error, has_header }))?;
        ambiguity.map_or(Ok(board), |ambiguity| Err(start.report(ambiguity)))
    }

    /// Another way to read the rows, where no header says which is meant.
    fn ambiguity(&self) -> Option<Ambiguity> {
        let Self { start, rows, columns, gaps, .. } = self;
        let (first, pieces) = (words(&start.text).next()?, gaps.len() + 1);
        let is_capitalised = first.len() >= 3
            && is_word(&start.text)
            && first
                .chars()
                .map(char::is_uppercase)
                .dedup_with_count()
                .eq([(1, true), (first.len() - 1, false)]);
        match gaps[..] {
            [] => (is_capitalised && *rows > 1).then_some(Ambiguity::TextOrRow),
            _ if pieces == *columns => {
                let is_list = start.wrapping.is_quoted && start.wrapping.has_fields;
                (is_list && *rows == 1).then_some(Ambiguity::RowOrColumn)
            }
            [gap, ..] if *rows == 1 && words(&start.text).map(str::len).all_equal() => {
                Some(Ambiguity::RowsOnOneLine { rows: pieces, columns: gap })
            }
            [gap, ..] => {
                let stands_alone = self.part(0..gap).is_ok() || self.part(gap..*columns).is_ok();
                let before = start.glyphs().take(gap).map(|(_, glyph)| glyph).collect();
                let is_mark = ["#", "##", "..", "..."].contains(&first);
                (stands_alone && (*rows > 1 || is_mark)).then_some(Ambiguity::CellsOrPrefix(before))
            }
        }
    }

    fn is_lone_row(&self) -> bool {
        self.header_rows.is_none() && self.rows == 1
    }

    /// The board that these columns would be alone.
    fn part(&self, columns: Range<usize>) -> Result<Board<C>, BoardError> {
        let cells = self.cells.chunks(self.columns).flat_map(|row| &row[columns.clone()]);
        Board::new(Grid::from_cells(self.rows, columns.len(), cells.copied().collect()))
    }
}

/// The numbers of the glyphs that have a space before them, other than the first.
fn gaps(line: &Line) -> Vec<usize> {
    let pairs = line.glyphs().tuple_windows();
    pairs.positions(|((at, _), (next, _))| at + 1 < next).map(|before| before + 1).collect()
}

fn too_large(line: &Line) -> Diagnostic {
    line.report(Cause::Invalid { error: BoardError::TooLarge, has_header: true })
}
