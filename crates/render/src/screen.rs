//! A game in progress, as the lines of a terminal's screen.

use std::ops::Range;

use itertools::{Itertools, chain};
use lockstep_play::{PackSession, Place, PlaySession};
use lockstep_words::{Locale, say};

use crate::{
    TextStyle, escape,
    text::{glyph, paint},
};

/// The lines of the screen that are not board.
const TEXT_LINES: usize = 6;
const RULES_WIDTH: usize = 70;
const GAP: &str = "   ";

/// The level, the score, as much of the board as fits in `height` lines, the moves, the news, the
/// keys, and in a pack the rules.
pub fn screen(pack: &PackSession, style: TextStyle, height: usize) -> Vec<String> {
    let Some(Place { number, title, solved, levels, .. }) = pack.place() else {
        return game(pack.session(), "", style, height);
    };
    let locale = style.locale;
    let onward = match pack.is_won() {
        false => String::new(),
        true if solved == levels => say!(locale, "That is the whole pack!"),
        true if number == levels => say!(locale, "That was the last level."),
        true => say!(locale, "Enter: next level."),
    };
    let game = game(pack.session(), &onward, style, height.saturating_sub(2));
    let rules = textwrap::wrap(
        pack.session().game().puzzle().player_rules(locale),
        style.width.min(RULES_WIDTH),
    );
    let place = say!(locale, "[{number}/{levels}, {solved} solved]", number, levels, solved);
    let above = chain!([place], title.map(escape)).join(GAP);
    let below = [say!(locale, "b best length   n next level   p previous level"), String::new()];
    chain!([above], game, below, rules.into_iter().map(String::from)).collect()
}

fn game(session: &PlaySession, onward: &str, style: TextStyle, height: usize) -> Vec<String> {
    let puzzle = session.game().puzzle();
    let TextStyle { width, color, locale, .. } = style;
    let focus = session.focus();
    let pieces = session.game().pieces();
    let mut grid =
        session.game().board().with_pieces(&pieces).map(|&cell| (cell, puzzle.kind(cell).symbol));
    for piece in &pieces {
        grid[piece.at].1 = glyph(piece, &pieces, grid[piece.at].1);
    }
    let gap = if grid.columns() * 2 <= width { " " } else { "" };
    let rows = window(grid.rows(), height.saturating_sub(TEXT_LINES), focus.map_or(0, |at| at.row));
    let columns = window(grid.columns(), width, focus.map_or(0, |at| at.column));
    let can_scroll = rows.len() * columns.len() < grid.cells().len();
    let keys = [
        Some(say!(
            locale,
            "arrows {noun}   u undo   r restart   h hint",
            noun = puzzle.move_name(locale)
        )),
        can_scroll.then(|| say!(locale, "tab next piece")),
        Some(say!(locale, "q quit")),
    ];
    let board = rows.map(|row| {
        grid.row(row)[columns.clone()]
            .iter()
            .map(|&(cell, glyph)| paint(puzzle, cell, glyph, color))
            .join(gap)
    });
    let moves = moves(session);
    let latest_moves = moves[moves.len().saturating_sub(width)..].to_owned();
    let news = format!("{} {onward}", session.news().words(puzzle, locale));
    let below =
        [String::new(), latest_moves, news.trim_end().into(), keys.iter().flatten().join(GAP)];
    chain!([session.score().words(locale).join(GAP), String::new()], board, below).collect()
}

/// What stays on the screen after the game.
pub fn farewell(locale: Locale, pack: &PackSession) -> String {
    let session = pack.session();
    if let Some(Place { number, solved, levels, .. }) = pack.place() {
        return say!(
            locale,
            "Solved {solved} of {levels} levels. `--case {number}` comes back to this one.",
            solved,
            levels,
            number
        ) + "\n";
    }
    let standing = session.standing().words(pack.session().game().puzzle(), locale);
    let score = session.score().words(locale).join(GAP);
    format!("{}\n", format!("{standing}. {score}\n{}", moves(session)).trim_end())
}

fn moves(session: &PlaySession) -> String {
    session
        .game()
        .turns()
        .iter()
        .map(|&(direction, _)| session.game().puzzle().alphabet().letter(direction))
        .collect()
}

/// As much of `0..length` as fits in `room`, round `focus`.
fn window(length: usize, room: usize, focus: usize) -> Range<usize> {
    let room = room.clamp(1, length);
    let start = focus.saturating_sub(room / 2).min(length - room);
    start..start + room
}
