//! What the text of a source file, and of its error messages, shows.

use std::path::PathBuf;

use crate::Language;

const MAX_LITERALS: usize = 100;

/// The text of a source file, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    lockstep_text::decode(bytes).into_owned()
}

/// `text` as it is built, with every line in its place.
pub(crate) fn runnable(text: &str, language: &Language, is_windows: bool) -> String {
    let is_python = language.extensions[0] == "py";
    let mut text = if is_python { without_coding_line(text) } else { text.into() };
    // Windows has no such file, and both languages take the descriptor in place of a name.
    if is_windows && (is_python || language.id == "javascript") {
        for quote in ['"', '\'', '`'] {
            text = text.replace(&format!("{quote}/dev/stdin{quote}"), "0");
        }
    }
    text
}

/// Python source that no longer says which encoding it had.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let is_coding = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    lines.map(|(index, line)| if index < 2 && is_coding(line) { "\n" } else { line }).collect()
}

/// The code without its comments and strings, and those strings that could name a file.
pub(super) fn split(mut text: &str, is_python: bool) -> (String, Vec<PathBuf>) {
    let comments: &[_] = if is_python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    let (mut code, mut literals) = (String::new(), Vec::new());
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        if let Some((_, end)) = comments.iter().find(|(start, _)| text.starts_with(start)) {
            text = rest.split_once(end).map_or("", |(_, after)| after);
            code.push(' ');
        } else if let Some((literal, after)) =
            "\"'`".contains(first).then(|| string(rest, first)).flatten()
        {
            literals.push(PathBuf::from(literal.replace("\\\\", "\\")));
            text = after;
        } else {
            code.push(first);
            text = rest;
        }
    }
    literals.retain(|path| {
        path.is_relative() && path.file_name().is_some() && path.as_os_str().len() < 200
    });
    // A longer path goes first, so that `data` does not take the place of the folder of `data/in`.
    literals.sort_by_key(|path| (std::cmp::Reverse(path.as_os_str().len()), path.clone()));
    literals.dedup();
    literals.truncate(MAX_LITERALS);
    (code, literals)
}

/// The inside of the string that `quote` closes on this line, and the text after it.
fn string(text: &str, quote: char) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let end = text.find(|character| {
        let is_end = !is_escaped && character == quote || character == '\n';
        is_escaped = !is_escaped && character == '\\';
        is_end
    })?;
    Some((&text[..end], text[end..].strip_prefix(quote)?))
}

/// The files that Python, node, Java or Go says it could not open.
pub(super) fn missing_files(errors: &str) -> Vec<PathBuf> {
    const FORMS: [(&str, &str); 5] = [
        ("No such file or directory: '", "'"),
        ("no such file or directory, open '", "'"),
        ("FileNotFoundException: ", " ("),
        ("NoSuchFileException: ", ""),
        ("open ", ": no such file"),
    ];
    let name = |line: &str| {
        let names = FORMS
            .iter()
            .filter_map(|(before, after)| line.split_once(before)?.1.rsplit_once(after));
        names.map(|(name, _)| PathBuf::from(name.replace("\\\\", "\\"))).next()
    };
    errors.lines().filter_map(name).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(r#"freopen("in.txt", "r", stdin); // "old.txt""#, false, &["in.txt", "r"])]
    #[case(r#"c == '"' ? f("a\\b") : g("/dev/stdin") /* "x" */"#, false, &["a\\b", "\""])]
    #[case("n // 2; open('입력')  # it's 'x'", true, &["입력"])]
    fn literals_are_found(#[case] text: &str, #[case] is_python: bool, #[case] names: &[&str]) {
        assert_eq!(split(text, is_python).1, names.iter().map(PathBuf::from).collect::<Vec<_>>());
    }

    #[rstest]
    #[case("FileNotFoundError: [Errno 2] No such file or directory: 'a (1).txt'")]
    #[case("Error: ENOENT: no such file or directory, open 'a (1).txt'")]
    #[case("java.io.FileNotFoundException: a (1).txt (No such file or directory)")]
    #[case("java.nio.file.NoSuchFileException: a (1).txt")]
    #[case("panic: open a (1).txt: no such file or directory")]
    fn a_missing_file_is_found(#[case] errors: &str) {
        assert_eq!(missing_files(errors), [PathBuf::from("a (1).txt")]);
    }

    #[rstest]
    #[case("a.js", true, "read(0)")]
    #[case("a.js", false, "read('/dev/stdin')")]
    #[case("a.c", true, "read('/dev/stdin')")]
    fn windows_gets_a_descriptor(#[case] name: &str, #[case] is_windows: bool, #[case] text: &str) {
        let language = Language::of(name.as_ref()).unwrap();
        assert_eq!(runnable("read('/dev/stdin')", language, is_windows), text);
    }

    #[rstest]
    #[case(b"\xb1\xb8\xbd\xbd")]
    #[case(b"\xef\xbb\xbf\xea\xb5\xac\xec\x8a\xac")]
    #[case(b"\xff\xfe\x6c\xad\xac\xc2")]
    fn korean_is_decoded(#[case] bytes: &[u8]) {
        assert_eq!(decode(bytes), "구슬");
    }
}
