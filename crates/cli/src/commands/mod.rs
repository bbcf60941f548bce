//! One module for each command.

mod analyze;
mod check;
mod design;
mod export;
pub(crate) mod gather;
mod generate;
mod grade;
mod hardest;
mod judge;
mod play;
mod sheet;
mod show;
pub(crate) mod solve;
mod statement;
mod validate;

use lockstep_puzzle::{Course, Kit, Problem, Puzzle};

use crate::{
    failure::{Result, exit},
    stdout::print,
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the answer for each board (the default)
    Solve(solve::Args),
    /// Replay the shortest solution, or your own moves, step by step
    Show(show::Args),
    /// Play a board or a pack of levels with the arrow keys
    Play(play::Args),
    /// Print the problem: its rules, input, output, limits and samples
    Statement,
    /// Judge a source file or a program, and show a small board it gets wrong
    Judge(judge::Args),
    /// Score every source file or every student of a class, in a sandbox
    Grade(grade::Args),
    /// Check an output, for testlib, oj or Kattis
    Check(check::Args),
    /// Check that an input is exactly in the official format
    Validate(validate::Args),
    /// Print a random official input
    Gen(generate::Args),
    /// Count the solutions, dead ends and spare cells of each board
    Analyze(analyze::Args),
    /// Make a pack of levels from a template
    Design(design::Args),
    /// Write a pack as a page to print, with an answer key
    Sheet(sheet::Args),
    /// Search for the board with the longest shortest solution
    Hardest(hardest::Args),
    /// Write the judge's tests, or a whole problem, for another judge
    Export(export::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

pub(crate) fn run<P: Puzzle>(
    command: Command,
    problem: Problem,
    kit: &Kit<P::Cell>,
    course: Option<&Course>,
    interface: impl Fn() -> clap::Command,
) -> Result {
    match command {
        Command::Solve(args) => solve::run::<P>(&args, problem),
        Command::Show(args) => show::run::<P>(&args, problem),
        Command::Play(args) => play::run::<P>(&args, problem, kit),
        Command::Statement => statement::run::<P>(problem, course),
        Command::Judge(args) => judge::run::<P>(&args, problem),
        Command::Grade(args) => grade::run::<P>(&args, problem, course),
        Command::Check(args) => check::run::<P>(&args, problem),
        Command::Validate(args) => validate::run::<P>(&args, problem),
        Command::Gen(args) => generate::run::<P>(&args, problem),
        Command::Analyze(args) => analyze::run::<P>(&args, problem, kit),
        Command::Design(args) => design::run::<P>(&args),
        Command::Sheet(args) => sheet::run::<P>(&args, problem, kit),
        Command::Hardest(args) => hardest::run::<P>(&args, kit),
        Command::Export(args) => export::run::<P>(&args, problem, course),
        Command::Completions { shell } => completions(shell, interface()),
    }
}

fn completions(shell: clap_complete::Shell, mut interface: clap::Command) -> Result {
    // `generate` panics on a closed pipe, so it writes to memory.
    let (name, mut script) = (interface.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut interface, name, &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| exit::ANSWERED)
}
