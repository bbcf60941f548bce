//! What a call says beside its result, as values that any language can word. Boards are numbered
//! from 1, as `case`.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use std::{io, ops::RangeInclusive, time::Duration};

use lockstep_bfs::{Halt, Stats};
use lockstep_gather::TaskError;
use lockstep_grid::{Cause, Diagnostic, Position};
use lockstep_judge::Stage;
use lockstep_make::{Goal, TemplateError};
use lockstep_puzzle::SurveyError;
use lockstep_text::GarbledLine;
use lockstep_trial::Unsolved;
use serde::Serialize;
use ts_rs::TS;

use crate::{BeyondLimit, KnownPuzzle, PictureError};

/// Why a call ends early.
#[derive(Debug)]
pub enum Error {
    /// The context said to stop.
    Cancelled,
    /// The input of this name has a fault, in what looks like a board of this puzzle.
    InText(String, Box<Diagnostic>, Option<Box<KnownPuzzle>>),
    /// The variant of this name has a fault.
    InVariant(String, Box<lockstep_variant::Error>),
    /// The input of this name cannot be read.
    CannotRead(String, io::Error),
    /// The input of this name is no text in any encoding that can be told.
    NotText(String),
    /// The user's test of this name has a board that the problem does not allow, for this reason.
    UnofficialTest(String, Box<Cause>),
    /// The folder or archive of this `name` has no source files. Those have one of these `endings`, if that is
    /// the likely trouble.
    NoSources { name: String, endings: Vec<&'static str> },
    /// The archive of this name was given where a folder of files is graded.
    ArchiveForFolder(String),
    /// Something about a class is in doubt.
    InClass(crate::ClassFault),
    /// A variant gives points to the group `id`, but only those that are `filled` have tests.
    EmptyGroup { id: &'static str, filled: Vec<&'static str> },
    /// The problem allows only these languages.
    OtherLanguage(Vec<String>),
    /// The search for a board with this goal gave up.
    GaveUp(Goal),
    /// The puzzle has no problem of this number.
    NoSuchProblem(u32),
    /// The board of this `number` was asked for, but the input ends with the `last`.
    NoSuchBoard { number: usize, last: usize },
    /// No board has this `size`, since its rows and columns are each one of the `sides`.
    UnofficialSize { size: (usize, usize), sides: RangeInclusive<usize> },
    /// A search got as far as `stats` within its `budget` of bytes.
    OutOfMemory { case: usize, stats: Stats, budget: usize },
    /// A search ended early for another reason.
    Halted { case: usize, halt: Halt },
    /// This board's shortest solutions do not all fit in memory.
    NoRoomForAll(usize),
    /// A board makes no task to gather, whether or not it `is_filled`.
    NoSwarm { case: usize, why: TaskError, is_filled: bool },
    /// The input is a matrix, and the request does not say which digit is the floor.
    NeedsFloor,
    /// The input is a picture, and the request does not say which shade is the floor.
    NeedsShade,
    /// The picture of this name is no maze.
    InPicture(String, PictureError),
    /// The rules on a sheet are longer than it has room for.
    LongSheetRules,
    /// This `letter` is none of the `letters` of a swarm's moves.
    NoSuchMove { letter: char, letters: String },
    /// The puzzle comes with no lesson and no variants.
    NoCourse,
    /// The puzzle comes with no levels.
    NoPack,
    /// The input of this name should be one template, but has this many boards.
    SeveralTemplates(String, usize),
    /// This symbol is nothing that can be added to a template.
    NoSuchCell(char),
    /// No board can be made of the template.
    Template(TemplateError),
    /// The search for a hard board met none with a solution.
    NothingSolvable,
    /// There are about this many layouts, which is too many to try each.
    TooManyLayouts(f64),
    /// The template has `cells` of floor, but a proof takes at `most` fewer.
    TooMuchFloor { cells: usize, most: usize },
    /// A proof ended early.
    NotProven(SurveyError),
    /// Every board was tried, and none has a solution.
    ProvenUnsolvable,
    /// A test has no answer to check against.
    NoKey(Unsolved),
    /// The contestant could not be run.
    CannotJudge(io::Error),
    /// The machine lacks what a program needs to be built or run.
    #[cfg(not(target_family = "wasm"))]
    CannotRun(lockstep_runner::Error),
}

/// Something worth knowing that does not end a call.
#[derive(Debug)]
pub enum Note {
    /// The input of this name was read, but has something odd.
    Warning(String, Box<Diagnostic>),
    /// Only the first of this many boards is used.
    FirstOf(usize),
    /// This seed repeats the run.
    Seed(u64),
    /// The problem's move limit hides an answer.
    BeyondLimit(BeyondLimit),
    /// This board has no solution.
    NoSolution(usize),
    /// No test of a variant needs exactly this many moves, though its limit calls for one.
    NoTestOfLength(u32),
    /// This seed chooses a class's private tests.
    PrivateSeed(u64),
    /// The site takes no report for these students.
    NoReportFor(Vec<String>),
    /// These files of a folder are links or no sources, and are not graded.
    LeftOut(Vec<String>),
    /// A class with this `naming` has so many `students`.
    ClassFound { naming: lockstep_class::Naming, students: usize },
    /// The user stopped a judging at this stage.
    Stopped(Stage),
    /// The floor of a matrix reaches opposite edges.
    MatrixWraps,
    /// These cells of the board numbered `case` are cut off, and so get no piece.
    CutOffLeftOut { case: usize, cells: Vec<Position> },
    /// The hardest board found needs this many moves.
    Hardest(usize),
    /// None is harder, among this many layouts.
    Proven(u64),
}

/// How far a call has come.
#[derive(Clone, Debug)]
pub enum Progress {
    /// The search of a board has got as far as `stats`.
    Searching { case: usize, stats: Stats },
    /// Of the levels `wanted`, some are `made`.
    Designing { made: usize, wanted: usize },
    /// Some of the `time` has `elapsed`, and found a board of `best` moves.
    Hardening { elapsed: Duration, time: Duration, best: usize },
    /// This share of a proof is `done`, and found a board of `best` moves.
    Proving { done: f64, best: usize },
    /// A swarm is being gathered.
    Gathering(lockstep_gather::Progress),
    /// A program is being judged.
    Judging(Stage),
    /// The program with this `label`, of the entrant with this `number` `of` so many, is at a `stage`.
    Grading { number: usize, of: usize, label: String, stage: Stage },
}

/// An error or a note in one language. It can quote the user's text.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Notice {
    /// What happened.
    pub message: String,
    /// The likely fix, or nothing.
    pub help: String,
    /// Where, if it is about a text.
    pub place: Option<Place>,
}

