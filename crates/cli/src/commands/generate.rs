//! `gen`: prints a random official input.

use std::{
    num::{NonZeroU32, NonZeroUsize},
    time::{Duration, Instant},
};

use lockstep_make::{Goal, generate_in};
use lockstep_puzzle::{Problem, Puzzle, count};
use lockstep_service::{official_size, seed_or_fresh};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    locale,
    stdout::print,
    values,
};

/// Boards are printed once there is this much text, or once they have waited this long.
const HELD_BYTES: usize = 32 << 10;
const HELD_FOR: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The same seed gives the same bytes. Without one, a fresh seed is printed on standard error
    seed: Option<u64>,
    /// Rows and columns, such as 8x10
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Option<(usize, usize)>,
    /// Search for a board whose shortest solution has exactly N moves
    #[arg(long, value_name = "N", conflicts_with = "impossible")]
    moves: Option<NonZeroU32>,
    /// Search for a board with no solution of any length
    #[arg(long)]
    impossible: bool,
    /// Print T boards, after their count
    #[arg(long, value_name = "T", default_value = "1")]
    cases: NonZeroUsize,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let size = args.size.map(|size| official_size::<P>(problem, size)).transpose()?;
    let mut official = problem.input::<P>();
    let goal = match args.moves {
        Some(moves) => Goal::Moves(moves),
        None if args.impossible => Goal::Impossible,
        None => Goal::Any,
    };
    let mut boards = generate_in::<P>(
        official.clone(),
        seed_or_fresh(args.seed, &context::plain::<P>(None)),
        size,
        goal,
        1,
    );
    let (cases, mut since) = (args.cases.get(), Instant::now());
    let mut text =
        if official.is_counted || cases > 1 { format!("{cases}\n") } else { String::new() };
    official.is_counted = false;
    for _ in 0..cases {
        text += &official.write(&[boards.next().ok_or_else(|| gave_up::<P>(goal))?]);
        if text.len() > HELD_BYTES || since.elapsed() > HELD_FOR {
            print(&std::mem::take(&mut text))?;
            since = Instant::now();
        }
    }
    print(&text).map(|()| exit::ANSWERED)
}

fn gave_up<P: Puzzle>(goal: Goal) -> Failure {
    let locale = locale::of_errors();
    let failure = if let Goal::Moves(moves) = goal {
        let moves = count::<P>(locale, moves.get() as usize);
        Failure::new(
            say!(locale, "gave up: found no board that needs exactly {moves}", moves),
            say!(locale, "try a larger --size, fewer --moves or another seed"),
        )
    } else {
        Failure::new(say!(locale, "gave up: found no board"), say!(locale, "try a larger --size"))
    };
    failure.with_code(exit::FOUND_WANTING)
}
