//! Turns the bytes of a file into text. `chardetng` picks one encoding for the whole file, and
//! `encoding_rs` decodes it.
//!
//! ```
//! assert_eq!(lockstep_text::decode(b"\xb1\xb8\xbd\xbd"), "구슬");
//! ```

mod stream;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub use stream::StreamDecoder;

/// The encoding is chosen from this many bytes, counted from the first that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;

/// The text of a whole file, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| detect(bytes));
    encoding.decode(bytes).0
}

/// A byte-order mark overrides this when the bytes are decoded.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    // Rows pasted from a web page and saved as Latin-1 are a released form. Their no-break spaces
    // alone score nothing in `chardetng`.
    if rest.contains(&0xA0) && rest.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() < SAMPLE_BYTES);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// `chardetng` never answers UTF-16, and files without a mark are a released form. Dropping their
/// NUL bytes would keep the cells, but not Korean titles or full-width rows. So the first line end
/// or run of ASCII decides.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let shown_at = |at: usize| match start[at..] {
        [b'\n' | b'\r', 0, ..] | [1..0x80, 0, 1..0x80, 0, ..] => Some(Some(UTF_16LE)),
        [0, b'\n' | b'\r', ..] | [0, 1..0x80, 0, 1..0x80, ..] => Some(Some(UTF_16BE)),
        [1..0x80, 1..0x80, 1..0x80, 1..0x80, ..] => Some(None),
        _ => None,
    };
    (0..start.len().min(SAMPLE_BYTES)).step_by(2).find_map(shown_at)?
}
