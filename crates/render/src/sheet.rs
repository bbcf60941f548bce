//! A pack as one web page to print: pages of cards, and then the answers.

use itertools::Itertools;
use lockstep_grid::{Cell, Direction, Grid, Level};
use lockstep_puzzle::{Puzzle, count};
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
/// pack's, and `rules` head each page of cards.
pub fn sheet<P: Puzzle>(
    locale: Locale,
    name: &str,
    rules: &str,
    levels: &[Level<P::Cell>],
    answers: &[Option<Vec<Direction>>],
) -> String {
    let is_large = |level: &Level<_>| level.board.rows().max(level.board.columns()) > MAX_CARD_SIDE;
    let (per_page, class) =
        if levels.iter().any(is_large) { (1, "cards large") } else { (CARDS_PER_PAGE, "cards") };
    let title = |(number, level): (usize, &Level<_>)| {
        let shortened = |title: &str| match title.char_indices().nth(MAX_TITLE) {
            Some((end, _)) => text(&title[..end]) + "…",
            None => text(title),
        };
        shortened(&level_title(locale, number, level))
    };
    let card = |numbered @ (number, level): (usize, &Level<_>)| {
        let (title, board) = (title(numbered), still(&level.board));
        format!(
            "<figure><figcaption><b>{number}</b><span>{title}</span></figcaption>\n{board}</figure>\n"
        )
    };
    let legend = P::Cell::KINDS[1..].iter().map(|kind| {
        let cell = Grid::from_fn(1, 1, |_| kind.cell);
        format!("<span>{}{}</span>", still(&cell), locale.phrase(kind.name))
    });
    let (name, legend) = (text(name), legend.collect::<String>());
    let header = format!(
        "<header><h1>{name}</h1><p>{}</p><p class=\"legend\">{legend}</p></header>",
        text(locale.phrase(rules))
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
            count::<P>(locale, moves.len())
        } else {
            say!(locale, "No solution")
        };
        let letters =
            moves.chunks(MOVES_PER_GROUP).map(|group| P::ALPHABET.spell(group)).format(" ");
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
        sprites::<P>(),
        pages.format(""),
        say!(locale, "Answers"),
        arrows
            .map(|(direction, arrow)| format!("{} {arrow}", P::ALPHABET.letter(direction)))
            .format(" &emsp; "),
        key.format(""),
    )
}

/// A user's words, as text of a page.
fn text(words: &str) -> String {
    html_escape::encode_text(&escape(words)).into()
}
