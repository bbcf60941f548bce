//! One module for each command.

pub(crate) mod check;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod hardest;
pub(crate) mod judge;
pub(crate) mod play;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod validate;

use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    args::Command,
    failure::{Result, exit, print},
};

pub(crate) fn run<P: Puzzle>(
    command: Command,
    problem: Problem,
    interface: impl Fn() -> clap::Command,
) -> Result {
    match command {
        Command::Solve(args) => solve::run::<P>(&args, problem),
        Command::Show(args) => show::run::<P>(&args, problem),
        Command::Play(args) => play::run::<P>(&args, problem),
        Command::Judge(args) => judge::run::<P>(&args, problem),
        Command::Check(args) => check::run::<P>(&args, problem),
        Command::Validate(args) => validate::run::<P>(&args),
        Command::Gen(args) => generate::run::<P>(&args),
        Command::Hardest(args) => hardest::run::<P>(&args),
        Command::Export(args) => export::run::<P>(&args, problem),
        Command::Completions { shell } => completions(shell, interface()),
    }
}

fn completions(shell: clap_complete::Shell, mut interface: clap::Command) -> Result {
    // `generate` panics on a closed pipe, so it writes to memory.
    let (name, mut script) = (interface.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut interface, name, &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| exit::ANSWERED)
}
