//! Makes and studies the boards of any puzzle. Start at [`generate()`]
//! for official boards, at [`design()`] for a pack of levels, and at [`analyze()`] for the facts of one.

mod analyze;
mod anneal;
mod boards;
mod design;
mod generate;
#[cfg(not(target_family = "wasm"))]
mod hardest;
mod literal;
mod oracle;
mod paths;
#[cfg(not(target_family = "wasm"))]
mod prove;
mod random;
mod spare;
mod start;
mod symmetry;
mod template;
mod vary;
mod wording;

pub use analyze::{Analysis, Hardest, analyze, difficulty};
pub use boards::{mutate, random_board};
pub use design::design;
pub use generate::{Goal, MAX_WORK, generate};
#[cfg(not(target_family = "wasm"))]
pub use hardest::hardest;
pub use paths::ShortestPaths;
#[cfg(not(target_family = "wasm"))]
pub use prove::{MAX_PROOF_FLOOR, Proof, prove};
pub use random::Random;
pub use symmetry::turned;
pub use template::{Supply, Template, TemplateError};
pub use vary::vary;
pub use wording::{DesignSummary, pack_text};
