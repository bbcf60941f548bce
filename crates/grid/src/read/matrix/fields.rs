//! The cells of one row of a matrix.
//!
//! A row has one kind of separator. So with decimal commas, `1,0;0,0` has the field `1,0`, which
//! is refused, and not four cells.

use super::Fault;
use crate::Cause;

/// An error quotes this many characters of a field.
const QUOTED: usize = 30;

/// The text of each cell of `row`, which is empty for a cell that was left out.
pub(super) fn of(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let row = row.trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let row = unquoted(row.trim_start());
    if let Some(separator) = [';', ','].into_iter().find(|&separator| row.contains(separator)) {
        Box::new(row.split(separator).map(|field| unquoted(field.trim())))
    } else if row.bytes().all(|byte| byte.is_ascii_digit()) && !row.is_empty() {
        Box::new(row.matches(|_| true))
    } else {
        let words = |part| {
            let empty = str::trim(part).is_empty().then_some(part);
            empty.into_iter().chain(part.split_whitespace().map(unquoted))
        };
        Box::new(row.split('\t').flat_map(words))
    }
}

/// `0`, `1`, or either with a fraction of zeros and an exponent of zero.
pub(super) fn bit(field: &str) -> Result<bool, Fault<'_>> {
    let is_zero =
        |rest: &str| rest.starts_with(['.', 'e', 'E']) && rest.chars().all(|c| ".0eE+".contains(c));
    match field.strip_prefix(['0', '1']) {
        Some(rest) if rest.is_empty() || is_zero(rest) => Ok(field.starts_with('1')),
        _ if field.trim().is_empty() => Err((Cause::EmptyCell, field)),
        _ => Err((Cause::NotABit(field.chars().take(QUOTED).collect()), field)),
    }
}

fn unquoted(text: &str) -> &str {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}
