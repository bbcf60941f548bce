//! Reads a traceback or a sanitizer's report, for the program's own line and what went wrong there.

use itertools::{Itertools, chain};

use crate::Companion;

/// A line of a source file at which a run went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultyLine {
    /// The name of its file, unless that is the main one.
    pub file: Option<String>,
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub source: String,
    /// What went wrong.
    pub fault: LineFault,
}

/// What went wrong at a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    /// An index is past the end of an array, of this name if that is known.
    PastTheEnd(Option<String>),
    /// Likewise, but before the start, or on a side that is not known.
    Outside(Option<String>),
    /// The calls nest too deeply.
    StackOverflow,
    /// The function that starts here ends with no `return`.
    NoReturn,
    /// It takes an element of an empty container.
    Empty,
    /// Anything else, in the words of the runtime.
    Other(String),
}

const MAX_LINES: usize = 3;

/// Each fault, and what runtimes and sanitizers call it.
const OUTSIDE: [&str; 6] = [
    "out of bounds",
    "out of range",
    "OutOfBounds",
    "-buffer-",
    "__n < this->size()",
    "out_of_range",
];
const STACK_OVERFLOW: [&str; 5] =
    ["RecursionError", "StackOverflow", "stack-overflow", "call stack size", "stack overflow"];
const EMPTY: [&str; 2] = ["empty()", "from an empty"];

/// A line that an error names.
#[derive(Clone, Copy)]
struct Place {
    /// The index of its file, where the main one is 0.
    file: usize,
    number: usize,
    column: Option<usize>,
}

/// The lines that a program's `errors` blame: of its `source`, which was run as `file`, or of its `companions`.
pub fn faulty_lines(
    errors: &str,
    file: &str,
    source: &str,
    companions: &[Companion],
) -> Vec<FaultyLine> {
    let files = chain!([file], companions.iter().map(|it| it.name.as_str())).collect_vec();
    let texts = chain!([source], companions.iter().map(|it| it.text.as_str())).collect_vec();
    // A compiler gives a line for each fault, as does the sanitizer for undefined behaviour.
    let undefined = errors.lines().filter_map(|line| {
        let (start, message) = [": runtime error: ", ": error: ", ": fatal error: "]
            .iter()
            .find_map(|mark| line.split_once(mark))?;
        Some((place(start, &files, ":")?, message))
    });
    let faulty_line = |(Place { file, number, column }, message): (Place, &str)| {
        let text = texts[file].lines().nth(number.checked_sub(1)?)?;
        let file = (file > 0).then(|| files[file].into());
        Some(FaultyLine { file, number, source: text.into(), fault: fault(message, text, column) })
    };
    let blamed = undefined.chain(crash(errors, &files)).unique_by(|(it, _)| (it.file, it.number));
    blamed.filter_map(faulty_line).take(MAX_LINES).collect()
}

/// The innermost place in `files` of the error that ended the program, and its message.
fn crash<'a>(errors: &'a str, files: &[&str]) -> Option<(Place, &'a str)> {
    // Python lists the innermost call last, and then the message.
    let calls = errors.lines().enumerate();
    let calls = calls.filter_map(|(index, line)| Some((index, place(line, files, "\", line ")?)));
    if let Some((index, place)) = calls.last() {
        return Some((place, errors.lines().skip(index + 1).find(|line| !line.starts_with(' '))?));
    }
    let is_message = |line: &&str| {
        let marks = ["AddressSanitizer: ", "Assertion ", "what():", "Exception in thread", "panic"];
        let is_named = line
            .split_once(": ")
            .is_some_and(|(name, _)| name.ends_with("Error") && !name.contains(' '));
        is_named || marks.iter().any(|mark| line.contains(mark))
    };
    let mut lines = errors.lines().skip_while(|line| !is_message(line));
    let first = lines.clone().next()?;
    let place = lines
        .clone()
        .filter(|line| !line.contains(": runtime error: "))
        .find_map(|line| place(line, files, ":"))?;
    // Rust puts the message under the place.
    let message = if first.contains("panicked at") { lines.nth(1)? } else { first };
    let after = |message: &'a str, mark| message.split_once(mark).map_or(message, |(_, rest)| rest);
    let message =
        ["AddressSanitizer: ", "\"main\" ", "java.lang."].into_iter().fold(message, after);
    Some((
        Place { column: None, ..place },
        message.split(" on ").next().filter(|_| first.contains("Sanitizer")).unwrap_or(message),
    ))
}

