//! `hardest`: searches for a long solution until the time is up or the user interrupts.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use lockstep_judge::official_input;
use lockstep_make::{Proof, Template, hardest_of, prove};
use lockstep_puzzle::{Kit, Puzzle};

use crate::{
    failure::{Result, exit, print},
    interrupt,
    message::{Error, Note},
    progress::Progress,
    stderr,
    template::{self, Add},
    values, wording,
};

const DEFAULT_TIME: Duration = Duration::from_mins(1);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A board whose cells stay, and which may lack pieces [default: any official board]
    template: Option<PathBuf>,
    /// What may go on the template's floor, such as R=1-2. Give it once for each kind
    #[arg(long, value_name = "CELL=N-M", value_parser = template::add, requires = "template")]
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

pub(crate) fn run<P: Puzzle>(args: &Args, kit: &Kit<P::Cell>) -> Result {
    let template = if let Some(path) = &args.template {
        template::read::<P>(path, &args.add)?
    } else {
        let largest = *P::OFFICIAL.sides.end();
        let size = values::official_size::<P>(args.size.unwrap_or((largest, largest)))?;
        Template::official::<P>(size).map_err(|_| Error::NothingSolvable)?
    };
    let (interrupted, progress, start) = (interrupt::catch()?, Progress::new(), Instant::now());
    let tell = |note: Note, is_over: bool| {
        progress.show(wording::note::<P>(&note));
        if is_over { ControlFlow::Break(()) } else { interrupt::go_on(&interrupted) }
    };
    let (best, proof) = if args.prove {
        let record = AtomicUsize::new(0);
        let proof = prove::<P>(&template, kit, &|done, best| {
            let best = record.fetch_max(best, Relaxed).max(best);
            tell(
                Note::Proving { done, best },
                args.seconds.is_some_and(|time| start.elapsed() > time),
            )
        });
        let Proof { best, layouts, halt, .. } = proof.map_err(Error::TooManyToProve)?;
        (best, Some(halt.map_or(Ok(layouts), Err)))
    } else {
        let (seed, time) =
            (values::seed_or_fresh::<P>(args.seed), args.seconds.unwrap_or(DEFAULT_TIME));
        let watch = |best| tell(Note::Hunting { elapsed: start.elapsed(), time, best }, false);
        (hardest_of::<P>(&template, kit, seed, time, &watch), None)
    };
    progress.clear();
    if let Some((length, board)) = &best {
        let boards = std::slice::from_ref(board);
        print(&if args.template.is_some() {
            board.to_string()
        } else {
            official_input::<P>(boards)
        })?;
        stderr::note::<P>(&Note::Hardest(*length));
    }
    match (best, proof) {
        (_, Some(Err(halt))) => return Err(Error::NotProven(halt).into()),
        (None, Some(Ok(_))) => return Err(Error::ProvenUnsolvable.into()),
        (None, None) => return Err(Error::NothingSolvable.into()),
        (Some(_), Some(Ok(layouts))) => stderr::note::<P>(&Note::Proven(layouts)),
        (Some(_), None) => {}
    }
    Ok(exit::ANSWERED)
}
