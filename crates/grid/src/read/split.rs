//! Turns pieces of a file into numbered lines, whatever its line ends.
//!
//! UTF-16 with no byte-order mark reaches this file undecoded. While such a text is ASCII, it only has
//! a NUL beside each character, and is read by ignoring those. Any other text with NUL is refused.

use std::borrow::Cow;

use itertools::Itertools;
use lockstep_text::StreamDecoder;

use super::parser::Parser;
use crate::{Cause, Diagnostic, MAX_CELLS};

/// Room for the longest legal row, with wide spaces between its cells.
const MAX_LINE_BYTES: usize = 8 * MAX_CELLS;
/// An error quotes this many bytes of a line that is no text.
const QUOTED_BYTES: usize = 200;
/// The line ends other than CR and LF.
const RARE_ENDS: [char; 8] =
    ['\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the text so far")]
pub(super) struct Splitter {
    decoder: StreamDecoder,
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    lines: usize,
    after_carriage_return: bool,
    /// Whether any piece has had a byte that plain ASCII text lacks. Until then, no line is searched for one.
    is_unusual: bool,
    has_nul: bool,
    has_non_ascii: bool,
}

impl Splitter {
    pub(super) fn feed(&mut self, bytes: &[u8], parser: &mut Parser) -> Result<(), Diagnostic> {
        let text = self.decoder.feed(bytes);
        self.split(&text, parser)
    }

    pub(super) fn pause(&mut self, parser: &mut Parser) -> Result<(), Diagnostic> {
        let held = self.decoder.pause();
        self.split(&held, parser)
    }

    pub(super) fn finish(&mut self, parser: &mut Parser) -> Result<(), Diagnostic> {
        let rest = self.decoder.finish();
        self.split(&rest, parser)?;
        let line = std::mem::take(&mut self.unfinished);
        if line.is_empty() { Ok(()) } else { self.pass_on(&line, parser) }
    }

    fn split(&mut self, text: &[u8], parser: &mut Parser) -> Result<(), Diagnostic> {
        parser.decoding = self.decoder.decoding();
        let text = self.with_common_ends(text);
        let mut rest = &text[..];
        loop {
            while self.unfinished.is_empty()
                && let Some(clean) = parser.read_clean(self.lines + 1, rest)
            {
                self.lines += clean.lines;
                self.after_carriage_return = false;
                rest = &rest[clean.bytes..];
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else { break };
            self.end_line(&rest[..end], rest[end], parser)?;
            rest = &rest[end + 1..];
        }
        self.unfinished.extend_from_slice(rest);
        if self.unfinished.len() > MAX_LINE_BYTES {
            return Err(refusal(Cause::EndlessLine, self.lines + 1, &self.unfinished));
        }
        Ok(())
    }

    /// Ends the unfinished line with its last `part`, which the byte `end` follows.
    fn end_line(&mut self, part: &[u8], end: u8, parser: &mut Parser) -> Result<(), Diagnostic> {
        let mut joined = std::mem::take(&mut self.unfinished);
        let line = if joined.is_empty() {
            part
        } else {
            joined.extend_from_slice(part);
            &joined
        };
        let completes_crlf = self.after_carriage_return && end == b'\n' && matches!(line, [] | [0]);
        self.after_carriage_return = end == b'\r';
        if completes_crlf { Ok(()) } else { self.pass_on(line, parser) }
    }

    fn pass_on(&mut self, line: &[u8], parser: &mut Parser) -> Result<(), Diagnostic> {
        self.lines += 1;
        if !self.is_unusual {
            return parser.read(self.lines, line);
        }
        let has_nul = line.contains(&0);
        self.has_nul |= has_nul;
        self.has_non_ascii |= !line.is_ascii();
        if (self.has_nul && self.has_non_ascii) || (has_nul && !is_padded(line)) {
            parser.parsed.release();
            return Err(refusal(Cause::NotText, self.lines, line));
        }
        let without_nul = line.iter().copied().filter(|&byte| byte != 0).collect_vec();
        parser.read(self.lines, &without_nul)
    }

    /// `text` with CR for each of the [`RARE_ENDS`].
    fn with_common_ends<'a>(&mut self, text: &'a [u8]) -> Cow<'a, [u8]> {
        // With no early exit, this tests a whole vector of bytes at a time.
        let is_rare = |byte: u8| matches!(byte, 0 | 0x0B | 0x0C | 0x1C..=0x1E | 0x80..);
        if !text.iter().fold(false, |any, &byte| any | is_rare(byte)) {
            return text.into();
        }
        self.is_unusual = true;
        String::from_utf8_lossy(text).replace(RARE_ENDS, "\r").into_bytes().into()
    }
}

/// Whether exactly every other byte of `line` is NUL.
fn is_padded(line: &[u8]) -> bool {
    line.iter().tuple_windows().all(|(&first, &second)| (first == 0) != (second == 0))
}

fn refusal(cause: Cause, number: usize, line: &[u8]) -> Diagnostic {
    let start = &line[..line.len().min(QUOTED_BYTES)];
    Diagnostic::new(cause, number, 1, &String::from_utf8_lossy(start))
}
