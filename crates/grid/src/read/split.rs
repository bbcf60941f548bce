//! Turns pieces of a file into numbered lines, whatever its line ends and byte-order mark.

use std::borrow::Cow;

use crate::{Diagnostic, MAX_CELLS};

/// Room for the longest legal row, with wide spaces between its cells.
const MAX_LINE_BYTES: usize = 8 * MAX_CELLS;

/// The text of a whole file in UTF-8, or in UTF-16 with a byte-order mark. The mark is dropped.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = Decoder::default();
    let mut utf8 = decoder.decode(bytes).into_owned();
    utf8.append(&mut decoder.undecoded);
    String::from_utf8_lossy(&utf8).trim_start_matches('\u{feff}').to_owned()
}

#[derive(Debug, Default)]
pub(super) struct Splitter {
    decoder: Decoder,
    unfinished: Vec<u8>,
    lines: usize,
    after_carriage_return: bool,
}

impl Splitter {
    pub(super) fn feed(
        &mut self,
        bytes: &[u8],
        mut read: impl FnMut(usize, &[u8]) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let bytes = self.decoder.decode(bytes);
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes) {
            let line = &bytes[start..end];
            let empty = line.is_empty() && self.unfinished.is_empty();
            if !(empty && self.after_carriage_return && bytes[end] == b'\n') {
                self.lines += 1;
                if self.unfinished.is_empty() {
                    read(self.lines, line)?;
                } else {
                    self.unfinished.extend_from_slice(line);
                    read(self.lines, &std::mem::take(&mut self.unfinished))?;
                }
            }
            self.after_carriage_return = bytes[end] == b'\r';
            start = end + 1;
        }
        self.unfinished.extend_from_slice(&bytes[start..]);
        if self.unfinished.len() > MAX_LINE_BYTES {
            return Err(Diagnostic::new("this line is longer than any row can be")
                .at(self.lines + 1, 1, &String::from_utf8_lossy(&self.unfinished[..200]))
                .help(format!("a board is plain text, with at most {MAX_CELLS} cells")));
        }
        Ok(())
    }

    pub(super) fn finish(
        &mut self,
        read: impl FnOnce(usize, &[u8]) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut line = std::mem::take(&mut self.unfinished);
        line.append(&mut self.decoder.undecoded);
        if line.is_empty() { Ok(()) } else { read(self.lines + 1, &line) }
    }
}

/// Rewrites UTF-16 as UTF-8, and passes every other encoding on: cells are ASCII in all of them.
#[derive(Debug, Default)]
struct Decoder {
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let mut bytes = Cow::Borrowed(bytes);
        if !self.undecoded.is_empty() {
            bytes = [&std::mem::take(&mut self.undecoded), &*bytes].concat().into();
        }
        self.encoding = self.encoding.or(match *bytes {
            [] | [0xFE | 0xFF] => None,
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Bytes),
        });
        match self.encoding {
            Some(Encoding::Bytes) => bytes,
            Some(Encoding::Utf16(unit)) => {
                let (pairs, odd) = bytes.as_chunks();
                self.undecoded = odd.to_vec();
                // Surrogate pairs are never cells, so they need not survive.
                let character = |&pair| char::from_u32(unit(pair).into()).unwrap_or('\u{fffd}');
                pairs.iter().map(character).collect::<String>().into_bytes().into()
            }
            None => {
                self.undecoded = bytes.into_owned();
                Cow::default()
            }
        }
    }
}
