//! Judges other people's solutions to any puzzle.
//!
//! - [`suite`] makes the tests of a problem.
//! - [`examine`] runs a contestant on them, shrinks its first failure, and has that explained.
//!   A [`ResumableJudge`] does the same for a caller that runs the contestant itself.
//! - [`groups`] sorts a suite by the rules, and [`grade`] scores a contestant on them.
//!   [`add_private_tests`] gives each group boards that no student has seen.

mod apart;
mod base;
mod case;
mod editable;
mod explain;
mod explore;
mod fix;
mod grade;
mod groups;
mod judgement;
mod note;
mod order;
mod pace;
mod private;
#[cfg(not(target_family = "wasm"))]
mod program;
mod remote;
mod resumable;
mod session;
mod shrink;
mod suite;
mod testing;
mod topics;
mod variant;
mod wording;

pub use apart::suite_for_groups;
pub use case::{Case, CaseKind};
pub use grade::grade;
pub use groups::{Group, groups, shown_mistakes};
pub use judgement::{Counterexample, Grade, Judgement};
pub use lockstep_diagnose::{Picture, Scene, WrongStep};
pub use lockstep_source::ChangedLine;
pub use note::{Note, Stage};
pub use order::leading;
pub use private::add_private_tests;
#[cfg(not(target_family = "wasm"))]
pub use program::{examine_program, grade_program};
pub use remote::RunOrder;
pub use resumable::{ResumableJudge, Step};
pub use session::{Options, examine};
pub use suite::{MAX_BOARDS, Suite, suite, written};
pub use topics::{all_topics, group_ids, topics};
pub use variant::examples;
pub use wording::line_words;
