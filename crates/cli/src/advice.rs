//! The likely fixes that name a command's own flags.

use std::{io, path::Path};

use indicatif::HumanBytes;
use itertools::Itertools;
use lockstep_grid::{BoardError, Cause};
use lockstep_make::{Goal, TemplateError};
use lockstep_runner::{Error as RunError, Language};
use lockstep_service::{ClassFault, Error, Notice, TaskError};
use lockstep_words::{Locale, say};

use crate::App;

/// `error` in words, with all the advice that there is.
pub(crate) fn notice(app: App, locale: Locale, error: &Error) -> Notice {
    let mut notice = error.notice(app.puzzle, locale);
    notice.help =
        with_gather(app, locale, for_service(locale, error).unwrap_or(notice.help), error);
    notice
}

fn with_gather(app: App, locale: Locale, help: String, error: &Error) -> String {
    let is_beyond_exact_search = match error {
        Error::OutOfMemory { .. } => true,
        Error::InText(_, why, _) => {
            matches!(*why.cause, Cause::Invalid { error: BoardError::TooManyPieces(_), .. })
        }
        _ => false,
    };
    if !is_beyond_exact_search || app.puzzle.swarm().is_none() {
        return help;
    }
    let other = say!(
        locale,
        "`{name} gather` finds a short path for any number of pieces",
        name = app.name
    );
    [help, other].into_iter().filter(|part| !part.is_empty()).join("; ")
}

fn for_service(locale: Locale, error: &Error) -> Option<String> {
    Some(match error {
        Error::OutOfMemory { stats, budget, .. } => say!(
            locale,
            "raise --memory from {budget}, if the system has more to give; the search had {used}",
            budget = HumanBytes(*budget as u64),
            used = HumanBytes(stats.bytes as u64)
        ),
        Error::CannotRun(error) => for_runner(locale, error),
        Error::GaveUp(Goal::Moves(_)) => {
            say!(locale, "try a larger --size, fewer --moves or another seed")
        }
        Error::GaveUp(_) => say!(locale, "try a larger --size"),
        Error::ArchiveForFolder(_) => say!(locale, "give --per-student"),
        Error::NoSources { endings, .. } if !endings.is_empty() => say!(
            locale,
            "give --per-student for archives; a source file ends like .{endings}",
            endings = endings.join(" .")
        ),
        Error::InClass(ClassFault::TwoNamings(_)) => say!(
            locale,
            "give `--layout canvas`, or `--layout plain` if each file or folder is a student"
        ),
        Error::InClass(ClassFault::WhichColumn(_)) => say!(locale, "give one of them to --column"),
        Error::InClass(ClassFault::LatenessUnknown) => say!(
            locale,
            "Canvas says so in its download, and Moodle in the grading worksheet, which --roster takes"
        ),
        Error::NothingSolvable => say!(locale, "try a larger board or more --seconds"),
        Error::NoRoomForAll(_) => say!(locale, "raise --memory"),
        Error::NoSwarm { why: TaskError::NoGoal, .. } => say!(locale, "give --goal ROW,COLUMN too"),
        Error::NeedsShade => {
            say!(locale, "say which is the floor, with `--floor dark` or `--floor light`")
        }
        Error::NoSwarm {
            why: TaskError::TooFew(_) | TaskError::NoPiece, is_filled: false, ..
        } => {
            say!(locale, "give --fill to put one on every cell of the floor")
        }
        Error::NeedsFloor => {
            say!(locale, "say which is the floor, with `--floor 0` or `--floor 1`")
        }
        Error::Template(TemplateError::NoBoard(BoardError::Missing { symbol, least, .. })) => {
            say!(locale, "draw it in the template, or give --add {symbol}={least}", symbol, least)
        }
        Error::TooManyLayouts(_) | Error::TooMuchFloor { .. } => {
            say!(locale, "use a smaller board or a narrower --add, or leave out --prove")
        }
        _ => return None,
    })
}

pub(crate) fn for_runner(locale: Locale, error: &RunError) -> String {
    match error {
        RunError::Start(path, why) => how_to_run(locale, path, why),
        RunError::MissingTool { install, .. } => say!(locale, "to install it: {install}", install),
        RunError::Scratch(..) => {
            let variable = if cfg!(windows) { "TEMP" } else { "TMPDIR" };
            say!(locale, "set {variable} to a folder that you can write to", variable)
        }
        RunError::SandboxRestricted => say!(
            locale,
            "enable the `bwrap-userns-restrict` profile: {command}",
            command = ALLOW_BUBBLEWRAP
        ),
        RunError::NoSandbox(said) => how_to_confine(locale, said.is_some()),
        _ => String::new(),
    }
}

const ALLOW_BUBBLEWRAP: &str = "sudo apt install apparmor-profiles && sudo ln -s \
    /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo apparmor_parser -r \
    /etc/apparmor.d/bwrap-userns-restrict";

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
