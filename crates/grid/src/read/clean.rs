//! Reads a board in one step if it is written exactly as the judges write it, as nearly all are.

use crate::{Board, Grid, Legend};

/// No number of rows or columns with more digits is read here.
const MAX_DIGITS: usize = 4;

/// The board at the very start of `text`, and the bytes that it takes. Its lines must all end alike,
/// in LF or in CR LF. Anything else is left to the parser, which can say what is wrong with it.
pub(super) fn board(legend: &Legend, text: &[u8]) -> Option<(Board, usize)> {
    let (rows, rest) = number(text)?;
    let (columns, rest) = number(rest.strip_prefix(b" ")?)?;
    let (end_bytes, rest) = match rest {
        [b'\n', rest @ ..] => (1, rest),
        [b'\r', b'\n', rest @ ..] => (2, rest),
        _ => return None,
    };
    let (body, after) = rest.split_at_checked(rows * (columns + end_bytes))?;
    let mut cells = Vec::with_capacity(rows * columns);
    for line in body.chunks_exact(columns + end_bytes) {
        let (row, end) = line.split_at(columns);
        if !matches!(end, b"\n" | b"\r\n") {
            return None;
        }
        cells.extend(legend.cells_of(row));
    }
    if !Legend::are_all_known(&cells) {
        return None;
    }
    let grid = Grid::from_cells(rows, columns, cells);
    let board = Board::of_kinds(grid, legend.kinds().iter().copied()).ok()?;
    Some((board, text.len() - after.len()))
}

/// The number above 0 that `text` starts with, and the rest.
fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let length = text.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = text.split_at(length);
    let number = digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
    (number > 0).then_some((number, rest))
}
