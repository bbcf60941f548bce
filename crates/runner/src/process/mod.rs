//! Building and running.

mod error;
mod execution;
mod folder;
mod locate;
mod program;
mod runner;
mod sandbox;
mod source;
mod supervisor;
mod toolchain;
mod tools;
mod tree;
mod variants;
mod warm;
mod watch;
mod wording;

pub use error::Error;
pub use execution::Execution;
pub use program::Program;
pub use runner::Runner;
pub use sandbox::Sandbox;
pub use source::{Habit, decode};
pub use supervisor::serve_as_supervisor;
pub use variants::Variants;
pub use warm::WarmRun;
pub use watch::End;
