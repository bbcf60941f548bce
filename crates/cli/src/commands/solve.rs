//! `solve`: streams boards in and answers out, on several threads once that pays.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use lockstep_batch::{Batch, LimitProbe};
use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    answers::{Answers, Format},
    failure::{Result, exit},
    input::Input,
    message::Note,
    progress::Progress,
    stderr, threads,
    values::SearchArgs,
};

/// Input that is finished in this time is not worth starting threads for.
const ALONE_FOR: Duration = Duration::from_millis(3);

#[derive(clap::Args, Default)]
#[group(skip)]
pub(crate) struct Args {
    /// Files of boards; `-` is standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,
    /// Print every shortest solution, one a line, with no move limit but --max-moves
    #[arg(long, conflicts_with_all = ["threads", "stats"])]
    pub(super) all: bool,
    #[command(flatten)]
    pub(super) search: SearchArgs,
    /// Solve up to N boards at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print the states, memory and time used on standard error
    #[arg(long)]
    stats: bool,
}

impl Args {
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path).chain(self.files.is_empty().then(|| Path::new("-")))
    }
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let settings = args.search.resolve::<P>(problem)?;
    let (progress, start) = (Progress::new(), Instant::now());
    let (watch, threads) =
        (|case, stats| progress.watch::<P>(case, stats), || threads::available(args.threads));
    let mut batch = Batch::<P>::new(settings, &watch).threads(&threads, ALONE_FOR);
    let mut answers = Answers::<P>::new(args.format, settings, &progress);
    // JSON says when the limit was reached, and a user who set the limit knows of it.
    answers.probe =
        (args.format == Format::Judge && args.search.max_moves.is_none()).then(LimitProbe::default);

    let result = args.files().try_for_each(|path| {
        let mut input = Input::<P>::open(path)?;
        batch.solve(&mut input, &mut answers)?;
        input.finish()
    });
    if let Some(beyond) = answers.probe.as_ref().and_then(LimitProbe::found) {
        stderr::note::<P>(&Note::BeyondTheLimit(beyond));
    }
    if args.stats {
        let Answers { boards, totals: stats, .. } = answers;
        stderr::note::<P>(&Note::Totals { boards, stats, time: start.elapsed() });
    }
    result.map(|()| exit::ANSWERED)
}
