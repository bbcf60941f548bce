//! Judges other people's solutions to any [`Puzzle`](lockstep_puzzle::Puzzle), and makes boards.
//!
//! - [`validate`] and [`Key::check`] read official input and output strictly.
//! - [`generate`], [`hardest`] and [`suite`] make boards.
//! - [`judge`] runs a [`Contestant`] on a suite, shrinks its first failure and names the mistake.

mod check;
mod contestant;
mod diagnose;
mod key;
mod make;
mod official;
mod program;
mod session;
mod shrink;
mod suite;
mod trial;

pub use check::Fault;
pub use contestant::{Contestant, Ending, Run};
pub use key::{Key, Unsolved};
pub use make::{Goal, generate, hardest};
pub use official::{official_input, validate};
pub use program::Program;
pub use session::{Counterexample, judge};
pub use suite::{Case, suite};
pub use trial::Verdict;

/// The boards of puzzle `P`.
type Board<P> = lockstep_grid::Board<<P as lockstep_puzzle::Puzzle>::Cell>;
