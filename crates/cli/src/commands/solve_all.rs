//! `solve --all`: streams every shortest solution of each board.

use std::fmt::Write;

use itertools::Itertools;
use lockstep_make::ShortestPaths;
use lockstep_puzzle::{Problem, Puzzle};

use super::solve::Args;
use crate::{
    answers::Format,
    failure::{Result, exit, print},
    input::Input,
    json,
    message::Note,
    search::Searcher,
    stderr,
};

const LINES_PER_WRITE: usize = 256;

pub(super) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let (searcher, mut case) = (Searcher::new::<P>(&args.search, problem)?, 0);
    for path in args.files() {
        let (boards, end) = Input::<P>::read_sound(path)?;
        for board in &boards {
            case += 1;
            let paths = searcher.study::<P, _>(case, board, |outcome, order, limits| {
                outcome
                    .moves()
                    .map(|moves| ShortestPaths::of::<P>(board, moves.len(), order, limits))
                    .transpose()
            })?;
            if case > 1 && args.format == Format::Judge {
                print("\n")?;
            }
            let Some(paths) = paths else {
                stderr::note::<P>(&Note::NoSolution(case));
                continue;
            };
            for solutions in &paths.solutions().chunks(LINES_PER_WRITE) {
                let mut text = String::new();
                for moves in solutions.map(|moves| P::ALPHABET.spell(&moves)) {
                    _ = match args.format {
                        Format::Judge => writeln!(text, "{moves}"),
                        Format::Json => {
                            writeln!(text, "{}", json::answer(case, "solved", Some(&moves)))
                        }
                    };
                }
                print(&text)?;
            }
        }
        end?;
    }
    Ok(exit::ANSWERED)
}
