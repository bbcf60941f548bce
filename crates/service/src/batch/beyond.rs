//! Notices when an official move limit hides the answer to a board that is not official.

use lockstep_bfs::{Limits, Outcome};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, InputFormat};

/// The searches past the limit are small: this much memory for one, and these states for all.
const MEMORY: usize = 4 << 20;
const STATES: u64 = 200_000;

/// A board that counts as unsolved because of the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeyondLimit {
    /// Its number, from 1.
    pub case: usize,
    /// The length of its solution, or `None` if a small search could not tell whether it has one.
    pub length: Option<usize>,
}

/// Looks for the first such board of a stream.
pub(crate) struct LimitProbe<'a> {
    official: &'a InputFormat,
    found: Option<BeyondLimit>,
    states: u64,
}

impl<'a> LimitProbe<'a> {
    pub(crate) fn new(official: &'a InputFormat) -> Self {
        Self { official, found: None, states: 0 }
    }

    /// Looks at the board numbered `case`, which had this `outcome`.
    pub(crate) fn see(&mut self, case: usize, board: &AnyBoard, outcome: &Outcome<Direction>) {
        if *outcome != Outcome::OverLimit || self.found.is_some() || self.official.admits(board) {
            return;
        }
        let puzzle = board.puzzle();
        let limits = Limits::default().memory(MEMORY).quota(STATES.saturating_sub(self.states));
        let report = puzzle.solver().solve(board, puzzle.order(), limits);
        self.states += report.stats.states;
        if report.outcome != Outcome::Impossible {
            self.found = Some(BeyondLimit { case, length: report.outcome.moves().map(<[_]>::len) });
        }
    }

    /// The first board so far that the limit alone left unsolved, or may have.
    pub(crate) fn found(&self) -> Option<BeyondLimit> {
        self.found
    }
}
