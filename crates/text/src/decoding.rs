//! Whether the one encoding of a file has garbled a part of it, as when two files were joined.

use encoding_rs::{Encoding, UTF_8};

use crate::detect;

/// The first character that takes three bytes in UTF-8. Korean in CP949 can look like shorter ones by chance.
const THREE_BYTES: char = '\u{800}';

/// How the bytes of a file became text.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub(crate) encoding: &'static Encoding,
    /// Whether some bytes could not be decoded. If not, each replacement character is the file's own.
    pub(crate) had_errors: bool,
}

/// A line that does not fit its file's encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GarbledLine {
    /// Its number, from 1.
    pub number: usize,
    /// What it came out as.
    pub text: String,
}

impl Decoding {
    /// Whether this `line` of the text is not what its author wrote.
    pub fn has_garbled(self, line: &str) -> bool {
        let has_lost_bytes = self.had_errors && line.contains(char::REPLACEMENT_CHARACTER);
        has_lost_bytes || self.was_utf8(line)
    }

    /// The old encodings can decode many a line of UTF-8 with no error, into nonsense.
    fn was_utf8(self, line: &str) -> bool {
        let (bytes, written_in, _) = self.encoding.encode(line);
        let is_wide = |text: &str| text.chars().any(|character| character >= THREE_BYTES);
        written_in != UTF_8 && str::from_utf8(&bytes).is_ok_and(is_wide)
    }
}

impl Default for Decoding {
    fn default() -> Self {
        Self { encoding: UTF_8, had_errors: false }
    }
}

/// The first line that [`decode`](crate::decode) garbles, if there is one.
pub fn first_garbled_line(bytes: &[u8]) -> Option<GarbledLine> {
    let (text, encoding, had_errors) = detect(bytes).decode(bytes);
    let decoding = Decoding { encoding, had_errors };
    let lines = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    let (number, line) = (1..).zip(lines).find(|(_, line)| decoding.has_garbled(line))?;
    Some(GarbledLine { number, text: line.into() })
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;
    use rstest::rstest;

    use super::first_garbled_line;

    fn cp949(text: &str) -> Vec<u8> {
        EUC_KR.encode(text).0.into()
    }

    #[rstest]
    #[case::with_bytes_left_over(["a\r\n모퉁이\r\n".into(), cp949("파랑은 브레이크")], Some(2))]
    #[case::with_none_left_over([cp949("모퉁이\r"), "구슬".into()], Some(2))]
    #[case::after_a_byte_order_mark(["\u{feff}구슬\n".into(), cp949("모퉁이")], Some(2))]
    #[case::all_in_cp949([cp949("치킨 모퉁이\n"), cp949("치")], None)]
    #[case::a_replacement_character_of_its_own(["구슬\n".into(), "\u{fffd}".into()], None)]
    fn joined_files(#[case] parts: [Vec<u8>; 2], #[case] line: Option<usize>) {
        assert_eq!(first_garbled_line(&parts.concat()).map(|line| line.number), line);
    }
}
