//! A line, or the part of one that is left when its comment marks and quotes are taken off.

use std::{ops::Range, sync::Arc};

use itertools::Itertools;

use crate::{Cause, Diagnostic, Legend};

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: Arc<str>,
    /// The whole line as it was written, and how many of its characters come before `text`.
    source: Arc<str>,
    indent: usize,
    pub(super) wrapping: Wrapping,
}

/// What was taken off a line.
#[derive(Clone, Debug, Default)]
pub(super) struct Wrapping {
    /// Its comment marks.
    pub(super) margin: String,
    /// Whether it opens a block comment, and so suits any margin.
    pub(super) opens_block: bool,
    pub(super) is_quoted: bool,
    /// How many glyphs come before its first empty field.
    pub(super) empty_field: Option<usize>,
    pub(super) has_fields: bool,
}

impl Line {
    pub(super) fn new(number: usize, bytes: &[u8]) -> Self {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let source: Arc<str> = String::from_utf8_lossy(bytes).into();
        let narrowed = || source.chars().map(narrow).collect::<String>().into();
        let text = if bytes.is_ascii() { source.clone() } else { narrowed() };
        Self { number, text, source, indent: 0, wrapping: Wrapping::default() }
    }

    /// The part in this range of bytes.
    pub(super) fn part(&self, range: Range<usize>) -> Self {
        let indent = self.indent + self.text[..range.start].chars().count();
        Self { text: self.text[range].into(), indent, ..self.clone() }
    }

    /// The parts in these rising ranges of bytes, in one walk along the line.
    pub(super) fn parts(&self, ranges: Vec<Range<usize>>) -> impl Iterator<Item = Self> {
        ranges.into_iter().scan((0, self.indent), |(at, indent), range| {
            *indent += self.text[std::mem::replace(at, range.start)..range.start].chars().count();
            Some(Self { text: self.text[range].into(), indent: *indent, ..self.clone() })
        })
    }

    /// The characters that are not spaces, each with its column.
    pub(super) fn glyphs(&self) -> impl Iterator<Item = (usize, char)> {
        (self.indent + 1..).zip(self.text.chars()).filter(|&(_, glyph)| !is_space(glyph))
    }

    pub(super) fn width(&self) -> usize {
        self.glyphs().count()
    }

    pub(super) fn is_wrapped(&self) -> bool {
        let Wrapping { margin, opens_block, is_quoted, .. } = &self.wrapping;
        !margin.is_empty() || *opens_block || *is_quoted
    }

    /// Whether the two lines are commented alike.
    pub(super) fn has_margin_of(&self, above: &Self) -> bool {
        above.wrapping.opens_block || above.wrapping.margin == self.wrapping.margin
    }

    /// A diagnostic that points at the start of the line.
    pub(super) fn report(&self, cause: impl Into<Cause>) -> Diagnostic {
        self.report_at(0, cause)
    }

    /// A diagnostic that points at the `glyph`th glyph, or just past the last.
    pub(super) fn report_at(&self, glyph: usize, cause: impl Into<Cause>) -> Diagnostic {
        let past_the_end = || self.glyphs().last().map_or(1, |(column, _)| column + 1);
        let column = self.glyphs().nth(glyph).map_or_else(past_the_end, |(column, _)| column);
        Diagnostic::new(cause.into(), self.number, column, &self.source)
    }

    /// The error for the first character that is no cell, if there is one.
    pub(super) fn check_symbols(&self, legend: &Legend) -> Result<(), Diagnostic> {
        let unknown = self.glyphs().find_position(|&(_, glyph)| legend.read(glyph).is_none());
        let Some((index, (_, glyph))) = unknown else { return Ok(()) };

        Err(self.report_at(index, Cause::Unknown { glyph, legend: legend.clone() }))
    }
}

/// Also the invisible characters that web pages, joined files and DOS leave behind.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// Full-width forms lie this far above their ASCII characters.
const FULL_WIDTH: u32 = 0xFEE0;

/// The ASCII character for a full-width one or a curly quote.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH) as u8),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => character,
    }
}
