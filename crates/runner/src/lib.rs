//! Compiles, runs, measures and stops other people's programs. It knows no puzzle.
//!
//! Start at [`Runner`], which makes a [`Program`] of a command or of a source file. Give it a
//! [`Sandbox`] for programs that you do not trust.

#![cfg_attr(not(feature = "processes"), expect(dead_code, reason = "nothing is run"))]

#[doc(hidden)]
pub mod bundle;
mod companion;
mod language;
mod limits;
mod trace;

pub use companion::Companion;
pub use language::{LANGUAGES, Language};
pub use limits::Limits;
pub use trace::{FaultyLine, LineFault, faulty_lines};

#[cfg(feature = "processes")]
mod process;
#[cfg(feature = "processes")]
pub use process::{
    End, Error, Execution, Habit, Program, Runner, Sandbox, Variants, WarmRun, decode,
    serve_as_supervisor,
};

/// The former name of [`serve_as_supervisor`].
#[cfg(feature = "processes")]
#[deprecated = "renamed to `serve_as_supervisor`"]
pub fn serve_as_keeper() -> Option<std::process::ExitCode> {
    serve_as_supervisor()
}
