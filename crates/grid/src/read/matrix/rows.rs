//! Where the rows of a matrix are: on lines, in brackets of their own, or between semicolons.

use super::{Fault, LINE_ENDS};
use crate::Cause;

pub(super) const OPENERS: [char; 2] = ['[', '('];
const CLOSERS: [char; 2] = [']', ')'];

type Visit<'a, 'b> = &'b mut dyn FnMut(&'a str) -> Result<(), Fault<'a>>;

/// Calls `visit` with the text of each row.
pub(super) fn for_each<'a>(text: &'a str, visit: Visit<'a, '_>) -> Result<(), Fault<'a>> {
    let start = text.trim_start_matches(is_filler);
    match start.strip_prefix(OPENERS) {
        None => on_lines(text, visit),
        Some(rest) if rest.contains(OPENERS) => in_brackets(start, visit),
        // MATLAB has one pair of brackets, and ends a row with `;` or with its line.
        Some(rest) => {
            let (inside, after) = rest.split_once(CLOSERS).ok_or((Cause::Brackets, start))?;
            expect_filler(after)?;
            inside.split([';', '\n', '\r']).filter(|row| !is_blank(row)).try_for_each(visit)
        }
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_filler)
}

pub(super) fn is_punctuation(c: char) -> bool {
    is_filler(c) || OPENERS.contains(&c) || CLOSERS.contains(&c)
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || [',', ';', '"'].contains(&c)
}

fn on_lines<'a>(text: &'a str, visit: Visit<'a, '_>) -> Result<(), Fault<'a>> {
    let lines = text.split("\r\n").flat_map(|part| part.split(LINE_ENDS));
    let mut has_ended = false;
    let mut indent = None;
    for line in lines.skip_while(|line| is_blank(line)) {
        if is_blank(line) {
            has_ended = true;
            continue;
        } else if has_ended {
            return Err((Cause::SecondMatrix, line));
        }
        // Where tabs separate the cells, a tab that starts only some rows is an empty cell.
        let tabs = line[..line.len() - line.trim_start().len()].matches('\t').count();
        if line.trim().contains('\t') && *indent.get_or_insert(tabs) != tabs {
            return Err((Cause::EmptyCell, line));
        }
        visit(line)?;
    }
    Ok(())
}

/// Each innermost pair of brackets is a row, however many lines it takes.
fn in_brackets<'a>(text: &'a str, visit: Visit<'a, '_>) -> Result<(), Fault<'a>> {
    let mut depth = 0u8;
    let mut start = 0;
    let mut is_in_row = false;
    let mut has_ended = false;
    for (at, bracket) in text.match_indices(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let before = &text[start..at];
        let opens = bracket.starts_with(OPENERS);
        if is_in_row && !opens {
            visit(before)?;
        } else {
            expect_filler(before)?;
        }
        if opens && (has_ended || depth == 2) {
            return Err((Cause::Brackets, &text[at..]));
        } else if opens && depth == 0 && before.matches('\n').count() > 1 {
            return Err((Cause::SecondMatrix, &text[at..]));
        }
        has_ended |= !opens && !is_in_row;
        depth = if opens { depth + 1 } else { depth.saturating_sub(1) };
        start = at + 1;
        is_in_row = opens;
    }
    if depth > 0 { Err((Cause::Brackets, text)) } else { expect_filler(&text[start..]) }
}

fn expect_filler(text: &str) -> Result<(), Fault<'_>> {
    let rest = text.trim_start_matches(is_filler);
    if rest.is_empty() { Ok(()) } else { Err((Cause::Brackets, rest)) }
}
