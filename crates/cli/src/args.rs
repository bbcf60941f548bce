//! The command line. Each command's own flags are in its module.

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand, builder::PossibleValuesParser,
    parser::ValueSource,
};
use lockstep_bfs::Limits;
use lockstep_grid::Order;
use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    commands::{check, export, generate, hardest, judge, play, show, solve, validate},
    failure::{Failure, Result, exit},
    values,
};

#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    /// The problem whose move limit and output format to use
    #[arg(long, global = true, value_name = "NUMBER")]
    problem: Option<String>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the answer for each board (the default)
    Solve(solve::Args),
    /// Replay the shortest solution, or your own moves, step by step
    Show(show::Args),
    /// Play a board with the arrow keys
    Play(play::Args),
    /// Judge a program, and show the smallest board it gets wrong
    Judge(judge::Args),
    /// Check an output, for testlib, oj or Kattis
    Check(check::Args),
    /// Check that an input is exactly in the official format
    Validate(validate::Args),
    /// Print a random official input
    Gen(generate::Args),
    /// Search for the board with the longest shortest solution
    Hardest(hardest::Args),
    /// Write the judge's test suite to a folder
    Export(export::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

// The flags of every command that searches a user's board. Clap would print a doc comment.
#[derive(Args, Default)]
pub(crate) struct SearchArgs {
    /// Of equally short solutions, take the first in this order of the four move letters
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    /// Allow at most N moves, in place of the problem's limit
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// Let the search use this much memory, across all threads [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory: Option<usize>,
}

/// [`SearchArgs`], resolved for one puzzle and problem.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) problem: Problem,
    pub(crate) order: Order,
    pub(crate) memory: usize,
}

impl SearchArgs {
    pub(crate) fn resolve<P: Puzzle>(&self, problem: Problem) -> Result<Settings> {
        Ok(Settings {
            problem: problem.with_limit(self.max_moves.or(problem.max_moves)),
            order: values::order(P::ALPHABET, self.order.as_deref())?,
            memory: self.memory.unwrap_or(Limits::DEFAULT_MEMORY),
        })
    }
}

pub(crate) fn interface<P: Puzzle>(
    name: &'static str,
    about: &'static str,
    example: &'static str,
) -> clap::Command {
    let numbers = || P::PROBLEMS.iter().map(|problem| problem.number.to_string());
    Cli::command().name(name).bin_name(name).about(about).after_help(example).mut_arg(
        "problem",
        |flag| {
            let flag = flag
                .value_parser(PossibleValuesParser::new(numbers()))
                .default_values(numbers().take(1));
            flag.hide(P::PROBLEMS.len() == 1)
        },
    )
}

pub(crate) fn parse<P: Puzzle>(
    interface: impl Fn() -> clap::Command,
) -> Result<(Command, Problem)> {
    // Building the parser takes longer than solving a board, and a submission needs none.
    if std::env::args_os().len() == 1 {
        return Ok((Command::Solve(solve::Args::default()), P::PROBLEMS[0]));
    }
    let matches = interface().try_get_matches().map_err(|error| {
        // A judging system would take the usual code for a fault in the contestant's output.
        let is_check = interface()
            .ignore_errors(true)
            .try_get_matches()
            .is_ok_and(|so_far| so_far.subcommand_name() == Some("check"));
        if is_check && error.use_stderr() {
            usage(&error).with_code(check::FAIL)
        } else {
            usage(&error)
        }
    })?;
    if let Some((command, _)) = matches.subcommand() {
        let is_given =
            |id: &&clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if matches.ids().filter(is_given).any(|id| id != "problem") {
            let what = format!("`{command}` comes after arguments that are not its own");
            return Err(Failure::new(what, "put the command first"));
        }
    }
    let cli = Cli::from_arg_matches(&matches).map_err(|error| usage(&error))?;
    let problem =
        P::PROBLEMS.iter().find(|problem| cli.problem == Some(problem.number.to_string()));
    Ok((cli.command.unwrap_or(Command::Solve(cli.solve)), *problem.unwrap_or(&P::PROBLEMS[0])))
}

/// Also how `--help` and `--version` end.
fn usage(error: &clap::Error) -> Failure {
    _ = error.print();
    Failure::silent(if error.use_stderr() { exit::BAD_INPUT } else { exit::ANSWERED })
}