/// The line and column that follow one of `files` and the `separator` in `text`.
fn place(text: &str, files: &[&str], separator: &str) -> Option<Place> {
    files.iter().enumerate().find_map(|(file, name)| {
        let (before, after) = text.split_once(&format!("{name}{separator}"))?;
        let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || "_-".contains(c));
        let (line, rest) = number(after).filter(|_| is_whole_name)?;
        let column = rest.strip_prefix(':').and_then(number).map(|(column, _)| column);
        Some(Place { file, number: line, column })
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest))
}

fn fault(message: &str, line: &str, column: Option<usize>) -> LineFault {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let index =
        message.to_lowercase().split_once("index ").and_then(|(_, rest)| number(rest)).is_some();
    if says(&STACK_OVERFLOW) {
        LineFault::StackOverflow
    } else if says(&["end of a value-returning function"]) {
        LineFault::NoReturn
    } else if says(&EMPTY) {
        LineFault::Empty
    } else if says(&OUTSIDE) && index {
        LineFault::PastTheEnd(array(line, column))
    } else if says(&OUTSIDE) {
        LineFault::Outside(array(line, column))
    } else {
        LineFault::Other(message.trim().chars().take(160).collect())
    }
}

/// The array whose brackets are at `column`, or else the only one that `line` indexes.
fn array(line: &str, column: Option<usize>) -> Option<String> {
    let mut open = Vec::new();
    let mut closed = "";
    let mut spans = Vec::new();
    for (at, character) in line.char_indices() {
        if character == '[' {
            let before = &line[..at];
            let name = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
            open.push((if before.ends_with(']') { closed } else { name }, at));
        } else if character == ']' {
            let (name, start) = open.pop()?;
            spans.push((name, start..=at));
            closed = name;
        }
    }
    // An inner pair of brackets closes first.
    let exact = column
        .and_then(|column| spans.iter().find(|(_, span)| span.contains(&column.saturating_sub(1))));
    let only = spans.first().filter(|(first, _)| spans.iter().all(|(name, _)| name == first));
    exact.or(only).map(|(name, _)| (*name).to_owned()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{LineFault::*, *};

    #[rstest]
    #[case("a.c:2:12: runtime error: index 10 out of bounds for type 'int [10]'", PastTheEnd(Some("vis".into())))]
    #[case("a.c:2:8: runtime error: index -1 out of bounds for type 'int [4]'", Outside(Some("d".into())))]
    #[case(
        "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7\n #0 in f lib.h:9\n #1 in g a.c:2",
        StackOverflow
    )]
    #[case(
        "  File \"a.c\", line 1, in f\n  File \"a.c\", line 2, in g\n    vis\nIndexError: list index out of range",
        Outside(None)
    )]
    #[case("Exception in thread \"main\" java.lang.NullPointerException\n\tat A.g(a.c:2)\n\tat A.f(a.c:1)", Other("NullPointerException".into()))]
    #[case("a.c:1\nvis\n^\nTypeError: no\n    at g (a.c:2:5)", Other("TypeError: no".into()))]
    #[case("thread 'main' panicked at a.c:2:1:\nattempt to divide by zero", Other("attempt to divide by zero".into()))]
    fn the_innermost_line_is_blamed(#[case] errors: &str, #[case] fault: LineFault) {
        let expected = FaultyLine { file: None, number: 2, source: "vis[d[k]][y]".into(), fault };
        assert_eq!(faulty_lines(errors, "a.c", "f();\nvis[d[k]][y]\n", &[]), [expected]);
    }

    #[rstest]
    #[case("  File \"a.c\", line 1, in f\n  File \"lib/aa.c\", line 2, in g\nKeyError: 1")]
    #[case("==1==ERROR: AddressSanitizer: SEGV\n #0 in g aa.c:2\n #1 in f a.c:1")]
    fn it_can_be_in_another_file(#[case] errors: &str) {
        let lines =
            faulty_lines(errors, "a.c", "g();\n\n", &[Companion::new("lib/aa.c", "\nh();")]);
        let places = lines.iter().map(|line| (line.file.as_deref(), line.number, &*line.source));
        assert_eq!(places.collect_vec(), [(Some("aa.c"), 2, "h();")]);
    }
}
