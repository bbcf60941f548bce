//! `gather`: a short path to merge any number of pieces. Only a [`Swarming`] puzzle has it.

use std::{num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{Args as _, FromArgMatches};
use lockstep_puzzle::{Problem, Swarming};
use lockstep_service::{DEFAULT_SECONDS, GatherRequest, gather};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    files, input,
    locale::of_errors,
    stderr,
    stdout::{AnswerFormat, json_line, print},
    threads, usage, values,
};

/// A command that only some puzzles have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extra {
    pub(crate) command: fn() -> clap::Command,
    pub(crate) run: fn(&clap::ArgMatches, Problem) -> Result,
}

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
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = DEFAULT_SECONDS.to_string())]
    seconds: Duration,
    /// Where to start. The result also depends on the machine's speed
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: AnswerFormat,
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
                &Args::from_arg_matches(matches).map_err(|error| usage::failure(&error))?,
                problem,
            )
        },
    }
}

fn run<P: Swarming>(args: &Args, problem: Problem) -> Result {
    args.svg.as_deref().map(files::check_picture).transpose()?;
    let mut request = GatherRequest::default();
    (request.problem, request.fill, request.seed) = (Some(problem.number), args.fill, args.seed);
    request.floor = args.floor.as_ref().map(|digit| (digit == "1").into());
    (request.seconds, request.pictures) = (Some(args.seconds.as_secs_f64()), args.svg.iter().len());
    let (threads, mut code) = (|| threads::available(args.threads), exit::ANSWERED);
    let mut context = context::interruptible::<P>(args.memory);
    context.threads = &threads;
    gather::<P, _>(&request, input::open(&args.file)?, &context, None, |gathered| {
        if gathered.answer.is_none() {
            code = exit::UNDECIDED;
        }
        if args.format == AnswerFormat::Json {
            print(&json_line(&gathered.summary))?;
        } else {
            print(&gathered.answer.ok_or_else(|| no_path(gathered.summary.case))?)?;
            stderr::line(gathered.finding.get(context.layout.locale));
        }
        let picture = args.svg.as_ref().zip(gathered.picture);
        picture.map_or(Ok(()), |(path, picture)| files::write_picture(path, &picture))
    })?;
    Ok(code)
}

fn no_path(case: usize) -> Failure {
    let message = say!(
        of_errors(),
        "found no path to gather board {case}, and no proof that there is none",
        case
    );
    Failure::new(message, say!(of_errors(), "try more --seconds or --memory"))
        .with_code(exit::UNDECIDED)
}
