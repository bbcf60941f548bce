//! Makes and studies the boards of any [`Puzzle`](lockstep_puzzle::Puzzle). Start at [`generate()`]
//! for official boards, at [`design()`] for a pack of levels, and at [`analyze()`] for the facts of one.

mod adversary;
mod analyze;
mod anneal;
mod boards;
mod design;
mod generate;
#[cfg(feature = "threads")]
mod hardest;
mod literal;
mod oracle;
mod paths;
#[cfg(feature = "threads")]
mod prove;
mod random;
mod spare;
mod start;
mod symmetry;
mod template;
mod vary;
mod wording;

pub use adversary::costliest;
pub use analyze::{Analysis, Hardest, analyze};
pub use boards::{mutate, mutate_in, random_board, random_board_in};
pub use design::{design, design_showing};
pub use generate::{Goal, generate, generate_in};
#[cfg(feature = "threads")]
pub use hardest::{hardest, hardest_of};
pub use paths::ShortestPaths;
#[cfg(feature = "threads")]
pub use prove::{MAX_PROOF_FLOOR, Proof, prove};
pub use random::Random;
pub use symmetry::turned;
pub use template::{Supply, Template, TemplateError};
pub use vary::{vary, vary_in};
pub use wording::{DesignSummary, pack_text};

/// The boards of puzzle `P`.
type Board<P> = lockstep_grid::Board<<P as lockstep_puzzle::Puzzle>::Cell>;

/// The former name of [`ShortestPaths`].
#[deprecated = "renamed to `ShortestPaths`"]
pub type Ways = ShortestPaths;

/// The former name of [`DesignSummary`].
#[deprecated = "renamed to `DesignSummary`"]
pub type Yield = DesignSummary;