/// A place in an input.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Place {
    /// The input's name.
    pub name: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The text of that line.
    pub text: String,
}

impl Error {
    /// For this `line` of the input `name`.
    pub(crate) fn of_garbled(name: &str, line: &GarbledLine) -> Self {
        let diagnostic = Diagnostic::new(Cause::Garbled, line.number, 1, &line.text);
        Self::InText(name.into(), diagnostic.into(), None)
    }

    /// For the board numbered `case`, whose search `halt` ended at `stats`.
    pub(crate) fn of_search(case: usize, halt: Halt, stats: Stats, budget: usize) -> Self {
        match halt {
            Halt::Stopped => Self::Cancelled,
            Halt::OutOfMemory => Self::OutOfMemory { case, stats, budget },
            _ => Self::Halted { case, halt },
        }
    }
}

impl Progress {
    /// Whether it is of a program that is slow enough to be told how long its tests will take.
    pub fn tells_time_left(&self) -> bool {
        matches!(self, Self::Judging(Stage::Testing { left: Some(_), .. }))
    }

    /// The share of the work that is done, if that is known.
    pub fn done(&self) -> Option<f64> {
        match *self {
            Self::Designing { made: number, wanted: of }
            | Self::Judging(
                Stage::Testing { passed: number, of, .. } | Stage::Fixing { number, of },
            ) => Some(number as f64 / of as f64),
            Self::Proving { done, .. } => Some(done),
            _ => None,
        }
    }
}

impl From<String> for Notice {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}
