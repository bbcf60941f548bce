//! What the text of a source file, and of its error messages, shows.

use std::{cmp::Reverse, path::PathBuf};

use itertools::Itertools;
use lockstep_source::{Syntax, portable, strings};

use crate::Language;

const MAX_LITERALS: usize = 100;
const MAX_PATH_BYTES: usize = 200;

/// `text` as it is built, with every line in its place.
pub(crate) fn runnable(text: &str, language: &Language, is_windows: bool) -> String {
    if language.is_c_or_cpp() {
        return portable(text, language.id == "c").text;
    }
    let is_python = language.syntax() == Syntax::Python;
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

/// The strings in `text` that could name a file.
pub(super) fn possible_files(text: &str, syntax: Syntax) -> Vec<PathBuf> {
    // On Windows `/dev/stdin` counts as relative, since it names no drive. So the root is what tells.
    let could_be_a_file = |path: &PathBuf| {
        !path.has_root() && path.file_name().is_some() && path.as_os_str().len() < MAX_PATH_BYTES
    };
    let lines = strings(text, syntax).into_iter().filter(|string| !string.contains('\n'));
    let paths = lines.map(unescaped).filter(could_be_a_file);
    // A longer path goes first, so that `data` does not take the place of the folder of `data/in`.
    let longest_first = paths.sorted_by_key(|path| (Reverse(path.as_os_str().len()), path.clone()));
    longest_first.dedup().take(MAX_LITERALS).collect()
}

fn unescaped(path: &str) -> PathBuf {
    path.replace("\\\\", "\\").into()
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
        names.map(|(name, _)| unescaped(name)).next()
    };
    errors.lines().filter_map(name).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(r#"freopen("in.txt", "r", stdin); // "old.txt""#, Syntax::Braces, &["in.txt", "r"])]
    #[case(r#"c == '"' ? f("a\\b") : g("/dev/stdin") /* "x" */"#, Syntax::Braces, &["a\\b", "\""])]
    #[case("n // 2; open('입력')  # it's 'x'", Syntax::Python, &["입력"])]
    fn literals_are_found(#[case] text: &str, #[case] syntax: Syntax, #[case] names: &[&str]) {
        assert_eq!(
            possible_files(text, syntax),
            names.iter().map(PathBuf::from).collect::<Vec<_>>()
        );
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
}
