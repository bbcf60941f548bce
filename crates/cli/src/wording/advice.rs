//! The likely fix for each error.

use std::{io, path::Path};

use indicatif::HumanBytes;
use itertools::Itertools;
use lockstep_grid::{BoardError, Cause, Cell, list_cells};
use lockstep_judge::Goal;
use lockstep_make::TemplateError;
use lockstep_puzzle::Puzzle;
use lockstep_runner::{Error as RunError, LANGUAGES, Language};
use lockstep_words::{Locale, say};

use crate::{App, message::Error};

/// It may be nothing, or name another command of `app`.
pub(crate) fn advice<P: Puzzle>(locale: Locale, error: &Error, app: Option<&App>) -> String {
    let is_too_many =
        |cause: &Cause| matches!(cause, Cause::Invalid { error: BoardError::TooManyPieces(_), .. });
    let (advice, is_beyond_exact_search) = match error {
        Error::InFile(_, diagnostic) => (
            diagnostic.in_locale(locale).help,
            diagnostic.cause.as_deref().is_some_and(is_too_many),
        ),
        _ => (own_advice::<P>(locale, error), matches!(error, Error::OutOfMemory { .. })),
    };
    let is_foreign = matches!(error, Error::InFile(_, why) if matches!(why.cause.as_deref(), Some(Cause::Unknown { advice: Some(_), .. })));
    match app {
        Some(App { sibling: Some(sibling), .. }) if is_foreign => {
            say!(locale, "{help}: try `{sibling}`", help = advice, sibling)
        }
        Some(App { name, gather: Some(_), .. }) if is_beyond_exact_search => {
            let other =
                say!(locale, "`{name} gather` finds a short path for any number of pieces", name);
            [advice, other].into_iter().filter(|part| !part.is_empty()).join("; ")
        }
        _ => advice,
    }
}

fn own_advice<P: Puzzle>(locale: Locale, error: &Error) -> String {
    let (moves, sides) = (P::ALPHABET.spell(&P::ALPHABET.order().directions()), P::OFFICIAL.sides);
    match error {
        Error::Runner(RunError::Start(path, why)) => how_to_run(locale, path, why),
        Error::Runner(RunError::MissingTool { install, .. }) => {
            say!(locale, "to install it: {install}", install)
        }
        Error::Runner(RunError::Scratch(..)) => {
            let variable = if cfg!(windows) { "TEMP" } else { "TMPDIR" };
            say!(locale, "set {variable} to a folder that you can write to", variable)
        }
        Error::Runner(RunError::NoSandbox(said)) => how_to_confine(locale, said.is_some()),
        Error::NeedsTrust(RunError::NoSandbox(said)) => say!(
            locale,
            "{advice}; or read the programs, and give --trust to let them do all that you can",
            advice = how_to_confine(locale, said.is_some())
        ),
        Error::NoSources(_) => {
            let endings =
                LANGUAGES.iter().map(|language| language.extensions[0]).unique().join(" .");
            say!(locale, "unpack any archives; a source file ends like .{endings}", endings)
        }
        Error::NoLanguage(_) => {
            let names = LANGUAGES.iter().map(|language| language.id).join(", ");
            say!(locale, "give --language ({names}), or put a compiled program after `--`", names)
        }
        Error::NeedsTerminal => say!(locale, "use `show --moves` to replay moves in a script"),
        Error::CommandTooLate(_) => say!(locale, "put the command first"),
        Error::NoSuchMove { .. } => say!(locale, "the moves are {moves}", moves),
        Error::NoSuchOrder(_) => say!(locale, "give each move once, as in {moves}", moves),
        Error::NoSuchBoard { last, .. } => say!(locale, "the last is {last}", last),
        Error::UnofficialSize(..) => say!(
            locale,
            "rows and columns are each from {least} to {most}",
            least = sides.start(),
            most = sides.end()
        ),
        Error::UnofficialTest(..) => {
            say!(locale, "a program is judged only on input that the problem allows")
        }
        Error::NoTests(_) => say!(locale, "check --tests"),
        Error::FileDiffers(_) => say!(locale, "choose a new or empty folder"),
        Error::NotAPicture(_) => say!(locale, "choose another name for --svg"),
        Error::PictureToOutput => say!(locale, "give --svg a file name"),
        Error::OutOfMemory { stats, budget, .. } => say!(
            locale,
            "raise --memory from {budget}, if the system has more to give; the search had {used}",
            budget = HumanBytes(*budget as u64),
            used = HumanBytes(stats.bytes as u64)
        ),
        Error::GaveUp(Goal::Moves(_)) => {
            say!(locale, "try a larger --size, fewer --moves or another seed")
        }
        Error::GaveUp(_) => say!(locale, "try a larger --size"),
        Error::NothingSolvable => say!(locale, "try a larger board or more --seconds"),
        Error::NoRoomForAll(_) => say!(locale, "raise --memory"),
        Error::NoPathFound(_) => say!(locale, "try more --seconds or --memory"),
        Error::NoSwarm { is_filled: false, .. } => {
            say!(locale, "give --fill to put one on every cell of the floor")
        }
        Error::NeedsFloor => {
            say!(locale, "say which is the floor, with `--floor 0` or `--floor 1`")
        }
        Error::NoPack => say!(locale, "give a file of boards"),
        Error::NotASheet(_) | Error::NotAResult(_) => say!(locale, "choose another name"),
        Error::NoSuchCell(_) => {
            let kinds = P::Cell::KINDS[1..].iter().map(|kind| (kind.symbol, kind.name));
            list_cells(locale, &kinds.collect_vec())
        }
        Error::Template(TemplateError::NoBoard(BoardError::Missing { symbol, least, .. })) => {
            say!(locale, "draw it in the template, or give --add {symbol}={least}", symbol, least)
        }
        Error::TooFewLevels(_) => {
            say!(locale, "widen --moves or --add, or use a template with more floor")
        }
        Error::TooManyToProve(_) => {
            say!(locale, "use a smaller board or a narrower --add, or leave out --prove")
        }
        _ => String::new(),
    }
}

fn how_to_confine(locale: Locale, is_installed: bool) -> String {
    if is_installed {
        say!(locale, "it needs user namespaces, which a container or a security policy may forbid")
    } else if cfg!(target_os = "linux") {
        say!(locale, "to install it: {install}", install = "sudo apt install bubblewrap")
    } else {
        say!(locale, "use Linux, as in WSL or a virtual machine")
    }
}

fn how_to_run(locale: Locale, file: &Path, error: &io::Error) -> String {
    let path = file.display();
    match error.kind() {
        _ if file.is_file() && Language::of(file).is_some() => {
            say!(locale, "leave out the `--` to judge a source file: `judge {path}`", path)
        }
        io::ErrorKind::NotFound if file.is_file() && file.parent() == Some("".as_ref()) => {
            say!(locale, "write `./{path}`, or put its interpreter first", path)
        }
        io::ErrorKind::NotFound if file.to_string_lossy().contains(' ') => {
            say!(locale, "there is no shell in between, so leave out the quotes")
        }
        _ => say!(
            locale,
            "give a compiled program, or an interpreter and a script: `-- python3 main.py`"
        ),
    }
}
