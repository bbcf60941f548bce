//! Rows and headers whose cells are separated by commas, semicolons or tabs; and a header that has
//! its rows on the same line.

use itertools::Itertools;

use crate::{
    Legend,
    read::{
        line::{Line, is_space, words},
        shape::{Shape, shape},
    },
};

pub(in crate::read) const SEPARATORS: [char; 3] = [',', ';', '\t'];
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// All that is taken out from between the cells, but for spaces.
const PUNCTUATION: &str = ",;\"'[]{}";

/// The one or two lines that `line` stands for.
pub(super) fn separate(legend: &Legend, line: Line) -> Vec<Line> {
    let line = without_separators(legend, &line).unwrap_or(line);
    let rows = line.text.trim_start_matches(|c: char| c.is_ascii_digit() || is_space(c));
    let end = line.text.len();
    let header_end = end - rows.len();
    let Shape::Header(row_count, columns) = shape(legend, &line.text[..header_end]) else {
        return vec![line];
    };
    let has_those_rows = shape(legend, rows) == Shape::Row
        && words(rows).count() == row_count
        && words(rows).all(|row| row.len() == columns);
    if has_those_rows {
        line.parts(vec![0..header_end, header_end..end]).collect()
    } else {
        vec![line]
    }
}

/// `line` with a space for each separator, so that its cells keep their columns. `None` if the line is
/// text, and its commas are punctuation.
fn without_separators(legend: &Legend, line: &Line) -> Option<Line> {
    if !line.text.contains(SEPARATORS) || legend.uses_any_of(PUNCTUATION) {
        return None;
    }
    let inside = line.text.trim_matches(is_filler);
    let list = inside.strip_prefix(['[', '{']).and_then(|list| list.strip_suffix([']', '}']));
    let is_list = list.is_some_and(|list| !list.contains(BRACKETS));
    let is_content = |c: char| !(is_filler(c) || is_list && BRACKETS.contains(&c));
    let bare: String = line.text.chars().map(|c| if is_content(c) { c } else { ' ' }).collect();
    let has_a_cell_to_a_field =
        inside.contains(SEPARATORS) && words(&bare).all(|word| word.chars().count() == 1);
    let is_part_of_a_board = match shape(legend, &bare) {
        Shape::Row | Shape::Damaged => true,
        Shape::Doubtful => has_a_cell_to_a_field,
        Shape::Blank | Shape::Number(_) | Shape::Header(..) => !is_list,
        Shape::Text => false,
    };
    if !is_part_of_a_board {
        return None;
    }

    let mut separated = line.clone();
    separated.text = bare.into();
    // Empty columns on the left are harmless only if every row has as many.
    let indent = line.text.chars().take_while(|&c| is_filler(c));
    separated.wrapping.margin.extend(indent.filter(|&c| c == ',' || c == ';'));
    if let Some(separator) = SEPARATORS.into_iter().find(|&separator| inside.contains(separator)) {
        let width = |field: &str| field.chars().filter(|&c| is_content(c)).count();
        let widths = inside.split(separator).map(width).collect_vec();
        let first_empty = widths.iter().position(|&width| width == 0);
        separated.wrapping.empty_field = first_empty.map(|field| widths[..field].iter().sum());
        separated.wrapping.has_fields = true;
    }
    Some(separated)
}

fn is_filler(c: char) -> bool {
    is_space(c) || SEPARATORS.contains(&c) || c == '"' || c == '\''
}
