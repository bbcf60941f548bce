//! Which move limit applies, and the search of one board under it.

use lockstep_bfs::{Limits, Outcome, Report};
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{AnyBoard, AnyProblem, AnyPuzzle, Settings};
use lockstep_render::Rated;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Result};

/// What the user asks of a solution, beyond the problem.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Rules {
    /// The most moves, in place of the problem's limit.
    pub max_moves: Option<u32>,
    /// The tie-break, if it is not the puzzle's own.
    #[serde(skip)]
    pub order: Option<Order>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It found a solution.
    Solved,
    /// There is none.
    Impossible,
    /// There is none within the move limit.
    OverLimit,
    /// It found none, though there may be one. Only gathering ends so.
    Unknown,
}

impl Rules {
    /// For a board that stands for an input of `problem`, whose move limit applies.
    pub(crate) fn of_problem(self, problem: &AnyProblem, context: &Context) -> Settings {
        let max_moves = self.max_moves.or(problem.max_moves);
        Settings { max_moves, ..self.of_level(problem.puzzle(), context) }
    }

    /// For a designer's level, where only a limit that was asked for applies.
    pub(crate) fn of_level(self, puzzle: AnyPuzzle, context: &Context) -> Settings {
        let order = self.order.unwrap_or(puzzle.order());
        Settings { max_moves: self.max_moves, order, memory: context.memory }
    }
}

impl Status {
    pub(crate) fn of(outcome: &Outcome<Direction>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Impossible => Self::Impossible,
            Outcome::OverLimit => Self::OverLimit,
            Outcome::Halted(_) => Self::Unknown,
        }
    }
}

/// The outcome for `board`, which is numbered `case`.
pub(crate) fn search(
    case: usize,
    board: &AnyBoard,
    settings: Settings,
    limits: Limits,
) -> Result<Outcome<Direction>> {
    let report = board.puzzle().solver().solve(board, settings.order, limits);
    check_finished(case, &report, settings).map(|()| report.outcome)
}

/// A search that ended early is an error, and never an answer.
pub(crate) fn check_finished(
    case: usize,
    report: &Report<Direction>,
    settings: Settings,
) -> Result<()> {
    match report.halt() {
        Some(halt) => Err(Error::of_search(case, halt, report.stats, settings.memory)),
        None => Ok(()),
    }
}

/// The first shortest solution of the level numbered `case` and its difficulty, if it has a solution.
pub(crate) fn rate(
    case: usize,
    board: &AnyBoard,
    settings: Settings,
    limits: Limits,
) -> Result<Option<Rated>> {
    let Outcome::Solved(moves) = search(case, board, settings, limits)? else { return Ok(None) };
    let difficulty = lockstep_make::difficulty(board, &moves, settings.order, limits)
        .map_err(|_| Error::Cancelled)?;
    Ok(Some(Rated { moves, difficulty }))
}
