//! Turns pieces of a file into numbered lines, whatever its line ends.

use std::borrow::Cow;

use lockstep_text::StreamDecoder;

use super::parser::Parser;
use crate::{Cause, Cell, Diagnostic, MAX_CELLS};

/// Room for the longest legal row, with wide spaces between its cells.
const MAX_LINE_BYTES: usize = 8 * MAX_CELLS;
/// The line ends other than CR and LF.
const RARE_ENDS: [char; 8] =
    ['\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Debug, Default)]
pub(super) struct Splitter {
    decoder: StreamDecoder,
    unfinished: Vec<u8>,
    lines: usize,
    after_carriage_return: bool,
}

impl Splitter {
    pub(super) fn feed(
        &mut self,
        bytes: &[u8],
        parser: &mut Parser<impl Cell>,
    ) -> Result<(), Diagnostic> {
        let bytes = self.decoder.feed(bytes);
        self.split(&bytes, parser)
    }

    pub(super) fn pause(&mut self, parser: &mut Parser<impl Cell>) -> Result<(), Diagnostic> {
        let held = self.decoder.pause();
        self.split(&held, parser)
    }

    pub(super) fn finish(&mut self, parser: &mut Parser<impl Cell>) -> Result<(), Diagnostic> {
        let rest = self.decoder.finish();
        self.split(&rest, parser)?;
        let line = std::mem::take(&mut self.unfinished);
        if line.is_empty() { Ok(()) } else { parser.read(self.lines + 1, &line) }
    }

    fn split(&mut self, bytes: &[u8], parser: &mut Parser<impl Cell>) -> Result<(), Diagnostic> {
        let (bytes, mut start) = (with_common_ends(bytes), 0);
        loop {
            while self.unfinished.is_empty()
                && let Some((lines, length)) = parser.read_clean(self.lines + 1, &bytes[start..])
            {
                (self.lines, start) = (self.lines + lines, start + length);
                self.after_carriage_return = false;
            }
            let Some(length) = memchr::memchr2(b'\n', b'\r', &bytes[start..]) else { break };
            let end = start + length;
            let line = &bytes[start..end];
            let empty = line.is_empty() && self.unfinished.is_empty();
            if !(empty && self.after_carriage_return && bytes[end] == b'\n') {
                self.lines += 1;
                if self.unfinished.is_empty() {
                    parser.read(self.lines, line)?;
                } else {
                    self.unfinished.extend_from_slice(line);
                    parser.read(self.lines, &std::mem::take(&mut self.unfinished))?;
                }
            }
            self.after_carriage_return = bytes[end] == b'\r';
            start = end + 1;
        }
        self.unfinished.extend_from_slice(&bytes[start..]);
        if self.unfinished.len() > MAX_LINE_BYTES {
            let start = String::from_utf8_lossy(&self.unfinished[..200]);
            return Err(Diagnostic::from(Cause::EndlessLine).at(self.lines + 1, 1, &start));
        }
        Ok(())
    }
}

/// `text` with CR for each of the [`RARE_ENDS`].
fn with_common_ends(text: &[u8]) -> Cow<'_, [u8]> {
    // With no early exit, this tests a whole vector of bytes at a time.
    let is_rare = |byte: u8| matches!(byte, 0x0B | 0x0C | 0x1C..=0x1E | 0x80..);
    if !text.iter().fold(false, |any, &byte| any | is_rare(byte)) {
        return text.into();
    }
    String::from_utf8_lossy(text).replace(RARE_ENDS, "\r").into_bytes().into()
}
