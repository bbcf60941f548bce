//! [`decode`](crate::decode), for a file that arrives in pieces and may never end.

use std::{borrow::Cow, fmt};

use encoding_rs::{Decoder, Encoding};

use crate::{SAMPLE_BYTES, detect, unmarked_utf16};

/// Fewer bytes of ASCII than this may be the start of UTF-16.
const ASCII_START: usize = 4;

/// Passes ASCII on at once, since the encodings agree on it. From the first other byte it holds
/// a sample back, so that the text does not depend on where the pieces end.
#[derive(Default)]
pub struct StreamDecoder {
    starts_in_ascii: bool,
    held: Vec<u8>,
    decoder: Option<Decoder>,
}

impl StreamDecoder {
    /// The text that is certain once `bytes` have come, as UTF-8.
    pub fn feed<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        if self.starts_in_ascii
            && self.decoder.is_none()
            && self.held.is_empty()
            && bytes.is_ascii()
        {
            return bytes.into();
        }
        self.held.extend_from_slice(bytes);
        let mut text = self.take_ascii();
        if self.decoder.is_some() || self.held.len() >= SAMPLE_BYTES {
            text.append(&mut self.take_decoded(false));
        }
        text.into()
    }

    /// The text that was held back, when no more bytes are in sight.
    pub fn pause(&mut self) -> Vec<u8> {
        if self.held.is_ascii() && !self.held.contains(&0) && self.decoder.is_none() {
            return std::mem::take(&mut self.held);
        }
        self.take_decoded(false)
    }

    /// The rest of the text, once the file has ended.
    pub fn finish(&mut self) -> Vec<u8> {
        let text = if self.held.is_empty() && self.decoder.is_none() {
            Vec::new()
        } else {
            self.take_decoded(true)
        };
        *self = Self::default();
        text
    }

    fn take_ascii(&mut self) -> Vec<u8> {
        let is_ascii = |start: &[u8]| start.is_ascii() && !start.contains(&0);
        self.starts_in_ascii |= self.held.get(..ASCII_START).is_some_and(is_ascii);
        if !self.starts_in_ascii || self.decoder.is_some() {
            return Vec::new();
        }
        self.held.drain(..Encoding::ascii_valid_up_to(&self.held)).collect()
    }

    fn take_decoded(&mut self, is_last: bool) -> Vec<u8> {
        let bytes = std::mem::take(&mut self.held);
        let decoder = self.decoder.get_or_insert_with(|| {
            if self.starts_in_ascii {
                detect(&bytes).new_decoder_without_bom_handling()
            } else {
                unmarked_utf16(&bytes).unwrap_or_else(|| detect(&bytes)).new_decoder()
            }
        });
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        _ = decoder.decode_to_string(&bytes, &mut text, is_last);
        text.into_bytes()
    }
}

impl fmt::Debug for StreamDecoder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("StreamDecoder").field("held", &self.held.len()).finish_non_exhaustive()
    }
}
