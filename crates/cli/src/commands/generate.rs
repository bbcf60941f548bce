//! `gen`: prints a random official input.

use std::num::{NonZeroU32, NonZeroUsize};

use lockstep_judge::{Goal, generate, official_input};
use lockstep_puzzle::Puzzle;

use crate::{
    failure::{Failure, Result, exit, print},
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

pub(crate) fn run<P: Puzzle>(args: &Args) -> Result {
    let size = args.size.map(values::official_size::<P>).transpose()?;
    let goal = match args.moves {
        Some(moves) => Goal::Moves(moves),
        None if args.impossible => Goal::Impossible,
        None => Goal::Any,
    };
    let boards: Vec<_> = generate::<P>(values::seed_or_fresh(args.seed), size, goal)
        .take(args.cases.get())
        .collect();
    if boards.len() < args.cases.get() {
        let wanted = args
            .moves
            .map(|moves| format!(" that needs exactly {}", P::count(moves.get() as usize)));
        let what = format!("gave up: found no board{}", wanted.unwrap_or_default());
        return Err(Failure::new(
            what,
            if args.moves.is_some() {
                "try a larger --size, fewer --moves or another seed"
            } else {
                "try a larger --size"
            },
        )
        .with_code(exit::FOUND_WANTING));
    }
    print(&official_input::<P>(&boards)).map(|()| exit::ANSWERED)
}
