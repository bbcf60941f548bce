//! A board whose rows are still arriving.

use super::line::{Line, read_cell};
use crate::{Board, BoardError, Cell, Diagnostic, Grid, MAX_CELLS};

#[derive(Debug)]
pub(super) struct Draft<C> {
    /// The header, or the first row if there is none.
    pub(super) start: Line<'static>,
    pub(super) header_rows: Option<usize>,
    pub(super) rows: usize,
    pub(super) columns: usize,
    cells: Vec<C>,
}

impl<C: Cell> Draft<C> {
    pub(super) fn with_header(
        header: &Line,
        rows: usize,
        columns: usize,
    ) -> Result<Self, Diagnostic> {
        match rows.saturating_mul(columns) {
            0 => Err(header
                .report("the header gives the board no cells")
                .help("write the number of rows, then the number of columns")),
            size if size > MAX_CELLS => Err(too_large(header)),
            size => {
                let (start, cells) = (header.to_static(), Vec::with_capacity(size));
                Ok(Self { start, header_rows: Some(rows), rows: 0, columns, cells })
            }
        }
    }

    pub(super) fn without_header(first_row: &Line) -> Self {
        let (start, columns) = (first_row.to_static(), first_row.width());
        Self { start, header_rows: None, rows: 0, columns, cells: Vec::new() }
    }

    /// Takes a row of exactly the expected bytes, as nearly all are, without decoding it.
    pub(super) fn push_if_plain(&mut self, bytes: &[u8]) -> bool {
        if bytes.len() != self.columns || self.header_rows.is_none() {
            return false;
        }
        let mut plain = true;
        self.cells.extend(bytes.iter().map(|&byte| {
            let cell = C::from_symbol(byte.into());
            plain &= cell.is_some();
            cell.unwrap_or(C::FLOOR)
        }));
        self.rows += usize::from(plain);
        self.cells.truncate(self.rows * self.columns);
        plain
    }

    pub(super) fn push(&mut self, line: &Line) -> Result<(), Diagnostic> {
        line.check_symbols::<C>()?;
        if line.width() != self.columns {
            return Err(self.wrong_width(line));
        }
        if self.cells.len() + self.columns > MAX_CELLS {
            return Err(too_large(line));
        }
        self.cells.extend(line.glyphs().filter_map(|(_, glyph)| read_cell::<C>(glyph)));
        self.rows += 1;
        Ok(())
    }

    pub(super) fn is_full(&self) -> bool {
        self.header_rows == Some(self.rows)
    }

    pub(super) fn finish(self) -> Result<Board<C>, Diagnostic> {
        let Self { start, header_rows, rows, columns, cells } = self;
        if let Some(expected) = header_rows.filter(|&expected| expected != rows) {
            let found = count(rows, "row");
            return Err(start
                .report(format!("the board has {found}, but the header says {expected}"))
                .help("add the missing rows, or correct the header"));
        }
        Board::new(Grid::from_cells(rows, columns, cells)).map_err(|error| {
            start.report(error.to_string()).help(match error {
                BoardError::Missing { symbol, least, .. } if header_rows.is_none() => format!(
                    "a board needs at least {least} `{symbol}`; with no header, it ends at a blank line"
                ),
                BoardError::Missing { symbol, least, .. } => {
                    format!("a board needs at least {least} `{symbol}`")
                }
                _ => "take some pieces off the board".into(),
            })
        })
    }

    fn wrong_width(&self, line: &Line) -> Diagnostic {
        let (row, width, columns) = (self.rows + 1, line.width(), self.columns);
        let source = if self.header_rows.is_some() { "the header says" } else { "row 1 has" };
        let message = format!("row {row} has {}, but {source} {columns}", count(width, "cell"));
        line.report_at(width.min(columns), message).help(
            if row == 1 && self.header_rows == Some(width) {
                format!("rows and columns look swapped in the header: try `{columns} {width}`")
            } else if width < columns {
                format!("add {} to this row", count(columns - width, "cell"))
            } else {
                format!("remove {} from this row", count(width - columns, "cell"))
            },
        )
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn too_large(line: &Line) -> Diagnostic {
    line.report(BoardError::TooLarge.to_string()).help("that is the limit: use a smaller board")
}
