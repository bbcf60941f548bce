//! What a line looks like on its own.

use std::borrow::Cow;

use itertools::Itertools;

use crate::{Cell, Diagnostic};

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: Cow<'a, str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// A count of boards, or a bare answer.
    Number(usize),
    Header(usize, usize),
    /// Nothing but cells.
    Row,
    /// So nearly a row that it is an error wherever it stands.
    Damaged,
    /// A damaged row or text, depending on the lines that it touches.
    Doubtful,
    Text,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, bytes: &'a [u8]) -> Self {
        const LATIN_1_NO_BREAK_SPACE: u8 = 0xA0;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let text = match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) if bytes.iter().all(|&b| b.is_ascii() || b == LATIN_1_NO_BREAK_SPACE) => {
                bytes.iter().map(|&byte| char::from(byte)).collect()
            }
            Err(_) => String::from_utf8_lossy(bytes),
        };
        Self { number, text }
    }

    pub(super) fn to_static(&self) -> Line<'static> {
        Line { number: self.number, text: self.text.to_string().into() }
    }

    /// The characters that are not spaces, each with its column.
    pub(super) fn glyphs(&self) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars()).filter(|&(_, glyph)| !is_space(glyph))
    }

    pub(super) fn width(&self) -> usize {
        self.glyphs().count()
    }

    pub(super) fn shape<C: Cell>(&self) -> Shape {
        let words = || self.text.split(is_space).filter(|word| !word.is_empty());
        let mut numbers = words().map(number);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (None, ..) => return Shape::Blank,
            (Some(Some(count)), None, _) => return Shape::Number(count),
            (Some(Some(rows)), Some(Some(columns)), None) => return Shape::Header(rows, columns),
            _ => {}
        }
        if self.glyphs().all(|(_, glyph)| read_cell::<C>(glyph).is_some()) {
            return Shape::Row;
        }
        let (width, symbols) = (self.width(), self.width() - self.strangers::<C>().count());
        let is_prose = words().count() > 1 && words().count() < width;
        if self.is_title::<C>() {
            Shape::Text
        } else if width >= 5 && symbols * 3 >= width * 2 {
            Shape::Damaged
        } else if !is_prose && (symbols >= 2 || symbols * 4 >= width) {
            Shape::Doubtful
        } else {
            Shape::Text
        }
    }

    /// Whether it must be taken for a row, if it touches rows of this many `columns`.
    pub(super) fn could_be_row<C: Cell>(&self, columns: usize) -> bool {
        let is_cell = |&(_, glyph): &(usize, char)| read_cell::<C>(glyph).is_some();
        let leading = self.glyphs().take_while(is_cell).count();
        let is_mostly_cells = || leading > 0 && self.strangers::<C>().count() * 2 <= self.width();
        let ends_inside_a_word = || {
            let pair = self.glyphs().tuple_windows().nth(columns - 1);
            pair.is_some_and(|((at, last), (next_at, next))| {
                at + 1 == next_at && last.is_alphabetic() && next.is_alphabetic()
            })
        };
        match self.shape::<C>() {
            Shape::Row | Shape::Damaged => true,
            Shape::Doubtful if self.width() == columns || is_mostly_cells() => true,
            // A whole row, with a remark after it.
            Shape::Doubtful | Shape::Text => {
                leading >= columns && !ends_inside_a_word() && !self.is_title::<C>()
            }
            _ => false,
        }
    }

    /// The glyphs that are no cell of this puzzle, nor of the one it is mistaken for.
    pub(super) fn strangers<C: Cell>(&self) -> impl Iterator<Item = char> {
        let glyphs = self.glyphs().map(|(_, glyph)| glyph);
        glyphs.filter(|&glyph| C::from_symbol(glyph).is_none() && !C::FOREIGN.0.contains(glyph))
    }

    /// A code fence, `## Heading`, `#1`, or one word that two slips would not make of a row.
    fn is_title<C: Cell>(&self) -> bool {
        let text = self.text.trim_matches(is_space);
        let after_hashes = text.trim_start_matches('#');
        text.starts_with("```")
            || (text.starts_with("##") && after_hashes.starts_with(' '))
            || text.strip_prefix('#').is_some_and(|rest| !rest.is_empty() && number(rest).is_some())
            || (text.chars().all(char::is_alphabetic) && !self.strangers::<C>().all_equal())
    }

    /// A diagnostic that points at the start of the line.
    pub(super) fn report(&self, message: impl Into<String>) -> Diagnostic {
        self.report_at(0, message)
    }

    /// A diagnostic that points at the `glyph`th glyph, or just past the last.
    pub(super) fn report_at(&self, glyph: usize, message: impl Into<String>) -> Diagnostic {
        let past_the_end = || self.glyphs().last().map_or(1, |(column, _)| column + 1);
        let column = self.glyphs().nth(glyph).map_or_else(past_the_end, |(column, _)| column);
        Diagnostic::new(message).at(self.number, column, &self.text)
    }

    /// The error for the first character that is no cell, if there is one.
    pub(super) fn check_symbols<C: Cell>(&self) -> Result<(), Diagnostic> {
        let unknown = self.glyphs().find_position(|&(_, glyph)| read_cell::<C>(glyph).is_none());
        let Some((index, (_, glyph))) = unknown else { return Ok(()) };
        let (foreign, advice) = C::FOREIGN;
        let help = if foreign.contains(glyph) {
            format!("{}; {advice}", legend::<C>())
        } else {
            legend::<C>()
        };
        Err(self.report_at(index, format!("unknown character `{glyph}`")).help(help))
    }
}

pub(super) fn read_cell<C: Cell>(glyph: char) -> Option<C> {
    let lookalike = || C::LOOKALIKES.iter().find(|pair| pair.0 == glyph).map(|pair| pair.1);
    C::from_symbol(glyph).or_else(lookalike)
}

pub(super) fn legend<C: Cell>() -> String {
    let kinds = C::KINDS.iter().map(|kind| format!("`{}` {}", kind.symbol, kind.name));
    format!("the cells are {}", kinds.format(", "))
}

/// Also the invisible characters that web pages, joined files and DOS leave behind.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// Saturates, so that an absurd size is refused as too large instead of being skipped as text.
fn number(word: &str) -> Option<usize> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
}
