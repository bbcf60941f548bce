//! A puzzle as a value. The tools take these types, so they are compiled once for every puzzle.
//!
//! Each name that starts with `Any` is its typed namesake with the puzzle's type taken out. Only
//! `adapter` knows that type, and converts on the way to the puzzle's own code.

mod adapter;
mod board;
mod format;
mod mistake;
mod problem;
mod puzzle;

pub use board::{AnyBoard, AnySolver, Level};
pub use format::{Area, InputFormat};
pub use mistake::{AnyFlaw, AnyMistake, RuleId};
pub use problem::{AnyProblem, Variant};
pub use puzzle::AnyPuzzle;
