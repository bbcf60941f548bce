//! Finds the string literals of one line of a program, in any of the usual languages.

use std::ops::Range;

use crate::{
    Legend,
    read::{
        line::is_space,
        shape::{Shape, number, shape},
    },
};

/// The longest come first, so that `"""` is not taken for `"`.
const QUOTES: [&str; 5] = ["\"\"\"", "'''", "\"", "'", "`"];
pub(super) const QUOTE_CHARACTERS: [char; 3] = ['"', '\'', '`'];
/// What stands between the items of a list of characters.
pub(super) const LIST_PUNCTUATION: [char; 4] = [',', ';', '"', '\''];

/// A string, or a list of strings of one character each.
#[derive(Default)]
pub(super) struct Literal<'a> {
    /// The bytes of the line between its first quote and its last.
    pub(super) inside: Range<usize>,
    /// The code on each side, up to the next literal.
    pub(super) before: &'a str,
    pub(super) after: &'a str,
    pub(super) is_list: bool,
    pub(super) starts_on_earlier_line: bool,
    pub(super) ends_on_later_line: bool,
}

/// The literals of `text`, in order. A line with no quote is taken for the middle of a long string.
pub(super) fn literals<'a>(legend: &Legend, text: &'a str, is_in_board: bool) -> Vec<Literal<'a>> {
    let Some(first_quote) = text.find(QUOTE_CHARACTERS) else {
        return vec![Literal {
            inside: 0..without_continuation(text).len(),
            starts_on_earlier_line: true,
            ends_on_later_line: true,
            ..Literal::default()
        }];
    };
    // A raw string of C++ ends in `)"`.
    let head = text[..first_quote].trim_end_matches(')');
    if is_in_board && is_last_row(legend, head) {
        let inside = 0..head.len();
        return vec![Literal { inside, starts_on_earlier_line: true, ..Literal::default() }];
    }
    starting_on_this_line(text)
}

/// The parts of a string between its escaped line ends, as ranges of `text`.
pub(super) fn escaped_lines(text: &str, inside: &Range<usize>) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = inside.start;
    for part in text[inside.clone()].split_inclusive("\\n") {
        let line = part.trim_end_matches("\\n").trim_end_matches("\\r");
        lines.push(start..start + line.len());
        start += part.len();
    }
    lines
}

impl Literal<'_> {
    pub(super) fn is_on_one_line(&self) -> bool {
        !self.starts_on_earlier_line && !self.ends_on_later_line
    }
}

/// Whether `head`, which a quote follows, is a row that ends a string, and not code that starts one.
fn is_last_row(legend: &Legend, head: &str) -> bool {
    let is_row =
        |line| matches!(shape(legend, &head[line]), Shape::Row | Shape::Damaged | Shape::Doubtful);
    !head.contains(['=', '(', '[', '{'])
        && escaped_lines(head, &(0..head.len())).pop().is_some_and(is_row)
}

fn starting_on_this_line(text: &str) -> Vec<Literal<'_>> {
    let mut literals: Vec<Literal> = Vec::new();
    let mut scanned = 0;
    while let Some((quote_at, quote)) = next_quote(text, scanned) {
        let before = &text[scanned..quote_at];
        let start = quote_at + quote.len();
        if let Some(last) = literals.last_mut() {
            last.after = before;
        }
        let Some(length) = text[start..].find(quote) else {
            // After a whole literal, a lone `'` is more often an apostrophe in a remark.
            if literals.is_empty() || quote != "'" {
                literals.push(left_open(text, start, before));
            }
            break;
        };
        let inside = start..start + length;
        scanned = inside.end + quote.len();
        let after = &text[scanned..];
        let next = Literal { inside, before, after, ..Literal::default() };
        match literals.last_mut() {
            Some(last) if continues_list(text, last, &next) => {
                last.inside.end = next.inside.end;
                last.is_list = true;
                last.after = after;
            }
            _ => literals.push(next),
        }
    }
    literals
}

/// The string that goes from the byte `start` past the end of the line.
fn left_open<'a>(text: &str, start: usize, before: &'a str) -> Literal<'a> {
    // A raw string of C++ starts with `"(`.
    let rest = text[start..].trim_start_matches('(');
    let start = text.len() - rest.len();
    let inside = start..start + without_continuation(rest).len();
    Literal { inside, before, ends_on_later_line: true, ..Literal::default() }
}

/// Whether `last` and `next` are items of one list of cells, or of a header's two numbers.
fn continues_list(text: &str, last: &Literal, next: &Literal) -> bool {
    let is_item = |literal: &Literal| {
        let inside = &text[literal.inside.clone()];
        inside.len() <= 1 || number(inside).is_some()
    };
    let is_only_a_separator = next.before.contains([',', ';', '\t'])
        && next.before.chars().all(|c| is_space(c) || LIST_PUNCTUATION.contains(&c));
    (last.is_list || is_item(last)) && is_item(next) && is_only_a_separator
}

/// `text` without the backslash that joins it to the next line.
fn without_continuation(text: &str) -> &str {
    text.trim_end().trim_end_matches('\\')
}

fn next_quote(text: &str, from: usize) -> Option<(usize, &'static str)> {
    let at = from + text[from..].find(QUOTE_CHARACTERS)?;
    let quote = QUOTES.into_iter().find(|quote| text[at..].starts_with(quote))?;
    Some((at, quote))
}
