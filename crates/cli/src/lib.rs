//! Lockstep's commands, for any puzzle. A binary is one call to [`run`].
//!
//! This crate has the arguments, the files, the terminal and the exit codes. All else is a call of
//! `lockstep_service`.

mod advice;
mod args;
mod commands;
mod context;
mod failure;
mod files;
mod input;
mod interrupt;
mod locale;
mod problem;
mod progress;
mod protocol;
mod stderr;
mod stdout;
mod terminal;
mod threads;
mod usage;
mod values;

use std::process::ExitCode;

use lockstep_puzzle::{AnyPuzzle, Puzzle};

/// One binary.
#[derive(Clone, Copy)]
struct App {
    puzzle: AnyPuzzle,
    name: &'static str,
    about: &'static str,
    example: &'static str,
}

/// Runs the command in this process's arguments on puzzle `P`.
///
/// `name` is the binary's name. `about` opens its `--help`, and `example` closes it.
pub fn run<P: Puzzle>(name: &'static str, about: &'static str, example: &'static str) -> ExitCode {
    App { puzzle: AnyPuzzle::of::<P>(), name, about, example }.run()
}

impl App {
    fn run(self) -> ExitCode {
        if let Some(code) = lockstep_runner::serve_as_supervisor() {
            return code;
        }
        lockstep_korean::install();
        let result =
            args::parse(self).and_then(|(command, problem)| commands::run(self, command, &problem));
        progress::clear();
        ExitCode::from(result.unwrap_or_else(|failure| {
            stderr::failure(self, &failure);
            failure.code
        }))
    }
}
