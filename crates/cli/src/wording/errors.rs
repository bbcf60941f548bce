//! What went wrong.

use lockstep_bfs::Halt;
use lockstep_judge::Goal;
use lockstep_puzzle::{Puzzle, count, why_halted};
use lockstep_words::{Locale, say};

use crate::message::Error;

#[expect(clippy::too_many_lines, reason = "one arm for each error")]
pub(crate) fn error<P: Puzzle>(locale: Locale, error: &Error) -> String {
    match error {
        Error::InFile(_, diagnostic) => diagnostic.in_locale(locale).message,
        Error::CannotRead(path, why) => {
            say!(locale, "cannot read `{path}`: {why}", path = path.display(), why)
        }
        Error::CannotWrite(path, why) => {
            say!(locale, "cannot write `{path}`: {why}", path = path.display(), why)
        }
        Error::CannotPrint(why) => say!(locale, "cannot write the output: {why}", why),
        Error::Runner(why) | Error::NeedsTrust(why) => why.words(locale),
        Error::CannotJudge(why) => say!(locale, "cannot judge: {why}", why),
        Error::NoLanguage(path) => {
            say!(locale, "cannot tell the language of `{path}`", path = path.display())
        }
        Error::CannotCatchSignals(why) => say!(locale, "cannot catch Ctrl-C: {why}", why),
        Error::TerminalFailed(why) => say!(locale, "the terminal failed: {why}", why),
        Error::NeedsTerminal => say!(locale, "`play` needs a terminal"),
        Error::CommandTooLate(command) => {
            say!(locale, "`{command}` comes after arguments that are not its own", command)
        }
        Error::NoSuchMove { letter, flag } => {
            say!(locale, "`{letter}` in {flag} is no move", letter, flag)
        }
        Error::NoSuchOrder(text) => say!(locale, "`{text}` is no order", text),
        Error::NoSuchBoard { number, .. } => say!(locale, "there is no board {number}", number),
        Error::UnofficialSize(rows, columns) => {
            say!(locale, "{rows}x{columns} is not an official size", rows, columns)
        }
        Error::UnofficialTest(path, why) => say!(
            locale,
            "`{path}` has a board that is not official: {why}",
            path = path.display(),
            why = why.in_locale(locale).message
        ),
        Error::NoTests(folder) => {
            say!(locale, "`{path}` has no `.in` files", path = folder.display())
        }
        Error::NoSources(folder) => {
            say!(locale, "`{path}` has no source files", path = folder.display())
        }
        Error::NotAResult(path) => say!(
            locale,
            "`{path}` exists, and is not an untouched result of this command",
            path = path.display()
        ),
        Error::Ungraded(count) => say!(
            locale,
            "{count} file could not be graded" | "{count} files could not be graded",
            count = *count
        ),
        Error::FileDiffers(path) => say!(
            locale,
            "`{path}` exists and differs, so nothing was written",
            path = path.display()
        ),
        Error::NotAPicture(path) => say!(
            locale,
            "`{path}` exists, and is not a picture from this program",
            path = path.display()
        ),
        Error::PictureToOutput => say!(locale, "the replay already goes to standard output"),
        Error::OutOfMemory { case, stats, .. } => say!(
            locale,
            "board {case} ran out of memory; it has no solution of up to {moves}",
            case,
            moves = count::<P>(locale, stats.depth as usize)
        ),
        Error::NoKey(why) => why.words(locale),
        Error::GaveUp(Goal::Moves(moves)) => say!(
            locale,
            "gave up: found no board that needs exactly {moves}",
            moves = count::<P>(locale, moves.get() as usize)
        ),
        Error::GaveUp(_) => say!(locale, "gave up: found no board"),
        Error::NothingSolvable => say!(locale, "found no board with a solution"),
        Error::NoRoomForAll(case) => say!(
            locale,
            "board {case} has a solution, but memory ran out before all were known",
            case
        ),
        Error::NoPathFound(case) => say!(
            locale,
            "found no path to gather board {case}, and no proof that there is none",
            case
        ),
        Error::NoSwarm { case, why, .. } => {
            say!(locale, "board {number}: {reason}", number = case, reason = why.words(locale))
        }
        Error::NeedsFloor => say!(locale, "this is a matrix of 0 and 1"),
        Error::NoPack => say!(locale, "this puzzle comes with no levels"),
        Error::NotASheet(path) => say!(
            locale,
            "`{path}` exists, and is not a sheet from this program",
            path = path.display()
        ),
        Error::SeveralTemplates(path, count) => say!(
            locale,
            "`{path}` has {count} boards, but a template is one",
            path = path.display(),
            count
        ),
        Error::NoSuchCell(symbol) => {
            say!(locale, "`{symbol}` in --add is nothing that can be added", symbol)
        }
        Error::Template(why) => why.words(locale),
        Error::TooFewLevels(pack) => pack.words::<P>(locale),
        Error::TooManyToProve(layouts) if layouts.is_finite() => say!(
            locale,
            "about {layouts} layouts are too many to try",
            layouts = format!("{layouts:.0e}")
        ),
        Error::TooManyToProve(_) => say!(locale, "the layouts are far too many to try"),
        Error::NotProven(Halt::Stopped) => {
            say!(locale, "not proven: stopped before every board was tried")
        }
        Error::NotProven(halt) => {
            say!(locale, "not proven: {why}", why = why_halted(locale, *halt))
        }
        Error::ProvenUnsolvable => say!(locale, "every board was tried, and none has a solution"),
        Error::Checker(comment) => comment.clone(),
    }
}
