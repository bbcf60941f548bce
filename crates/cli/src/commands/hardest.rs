//! `hardest`: searches for a long solution until the time is up or the user interrupts.

use std::{path::PathBuf, time::Duration};

use lockstep_puzzle::AnyPuzzle;
use lockstep_service::{Add, HardestRequest, hardest};

use crate::{
    context,
    failure::{Result, exit},
    input,
    stdout::print,
    values,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A board whose cells stay, and which may lack pieces [default: any official board]
    template: Option<PathBuf>,
    /// What may go on the template's floor, such as R=1-2. Give it once for each kind
    #[arg(long, value_name = "CELL=N-M", value_parser = values::add, requires = "template")]
    add: Vec<Add>,
    /// Rows and columns, such as 8x10 [default: the largest official size]
    #[arg(long, value_name = "RxC", value_parser = values::size, conflicts_with = "template")]
    size: Option<(usize, usize)>,
    /// How long to search. Ctrl-C ends it early, with the best board so far [default: 60, or as
    /// long as a proof takes]
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<Duration>,
    /// Where to start. The result also depends on the machine's speed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Try every board, up to symmetry, so that none can be harder
    #[arg(long)]
    prove: bool,
}

pub(crate) fn run(args: &Args, puzzle: AnyPuzzle) -> Result {
    let context = context::interruptible(puzzle, None);
    let request = HardestRequest {
        add: args.add.clone(),
        size: args.size,
        time: args.seconds,
        seed: args.seed,
        proves: args.prove,
    };
    let template = args.template.as_deref().map(input::open).transpose()?;
    hardest(puzzle, &request, template, &context, |found| print(&found.board))?;
    Ok(exit::ANSWERED)
}
