//! `gather`: a short path to merge any number of pieces. Only a [`Swarming`] puzzle has it.

use std::{
    cell::Cell,
    num::NonZeroUsize,
    path::PathBuf,
    sync::{LazyLock, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use clap::{Args as _, FromArgMatches};
use lockstep_gather::{Gathering, Options, Swarm, gather};
use lockstep_grid::{Grid, Reader, read_matrix};
use lockstep_puzzle::{Problem, Swarming};
use lockstep_render::swarm_svg;

use crate::{
    answers::Format,
    bytes::Bytes,
    commands::Extra,
    failure::{Failure, Result, exit, print},
    files, interrupt, json, locale,
    message::{Error, Note},
    progress::Progress,
    stderr, threads, values,
};

const SHOW_EVERY: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[group(skip)]
struct Args {
    /// A file of boards; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Put a piece on every cell of the floor
    #[arg(long)]
    fill: bool,
    /// Read a matrix of 0 and 1 in which this is the floor, and fill it
    #[arg(long, value_name = "0|1", value_parser = ["0", "1"], hide_possible_values = true)]
    floor: Option<String>,
    /// How long to improve each answer. Ctrl-C ends it early, with the best so far
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "10")]
    seconds: Duration,
    /// Where to start. The result also depends on the machine's speed
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write an animated picture of the first board
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// Let the search use this much memory, across all threads [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory: Option<usize>,
    /// Search on up to N threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub(crate) fn extra<P: Swarming>() -> Extra {
    Extra {
        command: || {
            let about = "Merge any number of pieces, by a short path that may not be the shortest";
            clap::Command::new("gather").about(about).defer(Args::augment_args)
        },
        run: |matches, problem| {
            run::<P>(
                &Args::from_arg_matches(matches).map_err(|error| crate::args::usage(&error))?,
                problem,
            )
        },
    }
}

fn run<P: Swarming>(args: &Args, problem: Problem) -> Result {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    args.svg.as_deref().map(files::check_picture).transpose()?;
    let swarms = read::<P>(args)?;
    let mut options = Options::new(args.seconds, || START.elapsed());
    (options.seed, options.threads) = (args.seed, threads::available(args.threads));
    options.memory = args.memory.unwrap_or(options.memory);

    let (interrupted, progress, mut code) = (interrupt::catch()?, Progress::new(), exit::ANSWERED);
    for (case, swarm) in (1..).zip(&swarms) {
        if interrupted.load(Relaxed) {
            return Err(Failure::silent(exit::INTERRUPTED));
        }
        let (locale, shown_at) = (locale::of_errors(), Cell::new(Duration::ZERO));
        let gathering = gather(swarm, options, &|so_far| {
            if so_far.elapsed > shown_at.get() + SHOW_EVERY {
                shown_at.set(so_far.elapsed);
                progress.show(so_far.words::<P>(locale));
            }
            interrupt::go_on(&interrupted)
        });
        progress.clear();
        let (pieces, mut text) = (swarm.members().len(), String::new());
        let moves =
            if let Gathering::Found { moves, .. } = &gathering { Some(&moves[..]) } else { None };
        match (args.format, &gathering) {
            (Format::Json, _) => text = json::gathering::<P>(case, pieces, &gathering),
            (Format::Judge, Gathering::Unknown) => return Err(Error::NoPathFound(case).into()),
            (Format::Judge, _) => problem.write(&mut text, P::ALPHABET, moves),
        }
        print(&text)?;
        if args.format == Format::Judge {
            stderr::say(&gathering.words::<P>(locale, pieces));
        }
        if gathering == Gathering::Unknown {
            code = exit::UNDECIDED;
        }
        if let Some(path) = args.svg.as_deref().filter(|_| case == 1) {
            files::write_picture(
                path,
                &swarm_svg(locale::of_files(), swarm, moves.unwrap_or_default()),
            )?;
        }
    }
    Ok(code)
}

fn read<P: Swarming>(args: &Args) -> Result<Vec<Swarm<P>>> {
    let mut source = Bytes::open::<P>(&args.file)?;
    let bytes = source.read_whole()?;
    let in_file = |error| Error::InFile(source.name.clone(), Box::new(error));
    if let Some(floor) = &args.floor {
        let swarm = Swarm::of_matrix(&read_matrix(&bytes).map_err(in_file)?, floor == "1");
        let swarm = swarm.map_err(|why| Error::NoSwarm { case: 1, why, is_filled: true })?;
        if swarm.crosses_an_edge() {
            stderr::note::<P>(&Note::MatrixWraps);
        }
        return Ok(vec![swarm]);
    }
    let mut reader = Reader::of_template();
    if let Err(error) = reader.feed(&bytes).and_then(|()| reader.finish()) {
        return Err(
            if read_matrix(&bytes).is_ok() { Error::NeedsFloor } else { in_file(error) }.into()
        );
    }
    reader.warnings().iter().for_each(|warning| stderr::warn(&source.name, warning));
    let swarm = |(case, grid): (usize, Grid<P::Cell>)| {
        Ok(Swarm::new(grid, args.fill).map_err(|why| Error::NoSwarm {
            case,
            why,
            is_filled: args.fill,
        })?)
    };
    (1..).zip(reader.take_grids()).map(swarm).collect()
}
