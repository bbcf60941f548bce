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

/// What heads each page.
#[derive(Clone, Copy, Debug)]
pub struct SheetHeading<'a> {
    /// The pack's name.
    pub name: &'a str,
    /// The rules, on one line or several.
    pub rules: &'a str,
}

/// What is known of a level that has a solution.
#[derive(Clone, Debug)]
pub struct Rated {
    /// Its first shortest solution.
    pub moves: Vec<Direction>,
    /// How hard it is for a person, if finding that fitted in memory.
    pub difficulty: Option<f64>,
}

/// The page for `levels`, each of which has its own among the `answers`.
pub fn sheet(
    puzzle: AnyPuzzle,
    locale: Locale,
    heading: SheetHeading,
    levels: &[Level],
    answers: &[Option<Rated>],
) -> String {
    let is_large = |level: &Level| level.board.rows().max(level.board.columns()) > MAX_CARD_SIDE;
    let (per_page, class) =
        if levels.iter().any(is_large) { (1, "cards large") } else { (CARDS_PER_PAGE, "cards") };
    let card = |(number, level): (usize, &Level)| {
        let title = numbered_title(locale, number, level);
        let rating = rating(puzzle, locale, answers[number - 1].as_ref());
        let board = still(puzzle, &level.board);
        format!("<figure><figcaption>{title}</figcaption>\n{board}<p>{rating}</p></figure>\n")
    };
    let legend = puzzle.legend();
    let legend = legend.kinds()[1..].iter().map(|kind| {
        let cell = Grid::from_fn(1, 1, |_| kind.cell);
        format!("<span>{}{}</span>", still(puzzle, &cell), locale.phrase(kind.name))
    });
    let name = text(heading.name);
    let legend = legend.collect::<String>();
    let header = format!(
        "<header><h1>{name}</h1><p>{}</p><p class=\"legend\">{legend}</p></header>",
        heading.rules.lines().map(text).format("<br>")
    );
    let numbered = (1..).zip(levels).collect_vec();
    let pages = numbered.chunks(per_page).map(|page| {
        let cards = page.iter().copied().map(card).format("");
        format!(
            "<section class=\"page\">{header}\n<div class=\"{class}\">\n{cards}</div></section>\n"
        )
    });
    let key = numbered.iter().zip(answers).map(|(&(number, level), answer)| {
        let moves = answer.as_ref().map_or(&[][..], |answer| &answer.moves);
        let length = if answer.is_some() {
            puzzle.count(locale, moves.len())
        } else {
            say!(locale, "No solution")
        };
        let letters =
            moves.chunks(MOVES_PER_GROUP).map(|group| puzzle.alphabet().spell(group)).format(" ");
        let title = numbered_title(locale, number, level);
        format!("<tr><td>{title}<td>{length}<td><code>{letters}</code>\n")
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

/// The title of `level`, after its `number` unless the title says that already.
fn numbered_title(locale: Locale, number: usize, level: &Level) -> String {
    let title = level_title(locale, number, level);
    let shown = match title.char_indices().nth(MAX_TITLE) {
        Some((end, _)) => text(&title[..end]) + "…",
        None => text(&title),
    };
    let mut numbers = title.split(|c: char| !c.is_ascii_digit());
    if numbers.any(|digits| digits.parse() == Ok(number)) {
        format!("<b>{shown}</b>")
    } else {
        format!("<b>{number}.</b> {shown}")
    }
}

/// The best length and the difficulty.
fn rating(puzzle: AnyPuzzle, locale: Locale, answer: Option<&Rated>) -> String {
    let Some(Rated { moves, difficulty }) = answer else { return say!(locale, "No solution") };
    let best = say!(locale, "Best: {moves}", moves = puzzle.count(locale, moves.len()));
    let difficulty = difficulty
        .map(|difficulty| say!(locale, "Difficulty: {bits}", bits = format!("{difficulty:.1}")));
    [best].into_iter().chain(difficulty).join(" · ")
}

/// A user's words, as text of a page.
fn text(words: &str) -> String {
    html_escape::encode_text(&escape(words)).into()
}
