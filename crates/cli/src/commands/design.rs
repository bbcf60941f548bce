//! `design`: prints a pack of levels made from a template.

use std::{num::NonZeroUsize, path::PathBuf};

use lockstep_puzzle::AnyPuzzle;
use lockstep_service::{Add, DEFAULT_LEVELS, DesignRequest, Sort, design};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    input, locale, stderr,
    stdout::print,
    values,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A board whose cells stay, and which may lack pieces; `-` is standard input
    template: PathBuf,
    /// What may go on its floor, such as R=1-2. Give it once for each kind
    #[arg(long, value_name = "CELL=N-M", value_parser = values::add)]
    add: Vec<Add>,
    /// The lengths of the shortest solutions, such as 3-40 or 12 [default: 1 to the longest found]
    #[arg(long, value_name = "N-M", value_parser = values::lengths)]
    moves: Option<(usize, usize)>,
    /// Make no level longer than this
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    max_moves: Option<NonZeroUsize>,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value = DEFAULT_LEVELS.to_string())]
    levels: NonZeroUsize,
    /// Put the levels in rising order of this
    #[arg(long, value_name = "length|difficulty", value_parser = ["length", "difficulty"], default_value = "length", hide_possible_values = true)]
    sort: String,
    /// The same seed gives the same pack everywhere [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: &Args, puzzle: AnyPuzzle) -> Result {
    let context = context::interruptible(puzzle, None);
    let request = DesignRequest {
        add: args.add.clone(),
        moves: args.moves,
        max_moves: args.max_moves.map(usize::from),
        levels: Some(args.levels.get()),
        sort: if args.sort == "difficulty" { Sort::Difficulty } else { Sort::Length },
        seed: args.seed,
    };
    let pack = design(puzzle, &request, input::open(&args.template)?, &context, None)?;
    let summary = pack.summary.get(context.style.locale);
    print(&pack.text)?;
    if !pack.is_whole {
        let help =
            say!(locale::of_errors(), "widen --moves or --add, or use a template with more floor");
        return Err(Failure::new(summary.clone(), help).with_code(exit::FOUND_WANTING));
    }
    stderr::line(summary);
    Ok(exit::ANSWERED)
}
