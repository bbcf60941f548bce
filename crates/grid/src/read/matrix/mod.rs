//! A maze as a matrix of 0 and 1, as spreadsheets, NumPy, JSON and MATLAB write it.
//!
//! `rows` finds the text of each row, and `fields` the cells in it. Both work on slices of one
//! text, so an error's line and column follow from where its slice starts.

mod fields;
mod rows;

use std::borrow::Cow;

use itertools::Itertools;

use crate::{BoardError, Cause, Diagnostic, Grid, MAX_CELLS};

/// The largest file that holds a matrix. NumPy writes 25 bytes for a cell.
pub const MAX_MATRIX_BYTES: usize = 32 << 20;
/// An error keeps this many characters of its line past its column.
const CONTEXT: usize = 200;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What is wrong, and the slice of the text where it starts.
type Fault<'a> = (Cause, &'a str);

/// A matrix that has been read.
#[derive(Debug)]
pub struct Matrix {
    /// Whether each cell is 1.
    pub bits: Grid<bool>,
    /// Says how it was read, if there are two ways.
    pub warning: Option<Diagnostic>,
}

/// The one matrix in `bytes`. Its rows may follow a `ROWS COLUMNS` line.
///
/// # Errors
/// If it has anything but 0 and 1, rows of different lengths, or a blank line between rows.
pub fn read_matrix(bytes: &[u8]) -> Result<Matrix, Diagnostic> {
    if bytes.len() > MAX_MATRIX_BYTES {
        return Err(locate(Cause::HugeMatrix, &lockstep_text::decode(&bytes[..CONTEXT]), 0));
    }
    let text = lockstep_text::decode(bytes);
    if let Some(at) = text.find('\0') {
        return Err(locate(Cause::NotText, &text, at));
    }
    let bare = without_comments(&text);
    let report =
        |(cause, at): Fault| locate(cause, &text, at.as_ptr().addr() - bare.as_ptr().addr());
    let bits = read(&bare).map_err(report)?;
    let warning = empty_column(&bare).map(|at| report((Cause::EmptyColumn(bits.columns()), at)));
    Ok(Matrix { bits, warning })
}

/// The first cell of a column that is empty in every row. It may be a part of the maze that a spreadsheet
/// left blank, or only a separator too many. A `ROWS COLUMNS` line or brackets leave no such doubt.
fn empty_column(text: &str) -> Option<&str> {
    let lines = || text.split(LINE_ENDS).filter(|line| !rows::is_blank(line));
    let first = lines().next().filter(|first| header(first).is_none())?;
    let separator =
        [';', ',', '\t'].into_iter().find(|&separator| first.trim().contains(separator))?;
    if text.contains(rows::OPENERS) {
        None
    } else if lines().all(|line| line.trim_end_matches(' ').ends_with(separator)) {
        Some(&first[first.trim_end_matches(' ').len()..])
    } else {
        lines().all(|line| line.starts_with(separator)).then_some(first)
    }
}

fn read(text: &str) -> Result<Grid<bool>, Fault<'_>> {
    let mut lines = text.split_inclusive(LINE_ENDS);
    let blank: usize = lines.take_while_ref(|line| rows::is_blank(line)).map(str::len).sum();
    let first = lines.next().ok_or((Cause::Empty, text))?;
    let size = header(first);
    let (header_rows, mut columns) = size.unzip();
    let mut cells = Vec::new();
    let mut count = 0;
    rows::for_each(&text[blank + size.map_or(0, |_| first.len())..], &mut |row| {
        if header_rows == Some(count) {
            return Err((Cause::ExtraRow(count), row));
        }
        let start = cells.len();
        let mut surplus = &row[row.len()..];
        for field in fields::of(row) {
            if Some(cells.len() - start) == columns {
                surplus = field;
            }
            cells.push(fields::bit(field)?);
            if cells.len() > MAX_CELLS {
                return Err((
                    Cause::Invalid { error: BoardError::TooLarge, has_header: true },
                    row,
                ));
            }
        }
        count += 1;
        let found = cells.len() - start;
        match *columns.get_or_insert(found) {
            expected if expected == found => Ok(()),
            expected => {
                Err((Cause::WrongWidth { row: count, found, expected, header_rows }, surplus))
            }
        }
    })?;
    match header_rows {
        Some(expected) if expected != count => {
            Err((Cause::TooFewRows { found: count, expected }, first))
        }
        _ if cells.is_empty() => Err((Cause::Empty, first)),
        _ => Ok(Grid::from_cells(count, columns.unwrap_or(0), cells)),
    }
}

