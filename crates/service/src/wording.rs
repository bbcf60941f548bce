//! The words for errors, notes and progress. A front end adds the advice that names its own controls.

use lockstep_batch::BeyondLimit;
use lockstep_bfs::Halt;
use lockstep_grid::{Cell, Diagnostic, list_cells};
use lockstep_play::searching;
use lockstep_puzzle::{Puzzle, count, why_halted};
use lockstep_words::{Locale, say};

use crate::{Error, Note, Notice, Place, Progress};

impl Error {
    /// What went wrong, with the fix if that is the same in every front end.
    pub fn notice<P: Puzzle>(&self, locale: Locale) -> Notice {
        let help = match self {
            Self::InText(name, diagnostic, Some(other)) if !other.is::<P::Cell>() => {
                let help = say!(
                    locale,
                    "this looks like a board of “{title}”, whose command is `{command}`",
                    title = locale.phrase(other.title),
                    command = other.command
                );
                return Notice { help, ..about_text(locale, name, diagnostic) };
            }
            Self::InText(name, diagnostic, _) => return about_text(locale, name, diagnostic),
            Self::InVariant(name, why) => return about_text(locale, name, &why.diagnostic(locale)),
            Self::NoSuchBoard { last, .. } => say!(locale, "the last is {last}", last),
            Self::UnofficialSize { sides, .. } => say!(
                locale,
                "rows and columns are each from {least} to {most}",
                least = sides.start(),
                most = sides.end()
            ),
            Self::InPicture(_, why) => why.words(locale).1,
            Self::NoSuchMove { letters, .. } => {
                say!(locale, "the moves are {moves}", moves = letters)
            }
            Self::NoPack => say!(locale, "give a file of boards"),
            Self::NoSuchCell(_) => {
                let kinds = P::Cell::KINDS[1..].iter().map(|kind| (kind.symbol, kind.name));
                list_cells(locale, &kinds.collect::<Vec<_>>())
            }
            _ => String::new(),
        };
        Notice { message: self.words::<P>(locale), help, place: None }
    }

    fn words<P: Puzzle>(&self, locale: Locale) -> String {
        match self {
            Self::Cancelled => say!(locale, "interrupted"),
            Self::InText(_, diagnostic, _) => diagnostic.in_locale(locale).message,
            Self::InVariant(_, why) => why.diagnostic(locale).message,
            Self::CannotRead(path, why) => say!(locale, "cannot read `{path}`: {why}", path, why),
            Self::NoSuchProblem(number) => say!(locale, "there is no problem {number}", number),
            Self::NoSuchBoard { number, .. } => say!(locale, "there is no board {number}", number),
            Self::UnofficialSize { size: (rows, columns), .. } => {
                say!(locale, "{rows}x{columns} is not an official size", rows, columns)
            }
            Self::OutOfMemory { case, stats, .. } => say!(
                locale,
                "board {case} ran out of memory; it has no solution of up to {moves}",
                case,
                moves = count::<P>(locale, stats.depth as usize)
            ),
            Self::Halted { case, halt } => of_board(locale, *case, &why_halted(locale, *halt)),
            Self::NoRoomForAll(case) => say!(
                locale,
                "board {case} has a solution, but memory ran out before all were known",
                case
            ),
            Self::NoSwarm { case, why, .. } => of_board(locale, *case, &why.words(locale)),
            Self::NeedsFloor => say!(locale, "this is a matrix of 0 and 1"),
            Self::NeedsShade => say!(locale, "this is a picture"),
            Self::InPicture(path, why) => {
                say!(locale, "cannot read `{path}`: {why}", path, why = why.words(locale).0)
            }
            Self::NoSuchMove { letter, .. } => say!(locale, "`{letter}` is no move", letter),
            Self::NoCourse => say!(locale, "this puzzle comes with no statement"),
            Self::NoPack => say!(locale, "this puzzle comes with no levels"),
            Self::SeveralTemplates(path, count) => {
                say!(locale, "`{path}` has {count} boards, but a template is one", path, count)
            }
            Self::NoSuchCell(symbol) => {
                say!(locale, "`{symbol}` is nothing that can be added", symbol)
            }
            Self::Template(why) => why.words(locale),
            Self::NothingSolvable => say!(locale, "found no board with a solution"),
            Self::TooManyLayouts(layouts) if layouts.is_finite() => say!(
                locale,
                "about {layouts} layouts are too many to try",
                layouts = format!("{layouts:.0e}")
            ),
            Self::TooManyLayouts(_) => say!(locale, "the layouts are far too many to try"),
            Self::TooMuchFloor { cells, most } => say!(
                locale,
                "the template has {cells} cells of floor, but a proof takes at most {most}",
                cells,
                most
            ),
            Self::NotProven(Halt::Stopped) => {
                say!(locale, "not proven: stopped before every board was tried")
            }
            Self::NotProven(halt) => {
                say!(locale, "not proven: {why}", why = why_halted(locale, *halt))
            }
            Self::ProvenUnsolvable => {
                say!(locale, "every board was tried, and none has a solution")
            }
            Self::NoKey(why) => why.words(locale),
            Self::CannotJudge(why) => say!(locale, "cannot judge: {why}", why),
        }
    }
}

