//! Cells in colour, and other people's words made harmless.

use anstyle::Ansi256Color;
use lockstep_grid::{AnyCell, Piece};
use lockstep_puzzle::AnyPuzzle;

/// What a piece leaves on the floor, by direction.
pub(crate) const TRAILS: [char; 4] = ['^', 'v', '<', '>'];

/// `glyph` in the colour of `cell`. Only pieces are bold, so they stand out from their trails.
pub(crate) fn paint(puzzle: AnyPuzzle, cell: AnyCell, glyph: char, color: bool) -> String {
    let style = Ansi256Color(puzzle.sprite(cell).color).on_default();
    let style = if cell.is_piece() && !TRAILS.contains(&glyph) { style.bold() } else { style };
    if color { format!("{style}{glyph}{style:#}") } else { glyph.into() }
}

/// The glyph of `piece`, which is its `symbol` unless more of `pieces` share its cell. It is then their number.
pub(crate) fn glyph(piece: &Piece, pieces: &[Piece], symbol: char) -> char {
    let count = pieces.iter().filter(|other| other.at == piece.at).count();
    if count == 1 { symbol } else { char::from_digit(count as u32, 10).unwrap_or('+') }
}

/// Spells out the characters that a terminal would obey instead of showing.
pub fn escape(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let mut before = ' ';
    let shown = |c: char| {
        // A joiner shapes an emoji or a Persian word. After ASCII it can only hide.
        let is_joining = matches!(c, '\u{200c}' | '\u{200d}') && !before.is_ascii();
        before = c;
        if is_hidden(c) && !is_joining { c.escape_default().to_string() } else { c.into() }
    };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::joined_emoji("👨\u{200d}🎨", "👨\u{200d}🎨")]
    #[case::hidden_joiner("1\u{200d}", r"1\u{200d}")]
    #[case::clears_the_screen("\x1b[2J", r"\u{1b}[2J")]
    #[case::reverses_the_line("가\u{202e}", r"가\u{202e}")]
    fn escape(#[case] text: &str, #[case] shown: &str) {
        assert_eq!(super::escape(text), shown);
    }
}
