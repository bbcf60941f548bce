//! The official input format, to the byte.

use std::{
    fmt::Write,
    ops::{Range, RangeInclusive},
    str::SplitInclusive,
};

use lockstep_grid::{Cell, Diagnostic, Grid};
use lockstep_puzzle::Puzzle;

use crate::Board;

/// `boards` as an input file. It starts with their count if the puzzle's inputs do, or if there
/// are several.
pub fn official_input<P: Puzzle>(boards: &[Board<P>]) -> String {
    let mut text = String::new();
    if P::OFFICIAL.is_counted || boards.len() != 1 {
        _ = writeln!(text, "{}", boards.len());
    }
    for board in boards {
        _ = write!(text, "{board}");
    }
    text
}

/// Checks that `input` is exactly what the problem statement promises.
///
/// # Errors
/// The first place where it is not.
pub fn validate<P: Puzzle>(input: &str) -> Result<(), Diagnostic> {
    let mut lines = Lines { rest: input.split_inclusive('\n'), number: 0, text: "" };
    let [boards] = if P::OFFICIAL.is_counted {
        lines.numbers("the number of boards", 1..=usize::MAX)?
    } else {
        [1]
    };
    for _ in 0..boards {
        validate_board::<P>(&mut lines)?;
    }
    match lines.advance() {
        Some(_) => Err(lines.error(1, "expected the end of the input")),
        None => Ok(()),
    }
}

fn validate_board<P: Puzzle>(lines: &mut Lines) -> Result<(), Diagnostic> {
    let [rows, columns] = lines.numbers("rows and columns", P::OFFICIAL.sides)?;
    let header = lines.error(1, "");
    let mut cells = Vec::new();
    for row in 0..rows {
        let text = lines.next("another row")?;
        for (column, symbol) in text.chars().enumerate() {
            let cell = P::Cell::from_symbol(symbol).filter(|cell| cell.kind().symbol == symbol);
            let cell = cell.ok_or_else(|| {
                lines.error(column + 1, &format!("`{symbol}` is not allowed in a row"))
            })?;
            let is_edge = [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column);
            if let Some(border) = P::OFFICIAL.border.filter(|&border| is_edge && cell != border) {
                return Err(lines.error(
                    column + 1,
                    &format!("the border must be all `{}`", border.kind().symbol),
                ));
            }
            cells.push(cell);
        }
        if text.len() != columns {
            let message = format!("expected {columns} cells, found {}", text.len());
            return Err(lines.error(text.len().min(columns) + 1, &message));
        }
    }
    for &(cell, wanted) in P::OFFICIAL.exactly {
        let found = cells.iter().filter(|&&other| other == cell).count();
        if found != wanted {
            let message =
                format!("expected exactly {wanted} `{}`, found {found}", cell.kind().symbol);
            return Err(Diagnostic::new(message).at(header.line, 1, &header.text));
        }
    }
    Ok(())
}

/// The rows and the columns of `grid` that are not border.
pub(crate) fn inside<P: Puzzle>(grid: &Grid<P::Cell>) -> (Range<usize>, Range<usize>) {
    let border = usize::from(P::OFFICIAL.border.is_some());
    (border..grid.rows() - border, border..grid.columns() - border)
}

/// Whether official boards have an exact number of `cell`.
pub(crate) fn is_fixed<P: Puzzle>(cell: P::Cell) -> bool {
    P::OFFICIAL.exactly.iter().any(|&(fixed, _)| fixed == cell)
}

struct Lines<'a> {
    rest: SplitInclusive<'a, char>,
    number: usize,
    text: &'a str,
}

impl<'a> Lines<'a> {
    fn advance(&mut self) -> Option<&'a str> {
        let line = self.rest.next();
        self.number += 1;
        self.text = line.unwrap_or_default().trim_end_matches('\n');
        line
    }

    fn next(&mut self, expected: &str) -> Result<&'a str, Diagnostic> {
        let line = self.advance().ok_or_else(|| {
            self.error(1, &format!("expected {expected}, found the end of the input"))
        })?;
        let end = self.text.chars().count();
        if line.starts_with('\u{feff}') {
            Err(self.error(1, "a byte-order mark is not allowed"))
        } else if self.text.ends_with('\r') {
            Err(self.error(end, "lines must end in LF alone, not CR LF"))
        } else if line == self.text {
            Err(self.error(end + 1, "the last line must end in a newline"))
        } else {
            Ok(self.text)
        }
    }

    fn numbers<const N: usize>(
        &mut self,
        what: &str,
        range: RangeInclusive<usize>,
    ) -> Result<[usize; N], Diagnostic> {
        let plain =
            |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
        let numbers: Option<Vec<usize>> = self.next(what)?.split(' ').map(plain).collect();
        let numbers = numbers.and_then(|numbers| <[usize; N]>::try_from(numbers).ok());
        let numbers = numbers.ok_or_else(|| {
            self.error(1, &format!("expected {what}, with no extra spaces or zeros"))
        })?;
        match range.clone().into_inner() {
            _ if numbers.iter().all(|number| range.contains(number)) => Ok(numbers),
            (least, usize::MAX) => Err(self.error(1, &format!("{what} must be at least {least}"))),
            (least, most) => Err(self.error(1, &format!("{what} must be from {least} to {most}"))),
        }
    }

    fn error(&self, column: usize, message: &str) -> Diagnostic {
        Diagnostic::new(message).at(self.number, column, self.text)
    }
}
