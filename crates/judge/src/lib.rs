//! Judges other people's solutions to any [`Puzzle`](lockstep_puzzle::Puzzle), and makes boards.
//!
//! - [`validate`] and [`AnswerKey::check`] read official input and output strictly.
//! - [`generate`] and [`suite`] make boards.
//! - [`examine`] runs a [`Contestant`] on a suite, shrinks its first failure and names the mistakes.
//!   A [`ResumableJudge`] does the same for a caller that runs the contestant itself.
//! - [`groups`] sorts a suite by the rules, and [`grade`] scores a contestant on them.

mod claim;
mod contestant;
mod diagnose;
mod editable;
mod explain;
mod fix;
mod grade;
mod groups;
mod host;
mod judgement;
mod key;
mod load;
mod note;
mod official;
#[cfg(feature = "native")]
mod program;
mod reason;
mod remote;
mod resumable;
mod session;
mod shrink;
mod suite;
mod trial;
mod variant;
mod verdict;
mod wording;

pub use contestant::{Contestant, Ending, Run};
pub use grade::{Grade, grade};
pub use groups::{Group, group_ids, groups, shown_mistakes};
pub use judgement::{Counterexample, Judgement};
pub use key::{AnswerKey, Fault, Unsolved};
#[cfg(feature = "native")]
pub use lockstep_make::hardest;
pub use lockstep_make::{Goal, generate};
pub use lockstep_repair::ChangedLine;
#[cfg(feature = "native")]
pub use lockstep_runner::Program;
pub use lockstep_runner::{FaultyLine, LineFault};
pub use note::{Feature, Note, Stage};
pub use official::{official_input, validate, validate_in};
pub use reason::Reason;
pub use remote::RunOrder;
pub use resumable::{ResumableJudge, Step};
pub use session::{Options, examine, judge};
pub use suite::{Case, MAX_BOARDS, designed, suite};
pub use variant::{Suite, examples, suite_of};
pub use verdict::Verdict;
pub use wording::line_words;

/// The boards of puzzle `P`.
type Board<P> = lockstep_grid::Board<<P as lockstep_puzzle::Puzzle>::Cell>;

/// The former name of [`ResumableJudge`].
#[deprecated = "renamed to `ResumableJudge`"]
pub type Hearing<P> = ResumableJudge<P>;

/// The former name of [`AnswerKey`].
#[deprecated = "renamed to `AnswerKey`"]
pub type Key<P> = AnswerKey<P>;
