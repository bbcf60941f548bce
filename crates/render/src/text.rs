//! Single cells and turns, as text.

use anstyle::Ansi256Color;
use itertools::Itertools;
use lockstep_grid::Cell;
use lockstep_puzzle::{Puzzle, Turn};

/// The symbol of `cell`, with its terminal colour if `color` is set.
pub fn paint<P: Puzzle>(cell: P::Cell, color: bool) -> String {
    paint_as::<P>(cell, cell.kind().symbol, color)
}

/// `glyph` in the colour of `cell`. Only pieces are bold, so they stand out from their trails.
pub(crate) fn paint_as<P: Puzzle>(cell: P::Cell, glyph: char, color: bool) -> String {
    let style = Ansi256Color(P::sprite(cell).color).on_default();
    let style =
        if cell.kind().is_piece && glyph == cell.kind().symbol { style.bold() } else { style };
    if color { format!("{style}{glyph}{style:#}") } else { glyph.into() }
}

/// What happened in `turns`, each thing once, such as "red drops, blue drops".
pub fn events<'a, C: Cell>(turns: impl IntoIterator<Item = &'a Turn<C>>) -> String {
    turns
        .into_iter()
        .flat_map(|turn| &turn.motions)
        .filter_map(|motion| motion.event)
        .unique()
        .join(", ")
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
