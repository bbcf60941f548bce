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

use lockstep_puzzle::AnyProblem;

use crate::{
    App, args,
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
    // Only some puzzles have this, so it is added to the parser apart.
    #[command(skip)]
    Gather(gather::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

pub(crate) fn run(app: App, command: Command, problem: &AnyProblem) -> Result {
    let puzzle = app.puzzle;
    match command {
        Command::Solve(args) => solve::run(&args, problem),
        Command::Show(args) => show::run(&args, problem),
        Command::Play(args) => play::run(&args, problem),
        Command::Statement => statement::run(problem),
        Command::Judge(args) => judge::run(&args, problem),
        Command::Grade(args) => grade::run(&args, problem, app),
        Command::Check(args) => check::run(&args, problem),
        Command::Validate(args) => validate::run(&args, problem),
        Command::Gen(args) => generate::run(&args, problem),
        Command::Analyze(args) => analyze::run(&args, puzzle),
        Command::Design(args) => design::run(&args, puzzle),
        Command::Sheet(args) => sheet::run(&args, puzzle),
        Command::Hardest(args) => hardest::run(&args, puzzle),
        Command::Export(args) => export::run(&args, problem),
        Command::Gather(args) => gather::run(&args, problem),
        Command::Completions { shell } => completions(shell, args::interface(app)),
    }
}

fn completions(shell: clap_complete::Shell, mut interface: clap::Command) -> Result {
    // `generate` panics on a closed pipe, so it writes to memory.
    let name = interface.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut interface, name, &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| exit::ANSWERED)
}
