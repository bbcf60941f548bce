//! A teacher's table, from CSV or from Excel.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, XlsxError};
use csv_nose::{Quote, Sniffer};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// Every `.xlsx` file is a zip.
const ZIP_START: &[u8] = b"PK\x03\x04";
/// What lies further out in a workbook is no part of a roster.
const MAX_ROWS: usize = 100_000;
const MAX_COLUMNS: usize = 500;

/// Rows of cells, which need not be of one length.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The cells, as they were written.
    pub rows: Vec<Vec<String>>,
    pub(crate) delimiter: u8,
}

/// Why a file is no table.
#[derive(Debug)]
pub enum SheetError {
    /// It is neither text nor a workbook.
    NotText,
    /// This line does not fit the encoding of the rest.
    Garbled(lockstep_text::GarbledLine),
    /// The library that read it says this.
    Damaged(String),
}

impl Sheet {
    /// Reads text with any of the usual delimiters, or the first sheet of an `.xlsx` file.
    ///
    /// # Errors
    /// If it is neither.
    pub fn read(bytes: &[u8]) -> Result<Self, SheetError> {
        let damaged = |why: &dyn ToString| SheetError::Damaged(why.to_string());
        if bytes.starts_with(ZIP_START) {
            return Ok(Self {
                rows: workbook(bytes).map_err(|why| damaged(&why))?,
                delimiter: b',',
            });
        }
        let text = lockstep_text::decode_strictly(bytes).ok_or(SheetError::NotText)?;
        if let Some(line) = lockstep_text::first_garbled_line(bytes) {
            return Err(SheetError::Garbled(line));
        }
        let sniffed = Sniffer::new().quote(Quote::Some(b'"')).sniff_bytes(text.as_bytes());
        let delimiter = sniffed.map_err(|why| damaged(&why))?.dialect.delimiter;
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        let records = reader.from_reader(text.as_bytes()).into_records();
        let rows = records.map_ok(|record| record.iter().map(String::from).collect()).try_collect();
        Ok(Self { rows: rows.map_err(|why| damaged(&why))?, delimiter })
    }

    /// The cell in this `row` and `column`, without the white space round it. Past a row's end it is empty.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", |cell| cell.trim())
    }

    /// That [`cell`](Self::cell) in the form that a download's names have. A Mac may write Hangul letter by letter.
    pub fn name(&self, row: usize, column: usize) -> String {
        self.cell(row, column).nfc().collect()
    }

    pub(crate) fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0).min(MAX_COLUMNS)
    }

    /// As CSV in UTF-8. Without the byte-order mark, Excel would read it in the system's own encoding.
    pub(crate) fn write(&self) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new();
        writer.flexible(true).delimiter(self.delimiter).terminator(csv::Terminator::CRLF);
        let mut writer = writer.from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            writer.write_record(row).expect("memory takes any record");
        }
        writer.into_inner().expect("memory takes any record")
    }
}

/// `text` for a cell. A spreadsheet would take some texts for formulas.
pub fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// It is read a cell at a time, since one stray cell far away would make the whole range huge.
fn workbook(bytes: &[u8]) -> Result<Vec<Vec<String>>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let first = workbook.sheet_names().into_iter().next().unwrap_or_default();
    let mut cells = workbook.worksheet_cells_reader(&first)?;
    let mut rows: Vec<Vec<String>> = Vec::new();
    while let Some(cell) = cells.next_cell()? {
        let (row, column) = cell.get_position();
        let (row, column) = (row as usize, column as usize);
        let text = Data::from(cell.get_value().clone()).to_string();
        if row < MAX_ROWS && column < MAX_COLUMNS && !text.is_empty() {
            rows.resize(rows.len().max(row + 1), Vec::new());
            let cells = &mut rows[row];
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
    Ok(rows)
}
