//! Text comes back as it was written, however it was saved and however it is cut up.

use encoding_rs::EUC_KR;
use lockstep_text::{StreamDecoder, decode};
use rstest::rstest;

fn in_pieces(bytes: &[u8], size: usize) -> String {
    let mut decoder = StreamDecoder::default();
    let mut text: Vec<u8> =
        bytes.chunks(size).flat_map(|piece| decoder.feed(piece).into_owned()).collect();
    text.extend(decoder.finish());
    String::from_utf8(text).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// In CP949, 치킨 alone is also valid UTF-8.
#[rstest]
#[case::titles("== 치킨\nR.O\n== 첫 번째\nO.R\n")]
#[case::full_width("구슬\r\nＲ．Ｏ")]
#[case::ascii("R.O\n")]
#[case::tiny("R\n")]
fn every_encoding_gives_the_text(#[case] text: &str, #[values(1, 3, 4096)] size: usize) {
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.into(),
        marked.clone().into_bytes(),
        EUC_KR.encode(text).0.into_owned(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes), text, "{bytes:x?}");
        assert_eq!(in_pieces(&bytes, size), text, "{bytes:x?}");
    }
}

#[test]
fn a_surrogate_pair_is_one_character() {
    assert_eq!(in_pieces(&utf16("\u{feff}구슬 🔴", u16::to_le_bytes), 1), "구슬 🔴");
}

#[test]
fn a_long_stream_is_not_held_whole() {
    let mut decoder = StreamDecoder::default();
    let line = "구슬\n".repeat(1000);
    let passed: usize = (0..300).map(|_| decoder.feed(line.as_bytes()).len()).sum();
    assert_eq!(passed, 300 * line.len());
}

#[test]
fn a_pause_gives_what_was_held_back() {
    let mut decoder = StreamDecoder::default();
    assert_eq!(*decoder.feed("R.O\n구슬\n".as_bytes()), *b"R.O\n");
    assert_eq!(decoder.pause(), "구슬\n".as_bytes());
}
