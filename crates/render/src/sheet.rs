//! A pack as one web page to print: pages of cards, and then the answers.

use itertools::Itertools;
use lockstep_grid::{Direction, Grid};
use lockstep_puzzle::{AnyPuzzle, Level};
use lockstep_words::{Locale, say};

use crate::{
    escape, level_title,
    svg::{sprites, still},
};

/// How every page from [`sheet`] starts, so that a tool can tell its own files from a user's.
pub const SHEET_MARK: &str = "<!doctype html>\n<html class=\"lockstep\"";

/// A board with a longer side gets a page to itself.
const MAX_CARD_SIDE: usize = 20;
const CARDS_PER_PAGE: usize = 6;
const MAX_TITLE: usize = 120;
const MOVES_PER_GROUP: usize = 5;

/// The page for `levels`, with the shortest solution of each among the `answers`. `name` is the
/// pack's.
pub fn sheet(
    puzzle: AnyPuzzle,
    locale: Locale,
    name: &str,

    levels: &[Level],
    answers: &[Option<Vec<Direction>>],
) -> String {
    let is_large = |level: &Level| level.board.rows().max(level.board.columns()) > MAX_CARD_SIDE;
    let (per_page, class) =
        if levels.iter().any(is_large) { (1, "cards large") } else { (CARDS_PER_PAGE, "cards") };
    let title = |(number, level): (usize, &Level)| {
        let shortened = |title: &str| match title.char_indices().nth(MAX_TITLE) {
            Some((end, _)) => text(&title[..end]) + "…",
            None => text(title),
        };
        shortened(&level_title(locale, number, level))
    };
    let card = |numbered @ (number, level): (usize, &Level)| {
        let title = title(numbered);
        let board = still(puzzle, &level.board);
        format!(
            "<figure><figcaption><b>{number}</b><span>{title}</span></figcaption>\n{board}</figure>\n"
        )
    };
    let legend = puzzle.legend();
    let legend = legend.kinds()[1..].iter().map(|kind| {
        let cell = Grid::from_fn(1, 1, |_| kind.cell);
        format!("<span>{}{}</span>", still(puzzle, &cell), locale.phrase(kind.name))
    });
    let name = text(name);
    let legend = legend.collect::<String>();
    let header = format!(
        "<header><h1>{name}</h1><p>{}</p><p class=\"legend\">{legend}</p></header>",
        text(puzzle.player_rules(locale))
    );
    let numbered = (1..).zip(levels).collect_vec();
    let pages = numbered.chunks(per_page).map(|page| {
        let cards = page.iter().copied().map(card).format("");
        format!(
            "<section class=\"page\">{header}\n<div class=\"{class}\">\n{cards}</div></section>\n"
        )
    });
    let key = numbered.iter().zip(answers).map(|(&numbered, answer)| {
        let moves = answer.as_deref().unwrap_or_default();
        let length = if answer.is_some() {
            puzzle.count(locale, moves.len())
        } else {
            say!(locale, "No solution")
        };
        let letters =
            moves.chunks(MOVES_PER_GROUP).map(|group| puzzle.alphabet().spell(group)).format(" ");
        format!(
            "<tr><td>{}<td>{}<td>{length}<td><code>{letters}</code>\n",
            numbered.0,
            title(numbered)
        )
    });
    let arrows = Direction::ALL.into_iter().zip("↑↓←→".chars());
    format!(
        r#"{SHEET_MARK} lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{name}</title>
<style>
{}</style>
<svg width="0" height="0" style="position:absolute"><defs>
{}</defs></svg>
{}<section class="key"><h1>{name}: {}</h1>
<p>{}</p>
<table>
{}</table></section>
</html>
"#,
        locale.tag(),
        include_str!("sheet.css"),
        sprites(puzzle),
        pages.format(""),
        say!(locale, "Answers"),
        arrows
            .map(|(direction, arrow)| format!("{} {arrow}", puzzle.alphabet().letter(direction)))
            .format(" &emsp; "),
        key.format(""),
    )
}

/// A user's words, as text of a page.
fn text(words: &str) -> String {
    html_escape::encode_text(&escape(words)).into()
}
