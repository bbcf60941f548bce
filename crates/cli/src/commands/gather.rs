//! `gather`: a short path to merge any number of pieces, or to take them to a goal. Only a puzzle with swarms has it.

use std::{
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    time::Duration,
};

use clap::Args as _;
use lockstep_puzzle::AnyProblem;
use lockstep_service::{DEFAULT_SECONDS, GatherRequest, Gathered, gather, replay_swarm};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    files, input,
    locale::{of_errors, of_output},
    stderr,
    stdout::{AnswerFormat, json_line, print},
    threads, values,
};

#[derive(clap::Args)]
#[group(skip)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Args {
    /// A file of boards, a matrix or a PNG; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Put a piece on every cell of the floor
    #[arg(long)]
    fill: bool,
    /// Read a matrix or a PNG in which this is the floor, and fill it
    #[arg(long, value_name = "0|1|dark|light", value_parser = ["0", "1", "dark", "light"], hide_possible_values = true)]
    floor: Option<String>,
    /// Put N pieces on random cells of the floor, chosen by --seed, in place of any others
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Put no piece on a cell that is cut off from the goal, or from the most pieces
    #[arg(long)]
    omit_cut_off: bool,
    /// Take the pieces to this cell, counted from 1
    #[arg(long, value_name = "ROW,COLUMN", value_parser = values::place)]
    goal: Option<(usize, usize)>,
    /// End once every piece is within N moves of the goal
    #[arg(long, value_name = "N", default_value_t)]
    radius: u32,
    /// Move in eight directions, written as on a keypad, where 8 is up
    #[arg(long)]
    diagonal: bool,
    /// Make the edges walls
    #[arg(long)]
    no_wrap: bool,
    /// Replay these moves, and say how many pieces arrive and when
    #[arg(long, value_name = "TEXT")]
    moves: Option<String>,
    /// Do this much work, on one thread, in place of --seconds. A seed then gives one answer on any machine
    #[arg(long, value_name = "N")]
    effort: Option<NonZeroU32>,
    /// How long to improve each answer. Ctrl-C ends it early, with the best so far
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = DEFAULT_SECONDS.to_string())]
    seconds: Duration,
    /// Where to start. With no --effort, the result also depends on the machine's speed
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

pub(crate) fn command() -> clap::Command {
    let about = "Merge any number of pieces, or take them to a goal, by a short path that may not be the shortest";
    clap::Command::new("gather").about(about).defer(Args::augment_args)
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    args.svg.as_deref().map(files::check_picture).transpose()?;
    let request = args.request();
    let threads = || threads::available(args.threads);
    let mut code = exit::ANSWERED;
    let mut context = context::interruptible(problem.puzzle(), args.memory);
    context.threads = &threads;
    let input = input::open(&args.file)?;
    if let Some(moves) = &args.moves {
        replay_swarm::<Failure>(problem.puzzle(), &request, moves, input, &context, |replay| {
            if !replay.summary.is_solved() {
                code = exit::FOUND_WANTING;
            }
            print(&match args.format {
                AnswerFormat::Json => json_line(&replay.summary),
                AnswerFormat::Judge => format!("{}\n", replay.finding.get(of_output())),
            })?;
            args.save(replay.picture)
        })?;
        return Ok(code);
    }
    gather(problem, &request, input, &context, None, |gathered| {
        if gathered.answer.is_none() {
            code = exit::UNDECIDED;
        }
        if args.format == AnswerFormat::Json {
            print(&json_line(&gathered.summary))?;
        } else {
            print(gathered.answer.as_ref().ok_or_else(|| no_path(&gathered))?)?;
            stderr::line(gathered.finding.get(of_errors()));
            if gathered.can_omit_cut_off {
                stderr::line(&say!(of_errors(), "To gather the rest, give --omit-cut-off."));
            }
        }
        let is_picture_due = args.svg.is_some() && gathered.summary.case == 1;
        if is_picture_due && gathered.picture.is_none() {
            stderr::line(&say!(
                of_errors(),
                "note: it was stopped before the picture had been drawn"
            ));
        }
        args.save(gathered.picture)
    })?;
    Ok(code)
}

impl Args {
    fn request(&self) -> GatherRequest {
        let floor = self.floor.as_deref();
        GatherRequest {
            fill: self.fill,
            floor: floor.map(|floor| matches!(floor, "1" | "light").into()),
            is_picture: matches!(floor, Some("dark" | "light")),
            sample: self.sample,
            omit_cut_off: self.omit_cut_off,
            goal: self.goal,
            radius: self.radius,
            diagonal: self.diagonal,
            no_wrap: self.no_wrap,
            seconds: Some(self.seconds.as_secs_f64()),
            effort: self.effort.map(u32::from),
            seed: self.seed,
            pictures: usize::from(self.svg.is_some()),
        }
    }

    fn save(&self, picture: Option<String>) -> Result<()> {
        let picture = self.svg.as_ref().zip(picture);
        picture.map_or(Ok(()), |(path, picture)| files::write_picture(path, &picture))
    }
}

fn no_path(gathered: &Gathered) -> Failure {
    let locale = of_errors();
    let case = gathered.summary.case;
    let failure = if gathered.is_unchecked {
        Failure::new(
            say!(locale, "stopped before the path for board {case} had been checked", case),
            say!(locale, "give fewer --seconds, and let it end by itself"),
        )
    } else {
        Failure::new(
            say!(
                locale,
                "found no path to gather board {case}, and no proof that there is none",
                case
            ),
            say!(locale, "try more --seconds, --effort or --memory"),
        )
    };
    failure.with_code(exit::UNDECIDED)
}
