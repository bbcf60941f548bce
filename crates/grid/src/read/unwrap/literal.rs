//! Takes rows out of string literals, lists of them, and lists of characters.

use std::ops::Range;

use itertools::Itertools;

use super::quotes::{LIST_PUNCTUATION, Literal, QUOTE_CHARACTERS, escaped_lines, literals};
use crate::{
    Legend,
    read::{
        line::{Line, is_space},
        shape::{Shape, is_cells, number, shape},
    },
};

/// What only a line with a string has.
const STRING_MARKS: &str = "\"'`\\";
/// Code that tests or repeats a string, so that the string is not a row as it stands.
const OPERATORS: [&str; 6] = ["==", "!=", "*", " in ", " for ", "case "];
const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];

/// The rows and headers that are quoted in `line`, with a blank line where a board starts or ends;
/// or else `line` itself.
pub(super) fn unquote(legend: &Legend, line: Line, is_in_board: bool) -> Vec<Line> {
    let text = &*line.text;
    let may_have_strings = text.contains(|c| STRING_MARKS.contains(c))
        && !legend.uses_any_of(STRING_MARKS)
        && !text.trim_start().starts_with("```")
        && !is_row_with_a_stray_quote(legend, text);
    if !may_have_strings {
        return vec![line];
    }
    let literals = literals(legend, text, is_in_board);
    let has_board = literals.iter().any(|literal| has_part_of_a_board(legend, text, literal));
    if !has_board || literals.iter().any(|literal| is_used_by_code(legend, text, literal)) {
        return vec![line];
    }
    let ranges = literals.iter().flat_map(|literal| lines_of(text, literal)).collect();
    let mut parts = line.parts(ranges).collect_vec();
    for part in &mut parts {
        part.wrapping.is_quoted = true;
    }
    parts
}

/// One quote with cells on both sides is a slip of the hand.
fn is_row_with_a_stray_quote(legend: &Legend, text: &str) -> bool {
    let is_part_of_a_row = |side: &str| !side.is_empty() && is_cells(legend, side);
    let sides = text.trim().split(QUOTE_CHARACTERS).collect_tuple();
    sides.is_some_and(|(left, right)| is_part_of_a_row(left) && is_part_of_a_row(right))
}

fn has_part_of_a_board(legend: &Legend, text: &str, literal: &Literal) -> bool {
    let is_cell_or_side = |item| matches!(shape(legend, item), Shape::Row | Shape::Number(_));
    let mut items = text[literal.inside.clone()].split(LIST_PUNCTUATION);
    if literal.is_list && items.any(is_cell_or_side) {
        return true;
    }
    escaped_lines(text, &literal.inside).into_iter().any(|line| match shape(legend, &text[line]) {
        Shape::Row | Shape::Header(..) | Shape::Damaged | Shape::Doubtful => true,
        // A count of boards is followed by more of its string.
        Shape::Number(_) => literal.ends_on_later_line,
        Shape::Blank | Shape::Text => false,
    })
}

/// Whether the program compares or repeats the string, or names one cell by it, as in `find('R')`.
fn is_used_by_code(legend: &Legend, text: &str, literal: &Literal) -> bool {
    let Literal { inside, before, after, .. } = literal;
    let follows_an_operator = OPERATORS.iter().any(|operator| before.contains(operator));
    let is_repeated = after.trim_start_matches([' ', ']', ')']).starts_with('*');
    let is_item_of_a_list = before.trim_end().chars().last().is_none_or(|c| "[{,".contains(c))
        && after.trim_start().chars().next().is_none_or(|c| "]},;".contains(c));
    let is_one_cell =
        literal.is_on_one_line() && inside.len() == 1 && is_cells(legend, &text[inside.clone()]);
    follows_an_operator || is_repeated || (is_one_cell && !is_item_of_a_list)
}

/// The lines that `literal` stands for, as ranges of `text`. An empty range is a blank line.
fn lines_of(text: &str, literal: &Literal) -> Vec<Range<usize>> {
    let Range { start, end } = literal.inside;
    let own_lines = escaped_lines(text, &literal.inside);
    let has_several_lines = own_lines.len() > 1;
    // A number that is a string of its own is a name, not a count.
    let is_name = literal.is_on_one_line() && number(&text[start..end]).is_some();
    let mut lines = Vec::new();
    if starts_a_board(literal, has_several_lines) {
        lines.push(start..start);
    }
    if !is_name {
        lines.extend(own_lines);
    }
    if ends_a_board(literal, has_several_lines) {
        lines.push(end..end);
    }
    lines
}

fn starts_a_board(literal: &Literal, has_several_lines: bool) -> bool {
    let is_long = has_several_lines || literal.ends_on_later_line;
    is_long && !literal.starts_on_earlier_line && !only_joins_strings(literal.before)
}

fn ends_a_board(literal: &Literal, has_several_lines: bool) -> bool {
    if !literal.is_on_one_line() {
        return !literal.ends_on_later_line;
    }
    if has_several_lines {
        return !only_joins_strings(literal.after);
    }
    // The string is one row, and ends the board if it ends a list. One pair of brackets can belong
    // to the row itself, as in `list("#R#")`.
    let mut after = literal.after.trim_start();
    if literal.before.trim_end().ends_with(OPENING_BRACKETS) {
        after = after.strip_prefix(CLOSING_BRACKETS).unwrap_or(after);
    }
    after.trim_start_matches([',', ' ']).starts_with(CLOSING_BRACKETS)
}

fn only_joins_strings(code: &str) -> bool {
    code.chars().all(|c| is_space(c) || c == '+' || c == '\\')
}
