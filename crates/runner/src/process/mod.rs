//! Building and running.

mod commands;
mod error;
mod execution;
mod folder;
mod gauge;
mod launch;
mod locate;
mod meter;
mod program;
mod runner;
mod sandbox;
mod source;
mod supervisor;
mod toolchain;
mod tools;
mod tree;
mod versions;
mod warm;
mod watch;
mod wording;

pub use error::Error;
pub use execution::Execution;
pub use gauge::End;
pub use program::Program;
pub use runner::Runner;
pub use sandbox::Sandbox;
pub use supervisor::serve_as_supervisor;
pub use versions::BuiltVersions;
pub use warm::WarmRun;
