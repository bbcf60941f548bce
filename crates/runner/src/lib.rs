//! Compiles, runs, measures and stops other people's programs. It knows no puzzle.
//!
//! Start at [`Runner`], which makes a [`Program`] of a command or of a source file. Give it a
//! [`Sandbox`] for programs that you do not trust.

#![cfg_attr(target_family = "wasm", expect(dead_code, reason = "nothing is run"))]

mod companion;
mod habit;
mod language;
mod limits;
mod trace;

pub use companion::Companion;
pub use habit::Habit;
pub use language::{LANGUAGES, Language};
pub use limits::Limits;
pub use trace::{FaultyLine, LineFault, faulty_lines};

#[cfg(not(target_family = "wasm"))]
mod process;
#[cfg(not(target_family = "wasm"))]
pub use process::{
    BuiltVersions, End, Error, Execution, Program, Runner, Sandbox, WarmRun, serve_as_supervisor,
};
