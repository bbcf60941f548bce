//! Which move limit applies, and the search of one board under it.

use lockstep_bfs::{Limits, Outcome, Report};
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{Problem, Puzzle, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Context, Error, Result};

/// What counts as a solution, and which of equally short ones is taken.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The problem, if it is not the puzzle's first.
    #[serde(skip)]
    pub problem: Option<Problem>,
    /// The most moves, in place of the problem's limit.
    pub max_moves: Option<u32>,
    /// The tie-break, if it is not the puzzle's own.
    #[serde(skip)]
    pub order: Option<Order>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// For a board that stands for a problem's input: that problem's move limit applies.
    pub(crate) fn of_problem<P: Puzzle>(self, context: &Context) -> Settings {
        let problem = self.problem.unwrap_or(P::PROBLEMS[0]);
        let problem = problem.with_limit(self.max_moves.or(problem.max_moves));
        let mut settings = Settings::new(problem, self.order.unwrap_or(P::ALPHABET.order()));
        settings.memory = context.memory;
        settings
    }

    /// For a designer's level: only a limit that was asked for applies.
    pub(crate) fn of_level<P: Puzzle>(self, context: &Context) -> Settings {
        let mut settings = self.of_problem::<P>(context);
        settings.problem.max_moves = self.max_moves;
        settings
    }
}

impl Status {
    /// For a search that ran to its end.
    pub(crate) fn of(outcome: &Outcome<Direction>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Impossible => Self::Impossible,
            _ => Self::OverLimit,
        }
    }
}

pub(crate) fn problem<P: Puzzle>(number: Option<u32>) -> Result<Problem> {
    let Some(number) = number else { return Ok(P::PROBLEMS[0]) };
    P::PROBLEMS
        .iter()
        .copied()
        .find(|problem| problem.number == number)
        .ok_or(Error::NoSuchProblem(number))
}

/// The outcome for `board`, which is numbered `case`.
pub(crate) fn search<P: Puzzle>(
    case: usize,
    board: &Board<P>,
    settings: Settings,
    limits: Limits,
) -> Result<Outcome<Direction>> {
    let report = P::solve(&mut P::Solver::default(), board, settings.order, limits);
    check_finished(case, &report, settings).map(|()| report.outcome)
}

/// A search that ended early is an error, and never an answer.
pub(crate) fn check_finished(
    case: usize,
    report: &Report<Direction>,
    settings: Settings,
) -> Result<()> {
    report
        .halt()
        .map_or(Ok(()), |halt| Err(Error::of_search(case, halt, report.stats, settings.memory)))
}
