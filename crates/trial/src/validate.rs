//! The official input format, to the byte.

use std::{ops::RangeInclusive, str::SplitInclusive};

use lockstep_grid::{Cause, Diagnostic, Irregularity, Part};
use lockstep_puzzle::InputFormat;

/// Checks that `input` is exactly what the `official` format promises.
///
/// # Errors
/// The first place where `input` is not in it.
pub fn validate(official: &InputFormat, input: &str) -> Result<(), Diagnostic> {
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

fn validate_board(official: &InputFormat, lines: &mut Lines) -> Result<(), Diagnostic> {
    let [rows, columns] = lines.numbers(Part::Header, official.sides.clone())?;
    let header_line = lines.number;
    let header = lines.text;
    let mut cells = Vec::new();
    for row in 0..rows {
        let text = lines.next(Part::Row)?;
        for (column, symbol) in text.chars().enumerate() {
            let cell =
                official.legend.cell(symbol).filter(|&cell| official.legend.symbol(cell) == symbol);
            let cell =
                cell.ok_or_else(|| lines.error(column + 1, Irregularity::Character(symbol)))?;
            let is_edge = [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column);
            if let Some(border) = official.border.filter(|&border| is_edge && cell != border) {
                return Err(
                    lines.error(column + 1, Irregularity::Border(official.legend.symbol(border)))
                );
            }
            cells.push(cell);
        }
        if text.len() != columns {
            let width = Irregularity::Width { found: text.len(), expected: columns };
            return Err(lines.error(text.len().min(columns) + 1, width));
        }
    }
    for &(cell, wanted) in &official.exactly {
        let found = cells.iter().filter(|&&other| other == cell).count();
        if found != wanted {
            let amount = Irregularity::Amount {
                symbol: official.legend.symbol(cell),
                found,
                expected: wanted,
            };
            return Err(Diagnostic::new(Cause::Unofficial(amount), header_line, 1, header));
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
        let least = *range.start();
        let most = Some(*range.end()).filter(|&most| most < usize::MAX);
        Err(self.error(1, Irregularity::OutOfRange { part, least, most }))
    }

    fn error(&self, column: usize, irregularity: Irregularity) -> Diagnostic {
        Diagnostic::new(Cause::Unofficial(irregularity), self.number, column, self.text)
    }
}
