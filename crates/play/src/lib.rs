//! A game of any puzzle in progress, and what can be said about it.
//!
//! Start at [`PlaySession`], or [`PackSession`] for a pack: actions go in, and typed messages come out. It touches no terminal.

mod pack;
mod remark;
mod session;
mod wording;

pub use pack::{PackSession, Place, is_pack};
pub use remark::{Best, Finding, News, Review, Score, Standing};
pub use session::{Action, PlaySession};
pub use wording::searching;
