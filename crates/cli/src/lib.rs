//! Lockstep's commands, written once for every puzzle. A binary is one call to [`run`].

mod args;
mod commands;
mod failure;
mod files;
mod input;
mod interrupt;
mod message;
mod progress;
mod searcher;
mod terminal;
mod values;

use std::process::ExitCode;

use lockstep_puzzle::Puzzle;

/// Runs the command in this process's arguments on puzzle `P`.
///
/// `name` is the binary's name. `about` opens its `--help`, and `example` closes it.
pub fn run<P: Puzzle>(name: &'static str, about: &'static str, example: &'static str) -> ExitCode {
    let interface = || args::interface::<P>(name, about, example);
    let result = args::parse::<P>(interface)
        .and_then(|(command, problem)| commands::run::<P>(command, problem, interface));
    ExitCode::from(result.unwrap_or_else(failure::Failure::report))
}
