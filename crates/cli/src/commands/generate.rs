//! `gen`: prints a random official input.

use std::num::{NonZeroU32, NonZeroUsize};

use lockstep_make::Goal;
use lockstep_puzzle::AnyProblem;
use lockstep_service::{GenerateRequest, generate};

use crate::{
    context,
    failure::{Result, exit},
    stdout::print,
    values,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The same seed gives the same bytes. Without one, a fresh seed is printed on standard error
    seed: Option<u64>,
    /// Rows and columns, such as 8x10
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Option<(usize, usize)>,
    /// Search for a board whose shortest solution has exactly N moves
    #[arg(long, value_name = "N", conflicts_with = "impossible")]
    moves: Option<NonZeroU32>,
    /// Search for a board with no solution of any length
    #[arg(long)]
    impossible: bool,
    /// Print T boards, after their count
    #[arg(long, value_name = "T", default_value = "1")]
    cases: NonZeroUsize,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let goal = match args.moves {
        Some(moves) => Goal::Moves(moves),
        None if args.impossible => Goal::Impossible,
        None => Goal::Any,
    };
    let request =
        GenerateRequest { seed: args.seed, size: args.size, goal, boards: args.cases.get() };
    generate(problem, &request, &context::plain(problem.puzzle(), None), print)?;
    Ok(exit::ANSWERED)
}
