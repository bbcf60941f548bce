//! Says why a program is wrong, in two ways. Both start from its [`Outputs`] on small boards.
//!
//! [`watch`] follows the program's own search to its first wrong step.
//!
//! [`diagnose`] names its mistakes. A *mistake* is what a learner is told, such as "blue rolls over the
//! hole". It can be written in a few ways, and each is a *flaw*. A *suspect* is one flaw, in all directions
//! or only in some. A *model* is a textbook search that has up to three suspects.
//!
//! The smallest models that predict every output (`fit`) are put to the test on fresh boards, chosen
//! so that each suspect matters and so that the models disagree (`confirm`). Only what all survivors
//! share is named, and only if it agrees with the wrong step (`agreement`).

mod agreement;
mod belief;
mod catalogue;
mod confirm;
mod diagnosis;
mod features;
mod fit;
mod graph;
mod limit;
mod model;
mod observation;
mod outputs;
mod predict;
mod probe;
mod queue;
mod reading;
mod recursion;
mod rewrite;
mod seen;
mod style;
mod suspect;
mod watch;

use lockstep_puzzle::AnyBoard;

pub use diagnosis::{Diagnosis, diagnose};
pub use observation::{Feature, Observation};
pub use outputs::Outputs;
pub use probe::MistakeProbe;
pub use reading::Reading;
pub use rewrite::expects_a_count;
pub use watch::{
    Miss, Moment, Picture, Scene, StepFault, WATCHING_TIME, Watched, Way, WrongStep, is_watchable,
    watch,
};

/// The most cells inside the border of a small board.
const SMALL_CELLS: usize = 64;

/// Whether models are run on `board`. They are as slow as a learner's program.
pub fn is_small(board: &AnyBoard) -> bool {
    let inside = board.puzzle().inside(board);
    inside.rows.len() * inside.columns.len() <= SMALL_CELLS
}