impl Note {
    /// It as a sentence, or as a warning with its place.
    pub fn notice<P: Puzzle>(&self, locale: Locale) -> Notice {
        let moves = |length: &usize| count::<P>(locale, *length);
        Notice::from(match self {
            Self::Warning(name, diagnostic) => return about_text(locale, name, diagnostic),
            Self::FirstOf(count) => {
                say!(
                    locale,
                    "This is the first of {count} boards; choose another with --case.",
                    count
                )
            }
            Self::NoTestOfLength(length) => say!(
                locale,
                "no board was found that needs exactly {moves}, so a program with a wrong move limit may pass; try larger sides or a lower limit",
                moves = moves(&(*length as usize))
            ),
            Self::EmptyGroup(id) => say!(
                locale,
                "the group `{id}` has no tests, so the other groups share its points",
                id
            ),
            Self::Seed(seed) => say!(locale, "seed: {seed}", seed),
            Self::BeyondLimit(beyond) => beyond_limit::<P>(locale, *beyond),
            Self::NoSolution(case) => say!(locale, "note: board {case} has no solution", case),
            Self::MatrixWraps => say!(
                locale,
                "note: the floor reaches opposite edges, so pieces wrap round; `--no-wrap` \
                 makes the edges walls"
            ),
            Self::Hardest(length) => {
                say!(locale, "The shortest solution has {moves}.", moves = moves(length))
            }
            Self::Proven(layouts) => say!(
                locale,
                "Proven: none is harder. Layouts tried, up to symmetry: {layouts}.",
                layouts
            ),
        })
    }
}

impl Progress {
    /// It as a few words.
    pub fn words<P: Puzzle>(&self, locale: Locale) -> String {
        match *self {
            Self::Searching { case, stats } => of_board(locale, case, &searching(locale, stats)),
            Self::Designing { made, wanted } => {
                say!(locale, "{made} of {wanted} levels", made, wanted)
            }
            Self::Hardening { elapsed, time, best } => say!(
                locale,
                "{elapsed} s of {time} s: the best has {moves}",
                elapsed = elapsed.as_secs(),
                time = time.as_secs_f64(),
                moves = count::<P>(locale, best)
            ),
            Self::Proving { done, best } => say!(
                locale,
                "{share}% tried: the best has {moves}",
                share = format!("{:.1}", done * 100.0),
                moves = count::<P>(locale, best)
            ),
            Self::Gathering(progress) => progress.words::<P>(locale),
            Self::Judging(stage) => stage.words(locale),
        }
    }
}

fn beyond_limit<P: Puzzle>(
    locale: Locale,
    BeyondLimit { case, length, unlimited, .. }: BeyondLimit,
) -> String {
    let remedy = if P::PROBLEMS.contains(&unlimited) {
        say!(locale, "`--problem {problem}` has no limit", problem = unlimited.number)
    } else {
        say!(locale, "`--max-moves` raises the limit")
    };
    match length.map(|length| count::<P>(locale, length)) {
        Some(moves) => say!(
            locale,
            "note: board {case} has a solution of {moves}, past the official limit; {remedy}",
            case,
            moves,
            remedy
        ),
        None => say!(
            locale,
            "note: board {case} may have a solution past the official limit; {remedy}",
            case,
            remedy
        ),
    }
}

fn of_board(locale: Locale, number: usize, reason: &str) -> String {
    say!(locale, "board {number}: {reason}", number, reason)
}

fn about_text(locale: Locale, name: &str, diagnostic: &Diagnostic) -> Notice {
    let Diagnostic { message, help, line, column, text, .. } = diagnostic.in_locale(locale);
    Notice { message, help, place: Some(Place { name: name.into(), line, column, text }) }
}
