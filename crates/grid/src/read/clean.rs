//! Reads a board in one step if it is written exactly as the judges write it, as nearly all are.

use crate::{Board, Cell, Grid, Kind};

/// No number of rows or columns with more digits is read here.
const MAX_DIGITS: usize = 4;

/// The board at the very start of `text`, and the bytes that it takes. Its lines must all end alike,
/// in LF or in CR LF. Anything else is left to the parser, which can say what is wrong with it.
pub(super) fn board<C: Cell>(text: &[u8]) -> Option<(Board<C>, usize)> {
    let (rows, rest) = number(text)?;
    let (columns, rest) = number(rest.strip_prefix(b" ")?)?;
    let (end, rest) = match rest {
        [b'\n', rest @ ..] => (1, rest),
        [b'\r', b'\n', rest @ ..] => (2, rest),
        _ => return None,
    };
    let (body, after) = rest.split_at_checked(rows * (columns + end))?;
    let lines = || body.chunks_exact(columns + end);
    if !lines().all(|line| line.ends_with(b"\n") && line[columns] == b"\n\r"[end - 1]) {
        return None;
    }
    // The line ends are converted too, so that this is one loop over whole vectors of bytes.
    let cell = |&byte: &u8| {
        let symbol =
            |cell, kind: &Kind<C>| if byte == kind.symbol as u8 { kind.cell } else { cell };
        C::KINDS.iter().fold(C::FLOOR, symbol)
    };
    let is_symbol =
        |&byte: &u8| C::KINDS.iter().fold(0, |any, kind| any | u8::from(byte == kind.symbol as u8));
    let in_chunk = |chunk: &[u8]| chunk.iter().map(is_symbol).sum::<u8>();
    if body.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum::<usize>() != rows * columns {
        return None;
    }
    let mut cells: Vec<C> = body.iter().map(cell).collect();
    for row in 1..rows {
        cells.copy_within(row * (columns + end)..row * (columns + end) + columns, row * columns);
    }
    cells.truncate(rows * columns);
    let board = Board::new(Grid::from_cells(rows, columns, cells)).ok()?;
    Some((board, text.len() - after.len()))
}

/// The number above 0 that `text` starts with, and the rest.
fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) = text
        .split_at(text.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
    (number > 0).then_some((number, rest))
}