fn header(line: &str) -> Option<(usize, usize)> {
    let words = line.split(rows::is_punctuation).filter(|word| !word.is_empty());
    let (rows, columns) =
        words.map(|word| word.parse().ok().filter(|&side| side > 0)).collect_tuple()?;
    rows.zip(columns).filter(|&size| size != (1, 1))
}

/// `text` with spaces for each comment and its line end, so that every other byte keeps its place.
fn without_comments(text: &str) -> Cow<'_, str> {
    let mut bare = Cow::Borrowed(text);
    let mut start = 0;
    for line in text.split_inclusive(LINE_ENDS) {
        let end = start + line.len();
        if is_comment(line) {
            let end = end + usize::from(line.ends_with('\r') && text[end..].starts_with('\n'));
            bare.to_mut().replace_range(start..end, &" ".repeat(end - start));
        }
        start = end;
    }
    bare
}

/// A spreadsheet's errors, such as `#REF!`, only look like comments.
fn is_comment(line: &str) -> bool {
    let first = line.trim_start().split(rows::is_punctuation).next().unwrap_or_default();
    first.starts_with(['#', '%']) && !first.ends_with(['!', '?']) && first != "#N/A"
}

/// A diagnostic that points at the byte `at` of `text`.
fn locate(cause: Cause, text: &str, at: usize) -> Diagnostic {
    let before = &text[..text.floor_char_boundary(at)];
    let start = before.rfind(LINE_ENDS).map_or(0, |end| end + 1);
    let number = 1 + before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
    let column = 1 + before[start..].chars().count();
    let line = text[start..].chars().take_while(|c| !LINE_ENDS.contains(c)).take(column + CONTEXT);
    Diagnostic::new(cause, number, column, &line.collect::<String>())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::read_matrix;

    #[rstest]
    #[case::spaces("0 1 1\n1 0 0\n")]
    #[case::digits("\n011\n100")]
    #[case::excel("\u{feff}0,1,1,\r\n1,0,0,\r\n,,,\r\n")]
    #[case::header("2 3\n0;1;1\r1;0;0")]
    #[case::list("[\n [0., 1., 1.],\n [1., 0., 0.]]")]
    #[case::numpy("# maze\n0.00e+00 1.00e+00 1.0\n1\t0\t0\n")]
    #[case::scientific("0E+00,1E+00,1\n1,0,0")]
    #[case::json("[[0, 1, 1], [1, 0, 0]]")]
    #[case::json_with_a_value_to_a_line(
        "[\n [\n  0,\n  1,\n  1\n ],\n [\n  1,\n  0,\n  0\n ]\n]\n"
    )]
    #[case::numpy_that_wraps_its_rows("[[0 1\n  1]\n [1 0\n  0]]")]
    #[case::a_list_to_a_line("[0, 1, 1]\n[1, 0, 0]")]
    #[case::strings("[\"011\",\n \"100\"]")]
    #[case::tuples("((0, 1, 1), (1, 0, 0))")]
    #[case::matlab("[0 1 1;1 0 0]")]
    #[case::matlab_with_commas("[0,1,1; 1,0,0];")]
    #[case::matlab_on_several_lines("% maze\r\n[0 1 1;\r\n% 둘\r\n 1 0 0]")]
    #[case::quoted_fields("\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\"")]
    #[case::indented_by_tabs("\t0\t1\t1\n\t1\t0\t0")]
    fn forms(#[case] text: &str) {
        let grid = read_matrix(text.as_bytes()).unwrap().bits;
        assert_eq!((grid.rows(), grid.cells()), (2, &[false, true, true, true, false, false][..]));
    }

    #[rstest]
    #[case::commas("0,1,\r\n1,0,\r\n,,\r\n", Some((1, 5)))]
    #[case::semicolons("# maze\n0;1;\n1;0;", Some((2, 5)))]
    #[case::tabs("0\t1\t\n1\t0\t", Some((1, 5)))]
    #[case::tabs_in_front("\t0\t1\n\t1\t0", Some((1, 1)))]
    #[case::none("0,1\n1,0", None)]
    #[case::only_one_row("0,1,\n1,0", None)]
    #[case::a_header_says("2 2\n0,1,\n1,0,", None)]
    #[case::brackets_say("[0, 1],\n[1, 0],", None)]
    fn an_empty_column_is_left_out_with_a_warning(
        #[case] text: &str,
        #[case] place: Option<(usize, usize)>,
    ) {
        let matrix = read_matrix(text.as_bytes()).unwrap();
        assert_eq!(matrix.bits.cells(), [false, true, true, false]);
        assert_eq!(matrix.warning.map(|warning| (warning.line, warning.column)), place);
    }

    #[rstest]
    #[case("", "1:1: the input is empty")]
    #[case("[ ]", "1:1: the input is empty")]
    #[case("0\x001\0", "1:2: the input is not plain text")]
    #[case("0 1 1\n1 2 0", "2:3: expected 0 or 1, but found `2`")]
    #[case("0 1 1\n1 0.5 0", "2:3: expected 0 or 1, but found `0.5`")]
    #[case("0,1,1\n1,,0", "2:3: a cell is empty")]
    #[case("0,1,\n,1,0", "2:1: a cell is empty")]
    #[case("0,1,1\n1,0", "2:4: row 2 has 2 cells, but row 1 has 3")]
    #[case("#REF!,1,1\n1,0,0", "1:1: expected 0 or 1, but found `#REF!`")]
    #[case("0,1,1\n#N/A,0,0", "2:1: expected 0 or 1, but found `#N/A`")]
    #[case("3 3\n011\n100", "1:1: the board has 2 rows, but the header says 3")]
    #[case("011\n\n100", "3:1: rows follow a blank line")]
    #[case("1\t\t0\t1\n1\t0\t\t1", "1:3: a cell is empty")]
    #[case("1\t0\t\n\t0\t1", "2:1: a cell is empty")]
    #[case("[[0,1],[1,,0]]", "1:11: a cell is empty")]
    #[case("1,0;0,0\n1,0;1,0", "1:1: expected 0 or 1, but found `1,0`")]
    #[case("1,0\t0,0\n1,0\t1,0", "1:3: expected 0 or 1")]
    #[case("\"1,0\",\"0,0\"", "1:1: expected 0 or 1")]
    #[case("0 1 1;1 0 0", "1:1: expected 0 or 1, but found `0 1 1`")]
    #[case("{{0, 1}, {1, 0}}", "1:1: expected 0 or 1, but found `{{0`")]
    #[case("np.array([[0, 1], [1, 0]])", "1:1: expected 0 or 1")]
    #[case("[[0, 1], 1, [1, 0]]", "1:10: the brackets do not make one matrix")]
    #[case("[[0, 1], [1, 0]", "1:1: the brackets do not make one matrix")]
    #[case("[[[0, 1]], [[1, 0]]]", "1:3: the brackets do not make one matrix")]
    #[case("[[0, 1]] [[1, 0]]", "1:10: the brackets do not make one matrix")]
    #[case("[[0, 1], [1]]", "1:12: row 2 has 1 cell, but row 1 has 2")]
    #[case(&"0 ".repeat(2_000_000), "1:1: the board has more than 1000000 cells")]
    #[case(&"0 ".repeat(20_000_000), "1:1: the matrix is larger than 32 MiB")]
    fn errors(#[case] text: &str, #[case] start: &str) {
        let error = read_matrix(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}
