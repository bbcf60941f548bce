//! Turns the bytes of a file into text. A byte-order mark names the encoding. Without one, `chardetng`
//! picks it for the whole file.
//!
//! ```
//! assert_eq!(lockstep_text::decode(b"\xb1\xb8\xbd\xbd"), "구슬");
//! ```

mod decoding;
mod stream;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

pub use decoding::{Decoding, GarbledLine, first_garbled_line};
pub use stream::StreamDecoder;

/// The encoding is chosen from this many bytes, counted from the first that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;

/// The text of a whole file, without its byte-order mark.
///
/// `chardetng` never answers UTF-16. Such a file with no mark comes out with NUL in it, as does a file
/// that is no text at all.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode(bytes).0
}

/// [`decode`], or `None` if the text has NUL. The file should then be saved as UTF-8.
pub fn decode_strictly(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(decode(bytes)).filter(|text| !text.contains('\0'))
}

/// A byte-order mark overrides this when the bytes are decoded.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() < SAMPLE_BYTES);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
