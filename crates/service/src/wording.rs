//! The words for errors, notes and progress. A front end adds the advice that names its own controls.

use itertools::Itertools;
use lockstep_bfs::Halt;
use lockstep_gather::name_cells;
use lockstep_grid::{Cause, Diagnostic, list_cells};
use lockstep_make::Goal;
use lockstep_play::searching;
use lockstep_puzzle::{AnyPuzzle, SurveyError, why_halted};
use lockstep_render::escape;
use lockstep_words::{Locale, say};

use crate::{
    BeyondLimit, Error, Note, Notice, Place, Progress,
    sheet::{MAX_RULES_CHARACTERS, MAX_RULES_LINES},
};

const MAX_NAMED_FILES: usize = 10;

impl Error {
    /// What went wrong, with the fix if that is the same in every front end.
    pub fn notice(&self, puzzle: AnyPuzzle, locale: Locale) -> Notice {
        let help = match self {
            Self::InText(name, diagnostic, Some(other)) if !other.is(puzzle) => {
                let help = say!(
                    locale,
                    "this looks like a board of “{title}”, whose command is `{command}`",
                    title = locale.phrase(other.title),
                    command = other.command
                );
                return Notice { help, ..about_text(locale, name, diagnostic) };
            }
            Self::InText(name, diagnostic, _) => return about_text(locale, name, diagnostic),
            Self::InVariant(name, why) => {
                let place = Place {
                    name: name.clone(),
                    line: why.line,
                    column: why.column,
                    text: why.text.clone(),
                };
                return Notice {
                    message: why.message(locale),
                    help: why.help(locale),
                    place: Some(place),
                };
            }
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
            Self::NotText(_) => Cause::NotText.help(locale),
            Self::UnofficialTest(..) => {
                say!(locale, "a program is judged only on input that the problem allows")
            }
            Self::EmptyGroup { filled, .. } => {
                say!(locale, "share the points among these: {groups}", groups = filled.join(", "))
            }
            Self::InClass(fault) => fault.help(locale),
            Self::NoPack => say!(locale, "give a file of boards"),
            Self::NoSuchCell(_) => list_cells(locale, &puzzle.legend().kinds()[1..]),
            _ => String::new(),
        };
        Notice { message: self.words(puzzle, locale), help, place: None }
    }

    fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        match self {
            Self::Cancelled => say!(locale, "interrupted"),
            Self::InText(_, diagnostic, _) => diagnostic.cause.message(locale),
            Self::InVariant(_, why) => why.message(locale),
            Self::CannotRead(path, why) => say!(locale, "cannot read `{path}`: {why}", path, why),
            Self::NotText(path) => say!(
                locale,
                "cannot read `{path}`: {why}",
                path,
                why = Cause::NotText.message(locale)
            ),
            Self::UnofficialTest(path, cause) => say!(
                locale,
                "`{path}` has a board that is not official: {why}",
                path,
                why = cause.message(locale)
            ),
            Self::NoSources { name, .. } => {
                say!(locale, "`{path}` has no source files", path = name)
            }
            Self::ArchiveForFolder(path) => {
                say!(locale, "`{path}` is an archive, and no folder", path)
            }
            Self::InClass(fault) => fault.words(locale),
            Self::EmptyGroup { id, .. } => empty_group(locale, id),
            Self::OtherLanguage(allowed) => other_language(locale, allowed),
            Self::GaveUp(Goal::Moves(moves)) => say!(
                locale,
                "gave up: found no board that needs exactly {moves}",
                moves = puzzle.count(locale, moves.get() as usize)
            ),
            Self::GaveUp(_) => say!(locale, "gave up: found no board"),
            #[cfg(not(target_family = "wasm"))]
            Self::CannotRun(error) => error.words(locale),
            Self::NoSuchProblem(number) => say!(locale, "there is no problem {number}", number),
            Self::NoSuchBoard { number, .. } => say!(locale, "there is no board {number}", number),
            Self::UnofficialSize { size: (rows, columns), .. } => {
                say!(locale, "{rows}x{columns} is not an official size", rows, columns)
            }
            Self::OutOfMemory { case, stats, .. } => say!(
                locale,
                "board {case} ran out of memory; it has no solution of up to {moves}",
                case,
                moves = puzzle.count(locale, stats.depth as usize)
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
            Self::LongSheetRules => say!(
                locale,
                "a sheet has room for rules of up to {characters} characters on {lines} lines",
                characters = MAX_RULES_CHARACTERS,
                lines = MAX_RULES_LINES
            ),
            Self::NoCourse => say!(locale, "this puzzle comes with no course"),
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
            Self::NotProven(SurveyError::Halted(Halt::Stopped)) => {
                say!(locale, "not proven: stopped before every board was tried")
            }
            Self::NotProven(error) => {
                say!(locale, "not proven: {why}", why = error.words(locale))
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
    /// The note, as a sentence, or as a warning with its place.
    pub fn notice(&self, puzzle: AnyPuzzle, locale: Locale) -> Notice {
        let moves = |length: &usize| puzzle.count(locale, *length);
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
            Self::PrivateSeed(seed) => say!(
                locale,
                "The seed of the private tests is {seed}. Keep it from the students.",
                seed
            ),
            Self::NoReportFor(names) => say!(
                locale,
                "The site takes a report only in answer to a file of its own. Send these students theirs from --feedback: {names}",
                names = names.join(", ")
            ),
            Self::LeftOut(names) => left_out(locale, names),
            Self::ClassFound { naming, students } => say!(
                locale,
                "{layout} Students: {count}.",
                layout = naming.words(locale),
                count = students
            ),
            Self::Stopped(stage) => say!(
                locale,
                "Stopped with no verdict, at this point: {stage}",
                stage = stage.words(locale)
            ),
            Self::Seed(seed) => say!(locale, "seed: {seed}", seed),
            Self::BeyondLimit(beyond) => beyond_limit(puzzle, locale, *beyond),
            Self::NoSolution(case) => say!(locale, "note: board {case} has no solution", case),
            Self::MatrixWraps => say!(
                locale,
                "note: the floor reaches opposite edges, so pieces wrap round; `--no-wrap` \
                 makes the edges walls"
            ),
            Self::CutOffLeftOut { case, cells } => say!(
                locale,
                "note: board {case} has {count} cell that is cut off, which is left out (row,column): {cells}"
                    | "note: board {case} has {count} cells that are cut off, which are left out (row,column): {cells}",
                count = cells.len(),
                case,
                cells = name_cells(cells)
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
    /// The progress, as a few words.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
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
                moves = puzzle.count(locale, best)
            ),
            Self::Proving { done, best } => say!(
                locale,
                "{share}% tried: the best has {moves}",
                share = format!("{:.1}", done * 100.0),
                moves = puzzle.count(locale, best)
            ),
            Self::Gathering(progress) => progress.words(puzzle, locale),
            Self::Judging(stage) => stage.words(locale),
            Self::Grading { number, of, ref label, stage } => {
                format!("[{number}/{of}] {}: {}", escape(label), stage.words(locale))
            }
        }
    }
}

fn beyond_limit(
    puzzle: AnyPuzzle,
    locale: Locale,
    BeyondLimit { case, length }: BeyondLimit,
) -> String {
    let remedy =
        if let Some(unlimited) = puzzle.problems().find(|problem| problem.max_moves.is_none()) {
            say!(locale, "`--problem {problem}` has no limit", problem = unlimited.number)
        } else {
            say!(locale, "`--max-moves` raises the limit")
        };
    match length.map(|length| puzzle.count(locale, length)) {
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

fn left_out(locale: Locale, names: &[String]) -> String {
    let more = if names.len() > MAX_NAMED_FILES { ", ..." } else { "" };
    say!(
        locale,
        "note: {count} file is a link or no source, and is left out: {names}"
            | "note: {count} files are links or no sources, and are left out: {names}",
        count = names.len(),
        names = names.iter().take(MAX_NAMED_FILES).join(", ") + more
    )
}

fn of_board(locale: Locale, number: usize, reason: &str) -> String {
    say!(locale, "board {number}: {reason}", number, reason)
}

fn about_text(locale: Locale, name: &str, diagnostic: &Diagnostic) -> Notice {
    let Diagnostic { cause, line, column, text } = diagnostic.clone();
    let place = Place { name: name.into(), line, column, text };
    Notice { message: cause.message(locale), help: cause.help(locale), place: Some(place) }
}

fn empty_group(locale: Locale, id: &str) -> String {
    say!(locale, "`points` names the group `{id}`, for which this variant has no tests", id)
}

fn other_language(locale: Locale, allowed: &[String]) -> String {
    say!(
        locale,
        "the problem allows only these languages: {languages}",
        languages = allowed.join(", ")
    )
}
