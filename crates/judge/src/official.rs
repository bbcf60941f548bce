//! The official input format, to the byte.

use std::{ops::RangeInclusive, str::SplitInclusive};

use lockstep_grid::{Cause, Cell, Diagnostic, Irregularity, Part};
use lockstep_puzzle::{Official, Puzzle};

use crate::Board;

/// `boards` as an input file. It starts with their count if the puzzle's inputs do, or if there
/// are several.
pub fn official_input<P: Puzzle>(boards: &[Board<P>]) -> String {
    P::OFFICIAL.write(boards)
}

/// Checks that `input` is exactly what the problem statement promises.
///
/// # Errors
/// The first place where it is not.
pub fn validate<P: Puzzle>(input: &str) -> Result<(), Diagnostic> {
    validate_in(&P::OFFICIAL, input)
}

/// [`validate`], for any `official` format.
///
/// # Errors
/// The first place where `input` is not in it.
pub fn validate_in<C: Cell>(official: &Official<C>, input: &str) -> Result<(), Diagnostic> {
    let mut lines = Lines { rest: input.split_inclusive('\n'), number: 0, text: "" };
    let [boards] = if official.is_counted {
        lines.numbers(Part::Count, 1..=official.max_boards)?
    } else {
        [1]
    };
    for _ in 0..boards {
        validate_board(official, &mut lines)?;
    }
    match lines.advance() {
        Some(_) => Err(lines.error(1, Irregularity::GoesOn)),
        None => Ok(()),
    }
}

fn validate_board<C: Cell>(official: &Official<C>, lines: &mut Lines) -> Result<(), Diagnostic> {
    let [rows, columns] = lines.numbers(Part::Header, official.sides.clone())?;
    let (header_line, header) = (lines.number, lines.text);
    let mut cells = Vec::new();
    for row in 0..rows {
        let text = lines.next(Part::Row)?;
        for (column, symbol) in text.chars().enumerate() {
            let cell =
                C::KINDS.iter().map(|kind| kind.cell).find(|&cell| official.symbol(cell) == symbol);
            let cell =
                cell.ok_or_else(|| lines.error(column + 1, Irregularity::Character(symbol)))?;
            let is_edge = [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column);
            if let Some(border) = official.border.filter(|&border| is_edge && cell != border) {
                return Err(lines.error(column + 1, Irregularity::Border(official.symbol(border))));
            }
            cells.push(cell);
        }
        if text.len() != columns {
            let width = Irregularity::Width { found: text.len(), expected: columns };
            return Err(lines.error(text.len().min(columns) + 1, width));
        }
    }
    for &(cell, wanted) in official.exactly {
        let found = cells.iter().filter(|&&other| other == cell).count();
        if found != wanted {
            let amount =
                Irregularity::Amount { symbol: official.symbol(cell), found, expected: wanted };
            return Err(Diagnostic::from(Cause::Unofficial(amount)).at(header_line, 1, header));
        }
    }
    Ok(())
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

    fn next(&mut self, expected: Part) -> Result<&'a str, Diagnostic> {
        let line =
            self.advance().ok_or_else(|| self.error(1, Irregularity::EndsBefore(expected)))?;
        let end = self.text.chars().count();
        if line.starts_with('\u{feff}') {
            Err(self.error(1, Irregularity::ByteOrderMark))
        } else if self.text.ends_with('\r') {
            Err(self.error(end, Irregularity::CarriageReturn))
        } else if line == self.text {
            Err(self.error(end + 1, Irregularity::NoFinalNewline))
        } else {
            Ok(self.text)
        }
    }

    fn numbers<const N: usize>(
        &mut self,
        part: Part,
        range: RangeInclusive<usize>,
    ) -> Result<[usize; N], Diagnostic> {
        let plain =
            |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
        let numbers: Option<Vec<usize>> = self.next(part)?.split(' ').map(plain).collect();
        let numbers = numbers.and_then(|numbers| <[usize; N]>::try_from(numbers).ok());
        let numbers = numbers.ok_or_else(|| self.error(1, Irregularity::Malformed(part)))?;
        if numbers.iter().all(|number| range.contains(number)) {
            return Ok(numbers);
        }
        let (least, most) = (*range.start(), Some(*range.end()).filter(|&most| most < usize::MAX));
        Err(self.error(1, Irregularity::OutOfRange { part, least, most }))
    }

    fn error(&self, column: usize, irregularity: Irregularity) -> Diagnostic {
        Diagnostic::from(Cause::Unofficial(irregularity)).at(self.number, column, self.text)
    }
}
