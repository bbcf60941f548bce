//! The facts of a level, as a short report.

use itertools::Itertools;
use lockstep_bfs::Outcome;
use lockstep_grid::{Direction, Position};
use lockstep_make::{Analysis, Hardest};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Level};
use lockstep_words::{Locale, say};

use crate::escape;

/// The most letters of a solution, and places of one kind, that are shown.
const MAX_LETTERS: usize = 60;
const MAX_PLACES: usize = 12;

/// The report on the level numbered `case`, whose search had this `outcome`.
pub fn analysis(
    locale: Locale,
    case: usize,
    level: &Level,
    outcome: &Outcome<Direction>,
    analysis: &Analysis,
) -> String {
    let title =
        level.title.as_ref().map(|title| format!(": {}", escape(title))).unwrap_or_default();
    let (lines, harder) = facts(locale, &level.board, outcome, analysis);
    let harder = harder.map(ToString::to_string).unwrap_or_default();
    format!("{}{title}\n{}\n{harder}", board_title(locale, case), lines.join("\n"))
}

/// A line for each fact of `board`. The last announces the harder start, if there is one.
pub fn facts<'a>(
    locale: Locale,
    board: &AnyBoard,
    outcome: &Outcome<Direction>,
    analysis: &'a Analysis,
) -> (Vec<String>, Option<&'a AnyBoard>) {
    let (hardest, harder) = match &analysis.hardest {
        Hardest::Found(length, _) if Some(*length) == outcome.moves().map(<[_]>::len) => {
            (say!(locale, "No start on this layout is harder."), None)
        }
        Hardest::Found(length, board) => {
            let moves = board.puzzle().count(locale, *length);
            (say!(locale, "The hardest start on this layout needs {moves}:", moves), Some(board))
        }
        Hardest::NoneSolvable => (say!(locale, "No start on this layout has a solution."), None),
        Hardest::Unknown(error) => {
            let why = error.words(locale);
            (say!(locale, "The hardest start is unknown: {why}.", why), None)
        }
    };
    let lines = [
        Some(match outcome {
            Outcome::Solved(moves) => {
                shortest(board.puzzle(), locale, moves, analysis.solutions.as_deref())
            }
            Outcome::Impossible => say!(locale, "No solution"),
            _ => say!(locale, "No solution within the limit"),
        }),
        Some(match analysis.states.zip(analysis.dead_ends) {
            Some((states, dead)) => {
                say!(locale, "Positions: {states}   dead ends: {dead}", states, dead)
            }
            None => say!(locale, "Positions: too many for the memory"),
        }),
        outcome.moves().map(|_| spare(locale, board, analysis.spare.as_deref())),
        analysis
            .difficulty
            .map(|bits| say!(locale, "Difficulty: {bits}", bits = format!("{bits:.1}"))),
        Some(hardest),
    ];
    (lines.into_iter().flatten().collect(), harder)
}

/// What the board with this `number` in a file is called.
pub fn board_title(locale: Locale, number: usize) -> String {
    say!(locale, "Board {number}", number)
}

/// What the level with this `number` in a pack is called.
pub fn level_title(locale: Locale, number: usize, level: &Level) -> String {
    title_or_number(locale, number, level.title.as_deref())
}

/// The same, for a level that may not be a board yet. The titles that `design` gives are translated.
pub fn title_or_number(locale: Locale, number: usize, title: Option<&str>) -> String {
    let given = |title: &str| {
        title
            .strip_prefix("Level ")?
            .parse()
            .ok()
            .filter(|number: &usize| title == format!("Level {number}"))
    };
    match title.map_or(Some(number), given) {
        Some(number) => say!(locale, "Level {number}", number),
        None => title.unwrap_or_default().into(),
    }
}

fn shortest(puzzle: AnyPuzzle, locale: Locale, moves: &[Direction], ways: Option<&str>) -> String {
    let first = puzzle.alphabet().spell(&moves[..moves.len().min(MAX_LETTERS)])
        + if moves.len() > MAX_LETTERS { "..." } else { "" };
    let moves = puzzle.count(locale, moves.len());
    match ways {
        Some("1") => say!(locale, "Shortest: {moves}, in one way: {first}", moves, first),
        Some(ways) => {
            say!(locale, "Shortest: {moves}, in {ways} ways, such as {first}", moves, ways, first)
        }
        None => say!(locale, "Shortest: {moves}, such as {first}", moves, first),
    }
}

fn spare(locale: Locale, board: &AnyBoard, places: Option<&[Position]>) -> String {
    let Some(places) = places else { return say!(locale, "Spare: unknown, for lack of memory") };
    if places.is_empty() {
        return say!(locale, "Spare: nothing");
    }
    let legend = board.puzzle().legend();
    let kinds = legend.kinds().iter().filter_map(|kind| {
        let mut places = places.iter().filter(|&&at| board[at] == kind.cell).peekable();
        places.peek()?;
        let place = |at: &Position| format!("({},{})", at.row + 1, at.column + 1);
        let shown = places.by_ref().take(MAX_PLACES).map(place).join(" ");
        let shown = format!("{} {shown}", locale.phrase(kind.name));
        Some(match places.count() {
            0 => shown,
            more => say!(locale, "{shown} and {more} more", shown, more),
        })
    });
    say!(locale, "Spare (row,column): {places}", places = kinds.format("; "))
}
