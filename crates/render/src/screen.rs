//! A game in progress, as the lines of a terminal's screen.

use std::ops::Range;

use itertools::{Itertools, chain};
use lockstep_play::{PackSession, Place, PlaySession};
use lockstep_puzzle::Puzzle;
use lockstep_words::{Locale, say};

use crate::{Layout, escape, paint};

/// The lines of the screen that are not board.
const TEXT_LINES: usize = 6;
const RULES_WIDTH: usize = 70;
const GAP: &str = "   ";

/// The level, the score, as much of the board as fits in `height` lines, the moves, the news, the
/// keys, and in a pack the `rules`.
pub fn screen<P: Puzzle>(
    pack: &PackSession<P>,
    rules: &str,
    layout: Layout,
    height: usize,
) -> Vec<String> {
    let Some(Place { number, title, solved, levels, .. }) = pack.place() else {
        return game(pack.session(), "", layout, height);
    };
    let locale = layout.locale;
    let onward = match pack.is_won() {
        false => String::new(),
        true if solved == levels => say!(locale, "That is the whole pack!"),
        true if number == levels => say!(locale, "That was the last level."),
        true => say!(locale, "Enter: next level."),
    };
    let game = game(pack.session(), &onward, layout, height.saturating_sub(2));
    let rules = textwrap::wrap(locale.phrase(rules), layout.width.min(RULES_WIDTH));
    let place = say!(locale, "[{number}/{levels}, {solved} solved]", number, levels, solved);
    let above = chain!([place], title.map(escape)).join(GAP);
    let below = [say!(locale, "b best length   n next level   p previous level"), String::new()];
    chain!([above], game, below, rules.into_iter().map(String::from)).collect()
}

fn game<P: Puzzle>(
    session: &PlaySession<P>,
    onward: &str,
    layout: Layout,
    height: usize,
) -> Vec<String> {
    let (Layout { width, color, locale, .. }, focus) = (layout, session.focus());
    let grid = session.game().board().with_pieces(&session.game().pieces());
    let gap = if grid.columns() * 2 <= width { " " } else { "" };
    let rows = window(grid.rows(), height.saturating_sub(TEXT_LINES), focus.map_or(0, |at| at.row));
    let columns = window(grid.columns(), width, focus.map_or(0, |at| at.column));
    let can_scroll = rows.len() * columns.len() < grid.cells().len();
    let keys = [
        Some(say!(
            locale,
            "arrows {noun}   u undo   r restart   h hint",
            noun = locale.phrase(P::MOVE)
        )),
        can_scroll.then(|| say!(locale, "tab next piece")),
        Some(say!(locale, "q quit")),
    ];
    let board = rows.map(|row| {
        grid.row(row)[columns.clone()].iter().map(|&cell| paint::<P>(cell, color)).join(gap)
    });
    let moves = moves(session);
    let latest_moves = moves[moves.len().saturating_sub(width)..].to_owned();
    let news = format!("{} {onward}", session.news().words::<P>(locale));
    let below =
        [String::new(), latest_moves, news.trim_end().into(), keys.iter().flatten().join(GAP)];
    chain!([session.score().words(locale).join(GAP), String::new()], board, below).collect()
}

/// What stays on the screen after the game.
pub fn farewell<P: Puzzle>(locale: Locale, pack: &PackSession<P>) -> String {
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
    let (standing, score) =
        (session.standing().words::<P>(locale), session.score().words(locale).join(GAP));
    format!("{}\n", format!("{standing}. {score}\n{}", moves(session)).trim_end())
}

fn moves<P: Puzzle>(session: &PlaySession<P>) -> String {
    session.game().turns().iter().map(|&(direction, _)| P::ALPHABET.letter(direction)).collect()
}

/// As much of `0..length` as fits in `room`, round `focus`.
fn window(length: usize, room: usize, focus: usize) -> Range<usize> {
    let room = room.clamp(1, length);
    let start = focus.saturating_sub(room / 2).min(length - room);
    start..start + room
}
