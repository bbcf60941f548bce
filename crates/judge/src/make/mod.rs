//! Makes official boards: at random, or by local search for the length of their solution.

mod boards;
mod climb;
mod generate;
mod hardest;
mod random;

pub(crate) use boards::{mutate, random_board};
pub use generate::{Goal, generate};
pub use hardest::hardest;
pub(crate) use random::Random;
