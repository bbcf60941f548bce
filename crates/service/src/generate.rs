//! A random official input.

use std::time::Duration;

use lockstep_make::Goal;
use lockstep_puzzle::AnyProblem;

use crate::{Context, Error, Result, design::seed_or_fresh, read::official_size};

/// Boards are handed over once there is this much text, or once they have waited this long.
const HELD_BYTES: usize = 32 << 10;
const HELD_FOR: Duration = Duration::from_millis(200);

/// What to generate.
#[derive(Debug)]
pub struct GenerateRequest {
    /// The same seed gives the same bytes everywhere.
    pub seed: Option<u64>,
    /// The rows and columns of every board. Without them, each gets its own.
    pub size: Option<(usize, usize)>,
    /// What each board must be.
    pub goal: Goal,
    /// How many boards there are.
    pub boards: usize,
}

/// Hands `each` the text of an input of `problem`, a part at a time.
pub fn generate<E: From<Error>>(
    problem: &AnyProblem,
    request: &GenerateRequest,
    context: &Context,
    mut each: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let format = &problem.input;
    let size = request.size.map(|size| official_size(format, size)).transpose()?;
    let seed = seed_or_fresh(request.seed, context);
    let mut boards =
        lockstep_make::generate(format, seed, size, request.goal, lockstep_make::MAX_WORK);
    let mut text = format.count_line(request.boards);
    let mut waited = context.stopwatch();
    for _ in 0..request.boards {
        let board = boards.next().ok_or(Error::GaveUp(request.goal))?;
        text += &board.text(&format.legend);
        if text.len() > HELD_BYTES || waited() > HELD_FOR {
            each(&std::mem::take(&mut text))?;
            waited = context.stopwatch();
        }
    }
    each(&text)
}
