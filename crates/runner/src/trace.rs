//! Reads a traceback or a sanitizer's report, for the program's own line and what went wrong there.

/// A line of a source file at which a run went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaultyLine {
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub source: String,
    /// What went wrong.
    pub fault: LineFault,
}

/// What went wrong at a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// The lines of `source`, which was run as `file`, that its `errors` blame.
pub fn faulty_lines(errors: &str, file: &str, source: &str) -> Vec<FaultyLine> {
    // A compiler gives a line for each fault, as does the sanitizer for undefined behaviour.
    let undefined = errors.lines().filter_map(|line| {
        let (start, message) = [": runtime error: ", ": error: ", ": fatal error: "]
            .iter()
            .find_map(|mark| line.split_once(mark))?;
        Some((place(start, file)?, message))
    });
    let mut lines: Vec<FaultyLine> = Vec::new();
    for ((number, column), message) in undefined.chain(crash(errors, file)) {
        let text = source.lines().nth(number.wrapping_sub(1));
        if let Some(text) = text.filter(|_| lines.iter().all(|line| line.number != number)) {
            lines.push(FaultyLine {
                number,
                source: text.into(),
                fault: fault(message, text, column),
            });
        }
    }
    lines.truncate(MAX_LINES);
    lines
}

/// The innermost place in `file` of the error that ended the program, and its message.
fn crash<'a>(errors: &'a str, file: &str) -> Option<((usize, Option<usize>), &'a str)> {
    // Python lists the innermost call last, and then the message.
    if let Some((_, rest)) = errors.rsplit_once(&format!("{file}\", line ")) {
        let message = rest.lines().skip(1).find(|line| !line.starts_with(' '))?;
        return Some(((number(rest)?.0, None), message));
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
    let (number, _) = lines
        .clone()
        .filter(|line| !line.contains(": runtime error: "))
        .find_map(|line| place(line, file))?;
    // Rust puts the message under the place.
    let message = if first.contains("panicked at") { lines.nth(1)? } else { first };
    let after = |message: &'a str, mark| message.split_once(mark).map_or(message, |(_, rest)| rest);
    let message =
        ["AddressSanitizer: ", "\"main\" ", "java.lang."].into_iter().fold(message, after);
    Some((
        (number, None),
        message.split(" on ").next().filter(|_| first.contains("Sanitizer")).unwrap_or(message),
    ))
}

/// The line and column that follow `file` in `text`.
fn place(text: &str, file: &str) -> Option<(usize, Option<usize>)> {
    let (line, rest) = number(text.split_once(&format!("{file}:"))?.1)?;
    Some((line, rest.strip_prefix(':').and_then(number).map(|(column, _)| column)))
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
    let (mut open, mut closed, mut spans) = (Vec::new(), "", Vec::new());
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
        let expected = FaultyLine { number: 2, source: "vis[d[k]][y]".into(), fault };
        assert_eq!(faulty_lines(errors, "a.c", "f();\nvis[d[k]][y]\n"), [expected]);
    }
}
