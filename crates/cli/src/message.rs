//! Everything that a command says by itself, as values that any language can word.

use std::{io, path::PathBuf, time::Duration};

use lockstep_batch::BeyondLimit;
use lockstep_bfs::{Halt, Stats};
use lockstep_gather::TooFew;
use lockstep_grid::Diagnostic;
use lockstep_judge::{Goal, Stage, Unsolved};
use lockstep_make::{DesignSummary, TemplateError};

/// Why a command ends early.
#[derive(Debug)]
pub(crate) enum Error {
    InFile(String, Box<Diagnostic>),
    CannotRead(PathBuf, io::Error),
    CannotWrite(PathBuf, io::Error),
    CannotPrint(io::Error),
    Runner(lockstep_runner::Error),
    CannotJudge(io::Error),
    NoLanguage(PathBuf),
    CannotCatchSignals(io::Error),
    TerminalFailed(io::Error),
    NeedsTerminal,
    CommandTooLate(String),
    NoSuchMove {
        letter: char,
        flag: &'static str,
    },
    NoSuchOrder(String),
    NoSuchBoard {
        number: usize,
        last: usize,
    },
    UnofficialSize(usize, usize),
    UnofficialTest(PathBuf, Box<Diagnostic>),
    NoTests(PathBuf),
    NoSources(PathBuf),
    NeedsTrust(lockstep_runner::Error),
    NotAResult(PathBuf),
    Ungraded(usize),
    FileDiffers(PathBuf),
    NotAPicture(PathBuf),
    PictureToOutput,
    OutOfMemory {
        case: usize,
        stats: Stats,
        budget: usize,
    },
    NoKey(Unsolved),
    GaveUp(Goal),
    NothingSolvable,
    NoRoomForAll(usize),
    NoPathFound(usize),
    NoSwarm {
        case: usize,
        why: TooFew,
        is_filled: bool,
    },
    NeedsFloor,
    NoPack,
    NotASheet(PathBuf),
    SeveralTemplates(PathBuf, usize),
    NoSuchCell(char),
    Template(TemplateError),
    TooFewLevels(DesignSummary),
    TooManyToProve(f64),
    NotProven(Halt),
    ProvenUnsolvable,
    /// A checker's comment, which its protocol has in English.
    Checker(String),
}

/// What a command says beside its result.
#[derive(Debug)]
pub(crate) enum Note {
    AwaitingInput,
    UnknownLocale(String),
    FirstOf(usize),
    Seed(u64),
    Searching { case: usize, stats: Stats },
    Totals { boards: usize, stats: Stats, time: Duration },
    BeyondTheLimit(BeyondLimit),
    Hunting { elapsed: Duration, time: Duration, best: usize },
    Hardest(usize),
    Proving { done: f64, best: usize },
    Proven(u64),
    NoSolution(usize),
    Designing { made: usize, wanted: usize },
    Designed(DesignSummary),
    Sheet(usize, PathBuf),
    Exported(usize, PathBuf),
    NoShortName,
    MatrixWraps,
    Saved(PathBuf),
    Grading { number: usize, of: usize, file: String, stage: Stage },
    LeftOut(Vec<String>),
}
