//! Rows and headers whose cells are separated by commas, semicolons or tabs; and a header that has
//! its rows on the same line.

use itertools::Itertools;

use crate::{
    Cell,
    read::{
        line::{Line, is_space, words},
        shape::{Shape, shape},
    },
};

pub(in crate::read) const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn separate<C: Cell>(line: Line) -> Vec<Line> {
    let line = without_separators::<C>(&line).unwrap_or(line);
    let rows = line.text.trim_start_matches(|c: char| c.is_ascii_digit() || is_space(c));
    let (header, end) = (line.text.len() - rows.len(), line.text.len());
    match shape::<C>(&line.text[..header]) {
        Shape::Header(count, columns)
            if shape::<C>(rows) == Shape::Row
                && words(rows).map(str::len).dedup_with_count().eq([(count, columns)]) =>
        {
            line.parts(vec![0..header, header..end]).collect()
        }
        _ => vec![line],
    }
}

/// `None` if the line is text, and its commas are punctuation.
fn without_separators<C: Cell>(line: &Line) -> Option<Line> {
    if !line.text.contains(SEPARATORS) {
        return None;
    }
    let is_filler = |c| is_space(c) || SEPARATORS.contains(&c) || c == '"' || c == '\'';
    let inside = line.text.trim_matches(is_filler);
    let list = inside.strip_prefix(['[', '{']).and_then(|list| list.strip_suffix([']', '}']));
    let is_list = list.is_some_and(|list| !list.contains(['[', ']', '{', '}']));
    let blank = |c| if is_filler(c) || (is_list && "[]{}".contains(c)) { ' ' } else { c };
    let mut bare = line.clone();
    bare.text = line.text.chars().map(blank).collect::<String>().into();
    let is_spaced = words(&bare.text).all(|word| word.chars().count() == 1);
    match shape::<C>(&bare.text) {
        Shape::Row | Shape::Damaged => {}
        Shape::Doubtful if is_spaced && inside.contains(SEPARATORS) => {}
        Shape::Blank | Shape::Number(_) | Shape::Header(..) if !is_list => {}
        _ => return None,
    }
    let separator = SEPARATORS.into_iter().find(|&separator| inside.contains(separator));
    let fields = inside.split(separator.unwrap_or(','));
    let widths =
        fields.map(|field| field.chars().filter(|&c| blank(c) != ' ').count()).collect_vec();
    let empty = widths.iter().position(|&width| width == 0).filter(|_| widths.len() > 1);
    bare.wrapping.empty_field = empty.map(|empty| widths[..empty].iter().sum());
    bare.wrapping.has_fields = separator.is_some();
    Some(bare)
}
