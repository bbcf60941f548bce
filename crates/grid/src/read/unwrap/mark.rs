//! The comment mark that one line starts with. `docs/rules.md` lists the forms.

use crate::{
    Legend,
    read::{
        line::{is_space, words},
        shape::{Shape, shape},
    },
};

const BLOCK_OPENERS: [&str; 3] = ["/**", "/*", "<!--"];
const BLOCK_CLOSERS: [&str; 2] = ["*/", "-->"];
/// The last character of each may be repeated, as in `///` or `;;`.
const LINE_MARKS: [&str; 4] = ["//", "--", ";", "%"];
const QUOTES: [char; 2] = ['"', '\''];

/// A mark that comments out the rest of its line.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    /// The mark without its spaces. The rows of one board have the same.
    pub(super) name: String,
    /// The bytes of the line up to its end.
    pub(super) end: usize,
    /// Whether it could also be cells, or the start of a string.
    pub(super) is_doubtful: bool,
    /// If a header above had this mark, whether a space followed it there.
    pub(super) header_has_space: Option<bool>,
}

/// The bytes of `text` up to the end of the opener of a block comment, if it starts with one.
pub(super) fn block_opener(legend: &Legend, text: &str) -> Option<usize> {
    let body = text.trim_start_matches(is_space);
    let mut openers = BLOCK_OPENERS.iter().filter(|opener| !legend.uses_any_of(opener));
    let rest = openers.find_map(|opener| body.strip_prefix(opener))?;
    Some(text.len() - rest.len())
}

/// `text` without the closer of a block comment, if it ends in one.
pub(super) fn before_block_closer<'a>(legend: &Legend, text: &'a str) -> Option<&'a str> {
    let mut closers = BLOCK_CLOSERS.iter().filter(|closer| !legend.uses_any_of(closer));
    closers.find_map(|closer| text.strip_suffix(closer))
}

impl Mark {
    pub(super) fn new(name: &str, end: usize) -> Self {
        Self { name: words(name).collect(), end, is_doubtful: false, header_has_space: None }
    }

    /// The mark that `text` starts with. `above` is the mark of the line before.
    pub(super) fn of(legend: &Legend, text: &str, above: Option<&Self>) -> Option<Self> {
        let body = text.trim_start_matches(is_space);
        let indent = text.len() - body.len();
        let sure = |length| Self::new(&body[..length], indent + length);
        let doubtful = |length| Self { is_doubtful: true, ..sure(length) };
        let first_word = words(body).next()?;
        if body.starts_with('#') {
            return hashes(legend, body, above).map(doubtful);
        }
        let mark = if first_word.eq_ignore_ascii_case("rem") || first_word == "*" {
            sure(first_word.len())
        } else if body.starts_with('\'') && body.matches(QUOTES).count() == 1 {
            doubtful(1)
        } else {
            sure(punctuation(legend, body)?)
        };
        let could_be_cells = mark.name.chars().all(|glyph| legend.cell(glyph).is_some());
        (!could_be_cells).then_some(mark)
    }
}

/// The length of the line mark, or of the `>` of a quotation, that `body` starts with.
fn punctuation(legend: &Legend, body: &str) -> Option<usize> {
    let rest = if body.starts_with('>') {
        body.trim_start_matches(|c| c == '>' || is_space(c))
    } else {
        let mark = LINE_MARKS.iter().find(|mark| body.starts_with(**mark))?;
        body.trim_start_matches(|c| mark.ends_with(c))
    };
    let mark = &body[..body.len() - rest.len()];
    // In `;R?.O`, the first character is as likely to be one more slip of the hand.
    let stands_apart =
        mark.ends_with(is_space) || rest.starts_with(is_space) || mark.starts_with("//");
    let is_damaged_row = !stands_apart
        && !rest.contains([',', ';', '"', '\''])
        && matches!(shape(legend, rest), Shape::Damaged | Shape::Doubtful | Shape::Text);
    (!is_damaged_row).then_some(mark.len())
}

/// How many of the `#` that `body` starts with are a mark, unless they look like walls.
fn hashes(legend: &Legend, body: &str, above: Option<&Mark>) -> Option<usize> {
    // A header is no row, so its mark shows how many of a row's `#` are one.
    if let Some(Mark { name, header_has_space: Some(needs_space), .. }) = above
        && let Some(rest) = body.strip_prefix(name)
        && (!needs_space || rest.starts_with(is_space))
    {
        return Some(name.len());
    }
    let rest = body.trim_start_matches('#');
    let is_spaced_row = words(body).all(|word| word.len() == 1);
    let is_mark = match shape(legend, rest) {
        Shape::Blank => body == "#",
        Shape::Header(..) => true,
        Shape::Row if legend.cell('#').is_none() => true,
        Shape::Row if is_spaced_row => false,
        _ => rest.starts_with(is_space),
    };
    is_mark.then_some(body.len() - rest.len())
}
