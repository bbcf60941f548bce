//! A solution with all of its slips, and whether a board shows that one of them is wrong.

use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{Answer, AnyBoard, AnyPuzzle, Game, Problem, Status};

use super::kit::{Symbols, Task, with_slip};

/// What stands for a missing move limit: more than any official marble board is known to need.
const NO_LIMIT: i32 = 200;

pub(super) const EVERY_PROBLEM: u8 = u8::MAX;

pub(super) struct Style {
    pub(super) name: &'static str,
    pub(super) slips: &'static [&'static str],
    solve: Solve,
    /// Whether its variants only measure the suite, and take no part in choosing it.
    pub(super) is_held_out: bool,
    /// Whether it is too slow for a problem with no move limit.
    needs_limit: bool,
}

pub(super) enum Solve {
    Length(fn(&Task) -> i32),
    Path(fn(&Task) -> Option<Vec<i32>>),
}

/// A board, and the length of its solution.
pub(super) struct Probe {
    pub(super) board: AnyBoard,
    symbols: Symbols,
    pub(super) length: Option<usize>,
}

impl Probe {
    pub(super) fn new(board: AnyBoard) -> Self {
        let puzzle = board.puzzle();
        let length = puzzle.solver().length(&board);
        let cells = board.cells().iter().map(|&cell| puzzle.kind(cell).symbol as u8).collect();
        let [rows, columns] =
            [board.rows(), board.columns()].map(|side| side.try_into().unwrap_or(0));
        Self { board, symbols: Symbols { rows, columns, cells }, length }
    }

    pub(super) fn puzzle(&self) -> AnyPuzzle {
        self.board.puzzle()
    }
}

impl Style {
    pub(super) const fn new(
        name: &'static str,
        slips: &'static [&'static str],
        solve: Solve,
    ) -> Self {
        Self { name, slips, solve, is_held_out: false, needs_limit: false }
    }

    pub(super) const fn needing_limit(self) -> Self {
        Self { needs_limit: true, ..self }
    }

    /// A bit for each of the problems that it solves.
    pub(super) fn problems(&self, puzzle: AnyPuzzle) -> u8 {
        let solves = puzzle
            .stock_problems()
            .iter()
            .map(|problem| problem.max_moves.is_some() || !self.needs_limit);
        (0..).zip(solves).map(|(bit, solves)| u8::from(solves) << bit).sum()
    }

    pub(super) const fn held_out(self) -> Self {
        Self { is_held_out: true, ..self }
    }

    /// The bits of those of the `wanted` problems on which this variant gets `probe` wrong.
    pub(super) fn fails(&self, slip: u32, order: Order, probe: &Probe, wanted: u8) -> u8 {
        let order = order.directions().map(|direction| direction as i32);
        let run = |problem: &Problem| {
            let task = Task {
                board: &probe.symbols,
                order,
                limit: problem.max_moves.map_or(NO_LIMIT, u32::cast_signed),
            };
            match self.solve {
                Solve::Length(solve) => with_slip(slip, || solve(&task))
                    .filter(|&length| length >= -1)
                    .map(|length| length.try_into().ok()),
                Solve::Path(solve) => match with_slip(slip, || solve(&task))? {
                    Some(path) => wins(probe, &path).then_some(Some(path.len())),
                    None => Some(None),
                },
            }
        };
        let mut last = None;
        let mut failures = 0;
        let wanted = wanted & self.problems(probe.puzzle());
        for (bit, problem) in probe
            .puzzle()
            .stock_problems()
            .iter()
            .enumerate()
            .filter(|(bit, _)| wanted >> bit & 1 == 1)
        {
            let known = last.filter(|&(limit, _)| limit == problem.max_moves);
            let (_, said) =
                *last.insert(known.unwrap_or_else(|| (problem.max_moves, run(problem))));
            let truth = probe
                .length
                .filter(|&length| problem.max_moves.is_none_or(|most| length as u32 <= most));
            let is_right = said.is_some_and(|said: Option<usize>| match problem.solved {
                Answer::One => said.is_some() == truth.is_some(),
                _ => said == truth,
            });
            failures |= u8::from(!is_right) << bit;
        }
        failures
    }
}

fn wins(probe: &Probe, path: &[i32]) -> bool {
    let moves: Vec<_> =
        path.iter().map(|&way| Direction::ALL[way.unsigned_abs() as usize]).collect();
    let game = Game::replay(&probe.board, &moves);
    game.status() == Status::Won && game.turns().len() == moves.len()
}
