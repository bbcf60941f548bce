//! A board whose rows are still arriving.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::{
    line::{Line, words},
    shape::is_word,
};
use crate::{Ambiguity, AnyCell, Board, BoardError, Cause, Diagnostic, Grid, Legend, MAX_CELLS};

#[derive(Debug)]
pub(super) struct PartialBoard {
    /// The header, or the first row if there is none.
    pub(super) start: Line,
    /// The number of its last line so far.
    end: usize,
    pub(super) header_rows: Option<usize>,
    pub(super) rows: usize,
    pub(super) columns: usize,
    cells: Vec<AnyCell>,
    /// The row before, unless that was plain.
    above: Option<Line>,
    /// The columns before which every row has a space.
    gaps: Vec<usize>,
}

impl PartialBoard {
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
        Self {
            start: start.clone(),
            end: start.number,
            header_rows: None,
            rows: 0,
            columns,
            cells: Vec::new(),
            above: None,
            gaps: Vec::new(),
        }
    }

    /// Takes a row of exactly the expected bytes, as nearly all are, without decoding it.
    pub(super) fn push_if_plain(&mut self, legend: &Legend, number: usize, bytes: &[u8]) -> bool {
        if bytes.len() != self.columns || self.header_rows.is_none() || self.above.is_some() {
            return false;
        }
        let start = self.cells.len();
        self.cells.extend(legend.cells_of(bytes));
        if !Legend::are_all_known(&self.cells[start..]) {
            self.cells.truncate(start);
            return false;
        }
        self.rows += 1;
        self.end = number;
        true
    }

    /// Whether `line` is the next row as it stands, whatever else it may look like.
    pub(super) fn fits(&self, legend: &Legend, line: &Line) -> bool {
        !self.above.as_ref().is_some_and(Line::is_wrapped)
            && line.width() == self.columns
            && !line.text.contains('\t')
            && line.check_symbols(legend).is_ok()
    }

    pub(super) fn push(&mut self, legend: &Legend, line: &Line) -> Result<(), Diagnostic> {
        line.check_symbols(legend)?;
        let is_alike = match &self.above {
            Some(above) => line.has_margin_of(above),
            None => self.rows == 0 || line.wrapping.margin.is_empty(),
        };
        if !is_alike {
            return Err(line.report(Ambiguity::RowOrComment));
        }
        let found = line.width();
        let header_rows = self.header_rows;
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
            let row = self.rows + 1;
            let expected = self.columns;
            let cause = Cause::WrongWidth { row, found, expected, header_rows };
            return Err(line.report_at(found.min(expected), cause));
        }
        if self.cells.len() + found > MAX_CELLS {
            return Err(too_large(line));
        }
        self.cells.extend(line.glyphs().filter_map(|(_, glyph)| legend.read(glyph)));
        self.rows += found / self.columns;
        self.end = line.number;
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
    pub(super) fn is_text(&self, legend: &Legend) -> bool {
        let is_remark = || {
            let has_piece = self.cells.iter().any(|cell| cell.is_piece());
            let is_letters = self.cells.iter().all(|&cell| legend.symbol(cell).is_alphabetic());
            (is_letters || !has_piece) && self.part(legend, 0..self.columns).is_err()
        };
        self.is_lone_row() && (self.columns == 1 || self.start.is_wrapped() && is_remark())
    }

    pub(super) fn finish(self, legend: &Legend, may_be_draft: bool) -> Result<Board, Diagnostic> {
        let ambiguity = if self.header_rows.is_none() { self.ambiguity(legend) } else { None };
        let Self { start, header_rows, rows, columns, cells, .. } = self;
        if let Some(expected) = header_rows.filter(|&expected| expected != rows) {
            return Err(start.report(Cause::TooFewRows { found: rows, expected }));
        }
        let has_header = header_rows.is_some();
        let grid = Grid::from_cells(rows, columns, cells);
        let board = if may_be_draft {
            Ok(Board::unchecked(grid))
        } else {
            Board::of_kinds(grid, legend.kinds().iter().copied())
        }
        .map_err(|error| start.report(Cause::Invalid { error, has_header }))?;
        ambiguity.map_or(Ok(board), |ambiguity| Err(start.report(ambiguity)))
    }

    /// Another way to read the rows, where no header says which is meant.
    fn ambiguity(&self, legend: &Legend) -> Option<Ambiguity> {
        let Self { start, rows, columns, gaps, .. } = self;
        let first = words(&start.text).next()?;
        let pieces = gaps.len() + 1;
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
                let stands_alone =
                    self.part(legend, 0..gap).is_ok() || self.part(legend, gap..*columns).is_ok();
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
    fn part(&self, legend: &Legend, columns: Range<usize>) -> Result<Board, BoardError> {
        let cells = self.cells.chunks(self.columns).flat_map(|row| &row[columns.clone()]);
        let grid = Grid::from_cells(self.rows, columns.len(), cells.copied().collect());
        Board::of_kinds(grid, legend.kinds().iter().copied())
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
