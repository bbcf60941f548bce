//! `show`: a replay, and a sentence or two on what it amounts to.

use std::{
    fs::{self, File},
    io::Read,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use lockstep_bfs::{Outcome, Report};
use lockstep_grid::{Board, Direction};
use lockstep_puzzle::{Game, Problem, Puzzle, Status};
use lockstep_render::{SVG_MARK, frames, svg};

use crate::{
    args::{SearchArgs, Settings},
    failure::{Failure, Result, exit, print},
    input::Input,
    progress::Progress,
    searcher::{Searcher, out_of_memory},
    terminal, values,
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

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let settings = args.search.resolve::<P>(problem)?;
    let own_moves =
        args.moves.as_ref().map(|text| values::moves(P::ALPHABET, "--moves", text)).transpose()?;
    let boards = if own_moves.is_some() || args.svg.is_some() || args.case.is_some() {
        vec![Input::read_one(&args.file, args.case)?]
    } else {
        Input::read_all(&args.file)?
    };
    let mut layout = terminal::layout();
    layout.every_move = args.every_move;
    // The search ignores the move limit, to be able to say how far over it a board is.
    let (limit, progress) = (settings.problem.max_moves, Progress::new());
    let mut searcher =
        Searcher::<P>::new(Settings { problem: problem.with_limit(None), ..settings }, &progress);

    let mut code = exit::ANSWERED;
    for (case, board) in (args.case.map_or(1, usize::from)..).zip(&boards) {
        let report = searcher.solve(case, board);
        let verdict = verdict::<P>(board, &report, limit);
        let shortest = report.outcome.moves();
        let game = Game::<P>::replay(board, own_moves.as_deref().or(shortest).unwrap_or_default());
        if let Some(path) = &args.svg {
            write_picture(path, &svg(&game))?;
        }
        if boards.len() > 1 {
            print(&format!("{}Board {case}\n\n", if case > 1 { "\n" } else { "" }))?;
        }
        frames(&game, layout).try_for_each(|row| print(&row))?;
        if let Some(own_moves) = &own_moves {
            print(&review(&game, own_moves.len(), shortest.map(<[_]>::len)))?;
            if game.status() != Status::Won {
                code = exit::FOUND_WANTING;
            } else if let Some(limit) = exceeded(game.turns().len(), limit) {
                code = exit::FOUND_WANTING;
                print(&format!("That is over the limit of {limit}.\n"))?;
            }
        }
        print(&verdict.ok_or_else(|| out_of_memory::<P>(case, report.stats, settings.memory))?)?;
    }
    Ok(code)
}

/// The limit, if `length` is over it.
fn exceeded(length: usize, limit: Option<u32>) -> Option<u32> {
    limit.filter(|&limit| length > limit as usize)
}

/// What is known about the board, or `None` if the search could not finish.
fn verdict<P: Puzzle>(
    board: &Board<P::Cell>,
    report: &Report<Direction>,
    limit: Option<u32>,
) -> Option<String> {
    let exceeded = report.outcome.moves().and_then(|moves| exceeded(moves.len(), limit));
    Some(match (&report.outcome, exceeded) {
        (Outcome::Solved(moves), Some(allowed)) => format!(
            "No solution within the limit: it needs {} and {allowed} {} allowed ({}).\n",
            P::count(moves.len()),
            if allowed == 1 { "is" } else { "are" },
            P::ALPHABET.spell(moves)
        ),
        (Outcome::Solved(moves), _) => format!(
            "The shortest solution has {}: {}\n",
            P::count(moves.len()),
            P::ALPHABET.spell(moves)
        ),
        (Outcome::Impossible, _) => match (P::obstacle(board), report.stats.reachable) {
            (Some(obstacle), _) => format!("No solution: {obstacle}.\n"),
            (None, Some(1)) => {
                format!("No solution: every {} loses or changes nothing.\n", P::MOVE)
            }
            (None, Some(count)) => {
                format!("No solution: all {count} reachable positions were tried.\n")
            }
            (None, None) => {
                "No solution: every position that could lead to one was tried.\n".into()
            }
        },
        _ => return None,
    })
}

/// How the user's `given` moves did.
fn review<P: Puzzle>(game: &Game<P>, given: usize, shortest: Option<usize>) -> String {
    let played = game.turns().len();
    match game.status() {
        Status::Lost(how) => format!("Not solved: {} {played} {how}.\n", P::MOVE),
        Status::Playing => format!("Not solved after {}.\n", P::count(played)),
        Status::Won => {
            let comparison = match shortest.map(|shortest| played - shortest) {
                Some(0) => ", which is as short as can be".into(),
                Some(extra) => format!(", {extra} longer than the shortest"),
                None => String::new(),
            };
            let unused = match given - played {
                0 => String::new(),
                extra => format!(" A judge would reject the {} after that.", P::count(extra)),
            };
            format!("Solved in {}{comparison}.{unused}\n", P::count(played))
        }
    }
}

/// Replaces only an empty file or an earlier picture.
fn write_picture(path: &Path, picture: &str) -> Result<()> {
    if path == "-" {
        return Err(Failure::new(
            "the replay already goes to standard output",
            "give --svg a file name",
        ));
    }
    let mut start = Vec::new();
    let looked = if path.is_file() {
        File::open(path).and_then(|file| file.take(SVG_MARK.len() as u64).read_to_end(&mut start))
    } else {
        Ok(0)
    };
    if looked.is_err() || !(start.is_empty() || start == SVG_MARK.as_bytes()) {
        let what = format!("`{}` exists, and is not a picture from this program", path.display());
        return Err(Failure::new(what, "choose another name for --svg"));
    }
    fs::write(path, picture).map_err(|error| Failure::io("write", path, &error))
}
