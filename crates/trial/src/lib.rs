//! One run of a program on one input, and its verdict.
//!
//! - [`validate`] reads an input strictly.
//! - An [`AnswerKey`] holds the right answers to an input, and checks an output.
//! - A [`TestRunner`] runs a [`Contestant`] and checks it, which gives a [`Trial`].

mod budget;
mod claim;
mod contestant;
mod host;
mod key;
#[cfg(not(target_family = "wasm"))]
mod program;
mod reason;
mod runner;
mod tolerance;
mod trial;
mod validate;
mod verdict;

pub use budget::Budget;
pub use claim::Claim;
pub use contestant::{Contestant, Ending, Run};
pub use host::{Host, finish, when_ready, workers};
pub use key::{AnswerKey, Fault, Unsolved};
pub use reason::Reason;
pub use runner::TestRunner;
pub use tolerance::{AnswerPlace, Tolerance};
pub use trial::{Failure, Trial};
pub use validate::validate;
pub use verdict::Verdict;
