//! [`decode`](crate::decode), for a file that arrives in pieces and may never end.

use std::{borrow::Cow, fmt};

use encoding_rs::{Decoder, Encoding};

use crate::{Decoding, SAMPLE_BYTES, detect};

/// Passes ASCII on at once, since the encodings agree on it. From the first other byte it holds
/// a sample back, so that the text does not depend on where the pieces end.
#[derive(Default)]
pub struct StreamDecoder {
    /// Whether any text has been passed on. A byte-order mark counts only before that.
    has_started: bool,
    held: Vec<u8>,
    decoder: Option<Decoder>,
    decoding: Decoding,
}

impl StreamDecoder {
    /// The text that is certain once `bytes` have come, as UTF-8.
    pub fn feed<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let is_all_ascii_so_far = self.decoder.is_none() && self.held.is_empty();
        let length = if is_all_ascii_so_far { Encoding::ascii_valid_up_to(bytes) } else { 0 };
        let (ascii, rest) = bytes.split_at(length);
        self.has_started |= !ascii.is_empty();
        self.held.extend_from_slice(rest);
        if self.decoder.is_some() || self.held.len() >= SAMPLE_BYTES {
            return [ascii, &self.take_decoded(false)].concat().into();
        }
        ascii.into()
    }

    /// The text that was held back, when no more bytes are in sight.
    pub fn pause(&mut self) -> Vec<u8> {
        self.take_decoded(false)
    }

    /// The rest of the text, once the file has ended.
    pub fn finish(&mut self) -> Vec<u8> {
        let text = self.take_decoded(true);
        *self = Self { decoding: self.decoding, ..Self::default() };
        text
    }

    /// How the text so far was decoded.
    pub fn decoding(&self) -> Decoding {
        self.decoding
    }

    fn take_decoded(&mut self, is_last: bool) -> Vec<u8> {
        let bytes = std::mem::take(&mut self.held);
        if bytes.is_empty() && self.decoder.is_none() {
            return Vec::new();
        }
        let decoder = self.decoder.get_or_insert_with(|| {
            let encoding = detect(&bytes);
            if self.has_started {
                encoding.new_decoder_without_bom_handling()
            } else {
                encoding.new_decoder()
            }
        });
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
        let mut text = String::with_capacity(room);
        let (_, _, had_errors) = decoder.decode_to_string(&bytes, &mut text, is_last);
        self.decoding.encoding = decoder.encoding();
        self.decoding.had_errors |= had_errors;
        text.into_bytes()
    }
}

impl fmt::Debug for StreamDecoder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("StreamDecoder").field("held", &self.held.len()).finish_non_exhaustive()
    }
}
