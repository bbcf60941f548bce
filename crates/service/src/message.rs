//! What a call says beside its result, as values that any language can word. Boards are numbered
//! from 1, as `case`.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use std::{io, ops::RangeInclusive, time::Duration};

use lockstep_batch::BeyondLimit;
use lockstep_bfs::{Halt, Stats};
use lockstep_gather::TaskError;
use lockstep_grid::Diagnostic;
use lockstep_judge::{Stage, Unsolved};
use lockstep_make::TemplateError;
use serde::Serialize;
use ts_rs::TS;

use crate::{KnownPuzzle, PictureError};

/// Why a call ends early.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The context said to stop.
    Cancelled,
    /// The input of this name has a fault, in what looks like a board of this puzzle.
    InText(String, Box<Diagnostic>, Option<Box<KnownPuzzle>>),
    /// The variant of this name has a fault.
    InVariant(String, Box<lockstep_variant::Error>),
    /// The input of this name cannot be read.
    CannotRead(String, io::Error),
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
    /// This `letter` is none of the `letters` of a swarm's moves.
    NoSuchMove { letter: char, letters: String },
    /// The puzzle comes with no statement.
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
    NotProven(Halt),
    /// Every board was tried, and none has a solution.
    ProvenUnsolvable,
    /// A test has no answer to check against.
    NoKey(Unsolved),
    /// The contestant could not be run.
    CannotJudge(io::Error),
}

/// Something worth knowing that does not end a call.
#[derive(Debug)]
#[non_exhaustive]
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
    /// A variant gives points to this group, which has no tests.
    EmptyGroup(&'static str),
    /// The floor of a matrix reaches opposite edges.
    MatrixWraps,
    /// The hardest board found needs this many moves.
    Hardest(usize),
    /// None is harder, among this many layouts.
    Proven(u64),
}

/// How far a call has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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
}

/// An error or a note in one language. It can quote the user's text.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    /// The share of the work that is done, if that is known.
    pub fn done(&self) -> Option<f64> {
        match *self {
            Self::Designing { made: number, wanted: of }
            | Self::Judging(Stage::Testing { number, of } | Stage::Fixing { number, of }) => {
                Some(number as f64 / of as f64)
            }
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
