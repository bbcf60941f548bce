//! `show`: a replay, and a sentence or two on what it amounts to.

use std::{num::NonZeroUsize, path::PathBuf};

use lockstep_puzzle::AnyProblem;
use lockstep_service::{Context, Moves, ShowRequest, Shown, show};

use crate::{
    context,
    failure::{Result, exit},
    files, input,
    stdout::{print, verdict},
    terminal,
    values::{self, SearchArgs},
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file of boards; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Replay these moves, and compare them with the shortest solution
    #[arg(long, value_name = "STRING")]
    moves: Option<String>,
    /// Also write an animated picture
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// Show only the Nth board of the file
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Give each move its own frame, however long the solution
    #[arg(long)]
    every_move: bool,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let puzzle = problem.puzzle();
    let mut context = context::plain(puzzle, args.search.memory);
    let rules = args.search.rules(puzzle)?;
    let moves = args.moves.as_ref().map(|text| values::moves(puzzle.alphabet(), "--moves", text));
    let request = ShowRequest {
        rules,
        moves: moves.transpose()?.map(Moves),
        case: args.case.map(usize::from),
        is_single: args.svg.is_some(),
    };
    context.style = terminal::style();

    context.style.every_move = args.every_move;
    args.svg.as_deref().map(files::check_picture).transpose()?;
    let mut code = exit::ANSWERED;
    show(problem, &request, input::open(&args.file)?, &context, |shown| {
        if let Some(path) = &args.svg {
            files::write_picture(path, &shown.path.picture(puzzle, &context)?)?;
        }
        let printed = print_replay(problem, &shown, &context);
        if !shown.is_wrong {
            return printed;
        }
        code = verdict(exit::FOUND_WANTING, printed)?;
        Ok(())
    })?;
    Ok(code)
}

fn print_replay(problem: &AnyProblem, shown: &Shown, context: &Context) -> Result<()> {
    if let Some(title) = &shown.title {
        print(&format!("{}{title}\n\n", if shown.case > 1 { "\n" } else { "" }))?;
    }
    shown.path.frames(problem, context, print)?;
    shown
        .review
        .iter()
        .chain(shown.finding.as_ref().map(|finding| finding.get(context.style.locale)))
        .try_for_each(|sentence| print(&format!("{sentence}\n")))
}
