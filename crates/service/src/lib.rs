//! Each thing that a user can ask for, as one call. The commands and the page only take input, call
//! these, and show the result.
//!
//! A call takes a puzzle or a problem, a request, an [`Input`] and a [`Context`], which has the callbacks for cancelling and
//! progress. It returns plain data. A call about many boards hands over one result at a time, so that
//! each can be shown before the next is searched.
//!
//! ```
//! use lockstep_service::{Context, Error, Input, ShowRequest, show};
//! use lockstep_words::Locale;
//!
//! let problem = lockstep_marble::PUZZLE.default_problem();
//! let context = Context::new(|| std::time::Duration::ZERO);
//! let mut findings = Vec::new();
//! show::<Error>(&problem, &ShowRequest::default(), Input::of_text("R.\n.O"), &context, |shown| {
//!     findings.extend(shown.finding.map(|finding| finding.get(Locale::English).clone()));
//!     Ok(())
//! })?;
//! assert_eq!(findings, ["The shortest solution has 2 tilts: DR"]);
//! # Ok::<(), Error>(())
//! ```
#![expect(clippy::missing_errors_doc, reason = "the variants of `Error` say why a call fails")]

mod about;
mod analyze;
mod batch;
mod check;
mod context;
mod design;
mod generate;
mod grade;
#[cfg(not(target_family = "wasm"))]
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
mod relay;
mod replay;
mod search;
mod sheet;
mod show;
mod sitting;
mod solve;
mod solve_all;
mod statement;
#[cfg(not(target_family = "wasm"))]
mod submission;
mod swarm;
mod translated;
mod validate;
mod watched;
mod wording;

pub use about::{About, CellKind, LanguageInfo, about, languages};
pub use analyze::{Analyzed, Facts, HardestStart, analyze};
pub use batch::BeyondLimit;
pub use check::{CheckOutcome, Checked, check};
pub use context::Context;
pub use design::{Add, DEFAULT_LEVELS, DesignRequest, Designed, Sort, design};
pub use generate::{GenerateRequest, generate};
pub use grade::{
    Adjusted, AdjustmentFault, ClassFault, ClassFile, ClassRequest, ClassRow, ClassSettings,
    ClassStep, ClassTable, Classroom, CommonMistake, Entrant, Entrants, Exam, GradeRequest, Graded,
    Grading, MarkedWork, Marks, Upload, checksum, is_untouched, seed_in,
};
#[cfg(not(target_family = "wasm"))]
pub use hardest::{Hardened, HardestRequest, hardest};
pub use input::{Input, Stream, check_encoding};
pub use judge::{JudgeRequest, OwnLimits, own_tests};
pub use judged::{FailureSummary, JudgeReport, JudgeSummary, Judged, Section, TestFiles};
pub use judging::{JudgeStep, Judging};
pub use known::KnownPuzzle;
pub use lesson::{
    Choice, Lesson, LessonOutcome, LessonState, LessonStep, Question, Solution, comments, lesson,
};
pub use lockstep_class::{Download, Naming};
pub use lockstep_gather::TaskError;
pub use message::{Error, Note, Notice, Place, Progress};
pub use pack::{PackChange, change_pack};
pub use play::{PlayRequest, Played, play};
pub use practice::{Comparison, Mark, compare, marks, starter};
pub use problem::{GroupSummary, ProblemChoice, export, preview, variant};
pub use read::{Level, OfficialInput, Pack, official_input, read};
pub use relay::{Ran, RunEnding, WantedRun};
pub use replay::{Motion, Moves, Path, Replay, Turn, board_picture};
pub use search::{Rules, Status};
pub use sheet::{Sheet, SheetRequest, sheet};
pub use show::{ShowRequest, Shown, show};
pub use sitting::{Action, PlayerRequest, Playlist, Sitting};
pub use solve::{AnswerSink, BoardAnswer, SolveRequest, solve};
pub use solve_all::solve_all;
pub use statement::{Sample, Statement, statement};
#[cfg(not(target_family = "wasm"))]
pub use submission::{Submission, judge};
pub use swarm::{
    Arrivals, DEFAULT_SECONDS, GatherRequest, GatherSummary, Gathered, PictureError, Scene,
    SwarmReplay, Tones, gather, matrix_of_picture, replay_swarm, swarm_picture, swarm_scene,
};
pub use translated::Translated;
pub use validate::{MARKUP_MARK, ValidInput, validate};
pub use watched::{ScenePicture, SearchScene};

type Result<T, E = Error> = std::result::Result<T, E>;
