//! `design`: prints a pack of levels made from a template.

use std::{num::NonZeroUsize, ops::RangeInclusive, path::PathBuf};

use lockstep_make::{DesignSummary, design, pack_text};
use lockstep_puzzle::Puzzle;

use crate::{
    failure::{Result, exit, print},
    interrupt,
    message::{Error, Note},
    progress::Progress,
    stderr,
    template::{self, Add},
    values, wording,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A board whose cells stay, and which may lack pieces; `-` is standard input
    template: PathBuf,
    /// What may go on its floor, such as R=1-2. Give it once for each kind
    #[arg(long, value_name = "CELL=N-M", value_parser = template::add)]
    add: Vec<Add>,
    /// The lengths of the shortest solutions, such as 3-40 or 12 [default: 1 to the longest found]
    #[arg(long, value_name = "N-M", value_parser = values::lengths)]
    moves: Option<RangeInclusive<usize>>,
    /// Make no level longer than this
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    max_moves: Option<NonZeroUsize>,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value = "10")]
    levels: NonZeroUsize,
    /// The same seed gives the same pack everywhere [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run<P: Puzzle>(args: &Args) -> Result {
    let template = template::read::<P>(&args.template, &args.add)?;
    let lengths = args.moves.clone().unwrap_or(1..=args.max_moves.map_or(usize::MAX, usize::from));
    let (seed, wanted) = (values::seed_or_fresh::<P>(args.seed), args.levels.get());
    let (interrupted, progress) = (interrupt::catch()?, Progress::new());
    let levels = design::<P>(&template, lengths, wanted, seed, &|made| {
        progress.show(wording::note::<P>(&Note::Designing { made, wanted }));
        interrupt::go_on(&interrupted)
    });
    progress.clear();
    print(&pack_text(&levels))?;
    let pack = DesignSummary::of(&levels, wanted, args.moves.clone());
    if !pack.is_whole() {
        return Err(Error::TooFewLevels(pack).into());
    }
    stderr::note::<P>(&Note::Designed(pack));
    Ok(exit::ANSWERED)
}
