//! Each thing that a user can ask for, as one call. The commands and the page only take input, call
//! these, and show the result.
//!
//! A call takes a request, an [`Input`] and a [`Context`], which has the callbacks for cancelling and
//! progress. It returns plain data. A call about many boards hands over one result at a time, so that
//! each can be shown before the next is searched.
//!
//! ```
//! use lockstep_marble::Marble;
//! use lockstep_service::{Context, Error, Input, ShowRequest, show};
//! use lockstep_words::Locale;
//!
//! let (context, mut findings) = (Context::new(|| std::time::Duration::ZERO), Vec::new());
//! show::<Marble, Error>(&ShowRequest::default(), Input::of_text("R.\n.O"), &context, |shown| {
//!     findings.extend(shown.finding.map(|finding| finding.get(Locale::English).clone()));
//!     Ok(())
//! })?;
//! assert_eq!(findings, ["The shortest solution has 2 tilts: DR"]);
//! # Ok::<(), Error>(())
//! ```
#![expect(clippy::missing_errors_doc, reason = "the variants of `Error` say why a call fails")]

mod about;
mod analyze;
mod context;
mod design;
#[cfg(feature = "threads")]
mod hardest;
mod input;
mod judge;
mod judged;
mod judging;
mod known;
mod lesson;
mod message;
mod pack;
mod play;
mod practice;
mod problem;
mod read;
mod replay;
mod search;
mod sheet;
mod show;
mod solve;
mod solve_all;
mod statement;
mod swarm;
mod symbols;
mod translated;
mod wording;

pub use about::{About, CellKind, LanguageInfo, about, languages};
pub use analyze::{Analyzed, Facts, HardestStart, analyze};
pub use context::Context;
pub use design::{Add, DEFAULT_LEVELS, DesignRequest, Designed, design, seed_or_fresh};
#[cfg(feature = "threads")]
pub use hardest::{Hardened, HardestRequest, hardest};
pub use input::{Input, Stream};
pub use judge::{JudgeRequest, judge, limits};
pub use judged::{FailureSummary, JudgeSummary, Judged, Report, Section, TestFiles};
pub use judging::{JudgeStep, Judging, Ran, RunEnding, WantedRun};
pub use known::KnownPuzzle;
pub use lesson::{Lesson, LessonOutcome, LessonState, LessonStep, lesson};
pub use lockstep_gather::TaskError;
pub use message::{Error, Note, Notice, Place, Progress};
pub use pack::{PackChange, change_pack};
pub use play::{PlayRequest, Played, open_pack, play};
pub use practice::{Comparison, Mark, compare, marks, starter};
pub use problem::{GroupSummary, ProblemChoice, export, grouped, preview, tests, variant};
pub use read::{Level, OfficialInput, Pack, boards, official_input, official_size, read};
pub use replay::{Motion, Moves, Path, Replay, Turn, board_picture};
pub use search::{Rules, Status};
pub use sheet::{Sheet, SheetRequest, sheet};
pub use show::{ShowRequest, Shown, show};
pub use solve::{Answer, AnswerSink, SolveRequest, solve};
pub use solve_all::solve_all;
pub use statement::{Sample, Statement, statement};
pub use swarm::{
    Arrivals, DEFAULT_SECONDS, GatherRequest, GatherSummary, Gathered, PictureError, Scene,
    SwarmReplay, gather, matrix_of_picture, replay_swarm, swarm_picture, swarm_scene,
};
pub use translated::Translated;

type Result<T, E = Error> = std::result::Result<T, E>;

/// The boards of puzzle `P`.
type Board<P> = lockstep_grid::Board<<P as lockstep_puzzle::Puzzle>::Cell>;
