//! A game of any [`Puzzle`](lockstep_puzzle::Puzzle) in progress, and what can be said about it.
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

/// The former name of [`PlaySession`].
#[deprecated = "renamed to `PlaySession`"]
pub type Table<'a, P> = PlaySession<'a, P>;

/// The former name of [`PackSession`].
#[deprecated = "renamed to `PackSession`"]
pub type Tour<'a, P> = PackSession<'a, P>;
