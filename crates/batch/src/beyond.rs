//! Notices when an official move limit hides the answer to a board that is not official.

use lockstep_bfs::{Limits, Outcome};
use lockstep_grid::{Board, Direction};
use lockstep_puzzle::{Problem, Puzzle};

/// The searches past the limit are small: this much memory for one, and these states for all.
const MEMORY: usize = 4 << 20;
const STATES: u64 = 200_000;

/// A board that counts as unsolved because of the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BeyondLimit {
    /// Its number, from 1.
    pub case: usize,
    /// The length of its solution, or `None` if a small search could not tell whether it has one.
    pub length: Option<usize>,
    /// The puzzle's problem that has no limit, or else its first with the limit taken off.
    pub unlimited: Problem,
}

/// Looks for the first such board of a stream.
#[derive(Debug, Default)]
pub struct LimitProbe {
    found: Option<BeyondLimit>,
    states: u64,
}

impl LimitProbe {
    /// Looks at the board numbered `case`, which had this `outcome`.
    pub fn see<P: Puzzle>(
        &mut self,
        case: usize,
        board: &Board<P::Cell>,
        outcome: &Outcome<Direction>,
    ) {
        if !matches!(outcome, Outcome::OverLimit)
            || self.found.is_some()
            || P::OFFICIAL.admits(board)
        {
            return;
        }
        let unlimited = P::PROBLEMS.iter().find(|other| other.max_moves.is_none());
        let unlimited = unlimited.unwrap_or(&P::PROBLEMS[0]).with_limit(None);
        let limits = Limits::default().memory(MEMORY).quota(STATES.saturating_sub(self.states));
        let report = P::solve(&mut P::Solver::default(), board, P::ALPHABET.order(), limits);
        self.states += report.stats.states;
        let length = report.outcome.moves().map(<[_]>::len);
        self.found = (report.outcome != Outcome::Impossible).then_some(BeyondLimit {
            case,
            length,
            unlimited,
        });
    }

    /// The first board so far that the limit alone left unsolved, or may have.
    pub fn found(&self) -> Option<BeyondLimit> {
        self.found
    }
}
