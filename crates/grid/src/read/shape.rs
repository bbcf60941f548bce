//! What a line looks like on its own.

use itertools::Itertools;

use super::line::{Line, is_space, words};
use crate::{AnyCell, Legend};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// A count of boards, or a bare answer.
    Number(usize),
    Header(usize, usize),
    /// Nothing but cells.
    Row,
    /// So nearly a row that it is an error wherever it stands.
    Damaged,
    /// A damaged row or text, depending on the lines that it touches.
    Doubtful,
    Text,
}

pub(super) fn shape(legend: &Legend, text: &str) -> Shape {
    let mut numbers = words(text).map(number);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (None, ..) => return Shape::Blank,
        (Some(Some(count)), None, _) => return Shape::Number(count),
        (Some(Some(rows)), Some(Some(columns)), None) => return Shape::Header(rows, columns),
        _ => {}
    }
    if words(text).all(|word| is_cells(legend, word)) {
        return Shape::Row;
    }
    let width = words(text).flat_map(str::chars).count();
    let symbols = width - strangers(legend, text).count();
    let is_prose = (2..width).contains(&words(text).count());
    if is_title(legend, text) {
        Shape::Text
    } else if width >= 5 && symbols * 3 >= width * 2 {
        Shape::Damaged
    } else if !is_prose && (symbols >= 2 || symbols * 4 >= width) {
        Shape::Doubtful
    } else {
        Shape::Text
    }
}

/// Whether `line` must be taken for a row, if it touches rows of this many `columns`.
pub(super) fn could_be_row(legend: &Legend, line: &Line, columns: usize) -> bool {
    let leading = line.glyphs().take_while(|&(_, glyph)| legend.read(glyph).is_some()).count();
    let is_mostly_cells =
        || leading > 0 && strangers(legend, &line.text).count() * 2 <= line.width();
    let ends_inside_a_word = || {
        let pair = line.glyphs().tuple_windows().nth(columns - 1);
        pair.is_some_and(|((at, last), (next_at, next))| {
            at + 1 == next_at && last.is_alphabetic() && next.is_alphabetic()
        })
    };
    match shape(legend, &line.text) {
        Shape::Row | Shape::Damaged => true,
        Shape::Doubtful if line.width() == columns || is_mostly_cells() => true,
        Shape::Text if line.width() == columns && is_drawing(&line.text) => true,
        // A whole row, with a remark after it.
        Shape::Doubtful | Shape::Text => {
            leading >= columns && !ends_inside_a_word() && !is_title(legend, &line.text)
        }
        _ => false,
    }
}

/// Whether `text` has a row of this many `columns` among its other words, but for one cell at most.
pub(super) fn hides_row(legend: &Legend, text: &str, columns: usize) -> bool {
    let run = longest_run(legend, text);
    let slack = usize::from(run.len() > 1 && !is_word(&run));
    run.len() + slack >= columns && !is_title(legend, text)
}

/// Whether two lines of text hide rows of one width, one of them with a piece.
pub(super) fn hide_rows(legend: &Legend, above: &str, below: &str) -> bool {
    let [above, below] = [above, below].map(|text| longest_run(legend, text));
    above.len() == below.len() && above.len() >= 3 && is_like_a_board(legend, &(above + &below))
}

/// Whether one line of text hides enough cells for a board of its own.
pub(super) fn hides_board(legend: &Legend, text: &str) -> bool {
    let run = longest_run(legend, text);
    run.len() >= 9 && is_like_a_board(legend, &run)
}

fn is_like_a_board(legend: &Legend, cells: &str) -> bool {
    let is_prose = is_word(cells) && cells.contains(char::is_lowercase);
    !is_prose && cells.chars().filter_map(|glyph| legend.read(glyph)).any(AnyCell::is_piece)
}

/// The glyphs that are no cell of this puzzle, nor of the one it is mistaken for.
pub(super) fn strangers(legend: &Legend, text: &str) -> impl Iterator<Item = char> {
    let glyphs = words(text).flat_map(str::chars);
    glyphs.filter(|&glyph| !legend.is_any_symbol(glyph))
}

pub(super) fn is_cells(legend: &Legend, word: &str) -> bool {
    word.chars().all(|glyph| legend.read(glyph).is_some())
}

pub(super) fn is_word(text: &str) -> bool {
    text.trim_matches(is_space).chars().all(char::is_alphabetic)
}

/// Saturates, so that an absurd size is refused as too large instead of being skipped as text.
pub(super) fn number(word: &str) -> Option<usize> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| word.parse().unwrap_or(usize::MAX))
}

/// The most cells that follow one another with no other word between them.
pub(super) fn longest_run(legend: &Legend, text: &str) -> String {
    let text = text.replace('…', "...");
    let words = text.split(|c: char| !c.is_ascii_alphabetic() && legend.cell(c).is_none());
    let groups = words.chunk_by(|word| is_cells(legend, word));
    let runs = groups.into_iter().filter_map(|(is_run, words)| is_run.then(|| words.collect()));
    runs.max_by_key(String::len).unwrap_or_default()
}

/// A code fence, `## Heading`, `#1`, `b = [`, or one word that two slips would not make of a row.
fn is_title(legend: &Legend, text: &str) -> bool {
    let text = text.trim_matches(is_space);
    let heading = text.strip_prefix("##").map(|rest| rest.trim_start_matches('#'));
    text.starts_with("```")
        || (text.contains('=') && text.ends_with(['[', '{', '(']))
        || (text.contains('=') && ["\"\"\"", "'''"].iter().any(|quote| text.ends_with(quote)))
        || heading.is_some_and(|heading| heading.starts_with(' '))
        || text.strip_prefix('#').is_some_and(|rest| number(rest).is_some())
        || (is_word(text) && !strangers(legend, text).all_equal())
}

/// Symbols that stand in for cells, such as `·····`, and are no rule, bracket or word.
fn is_drawing(text: &str) -> bool {
    let is_frame =
        |c| "-=_*~+/\\()[]{}<>,;:'\"`".contains(c) || matches!(c, '─'..='╿' | '\u{fffd}');
    let glyphs = || words(text).flat_map(str::chars);
    let is_one_foreign_letter = glyphs().count() > 2 && glyphs().all_equal() && !text.is_ascii();
    !glyphs().any(is_frame) && (is_one_foreign_letter || !glyphs().any(char::is_alphanumeric))
}
