//! What a designer wants to know about one level.

use lockstep_bfs::{Halt, Limits, Outcome, Step};
use lockstep_grid::{Direction, Order, Position};
use lockstep_puzzle::{AnyBoard, SurveyError};

use crate::{
    ShortestPaths, literal,
    oracle::{DistanceOracle, if_it_fits},
    spare::spare,
    start::{hardest_start, restarted},
};

/// The facts of one level. Each is `None` if it did not fit in memory.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// How many strings of moves are shortest solutions, in decimal.
    pub solutions: Option<String>,
    /// The unsolved positions that the start leads to, with itself.
    pub states: Option<usize>,
    /// Those of them that have no solution.
    pub dead_ends: Option<usize>,
    /// The pieces and obstacles inside the border that could each be floor without changing the
    /// length.
    pub spare: Option<Vec<Position>>,
    /// The bits of luck that a random player needs for a shortest solution, plus the traps
    /// beside the first solution. Also `None` if there is no solution.
    pub difficulty: Option<f64>,
    /// The same pieces at their hardest start on this layout.
    pub hardest: Hardest,
}

/// The hardest start on a layout.
#[derive(Clone, Debug)]
pub enum Hardest {
    /// This board, which needs this many moves.
    Found(usize, AnyBoard),
    /// No start has a solution.
    NoneSolvable,
    /// The starts could not all be rated.
    Unknown(SurveyError),
}

/// Analyses `board`, for which a search in `order` and within `limits` has had this `outcome`.
///
/// # Errors
/// Only if the watcher stops it.
pub fn analyze(
    board: &AnyBoard,
    outcome: &Outcome<Direction>,
    order: Order,
    limits: Limits,
) -> Result<Analysis, Halt> {
    let mut oracle = DistanceOracle::new(board, limits);
    let length = outcome.moves().map(<[_]>::len);
    let (states, dead_ends) = oracle.count()?.unzip();
    let paths = length
        .map(|length| if_it_fits(ShortestPaths::with_oracle(&mut oracle, length, order)))
        .transpose()?;
    let solutions =
        paths.as_ref().map_or(Some("0".into()), |paths| paths.as_ref().map(ShortestPaths::count));
    let difficulty = match (paths.flatten(), states, outcome.moves()) {
        (Some(paths), Some(_), Some(moves)) => Some(rate(&paths, &mut oracle, moves)?),
        _ => None,
    };
    drop(oracle);
    let spare = if_it_fits(spare(board, length, limits))?;
    let hardest = match hardest_start(board, limits) {
        Ok(Some(start)) => Hardest::Found(start.length, restarted(board, &start)),
        Ok(None) => Hardest::NoneSolvable,
        Err(SurveyError::Halted(Halt::Stopped)) => return Err(Halt::Stopped),
        Err(error) => Hardest::Unknown(error),
    };
    Ok(Analysis { solutions, states, dead_ends, spare, difficulty, hardest })
}

/// The [difficulty](Analysis::difficulty) alone of `board`, whose first shortest solution in `order` is `moves`.
///
/// # Errors
/// Only if the watcher stops it.
pub fn difficulty(
    board: &AnyBoard,
    moves: &[Direction],
    order: Order,
    limits: Limits,
) -> Result<Option<f64>, Halt> {
    let mut oracle = DistanceOracle::new(board, limits);
    if oracle.count()?.is_none() {
        return Ok(None);
    }
    let paths = if_it_fits(ShortestPaths::with_oracle(&mut oracle, moves.len(), order))?;
    paths.map(|paths| rate(&paths, &mut oracle, moves)).transpose()
}

/// Choices plus traps, to one decimal.
fn rate(
    paths: &ShortestPaths,
    oracle: &mut DistanceOracle,
    moves: &[Direction],
) -> Result<f64, Halt> {
    let bits = paths.bits_of_luck() + traps(oracle, moves)?;
    Ok((bits * 10.0).round().abs() / 10.0)
}

/// For the positions along `moves`: one for each move into a dead end, and a half for each that
/// loses, since that is plain at once.
fn traps(oracle: &mut DistanceOracle, moves: &[Direction]) -> Result<f64, Halt> {
    let board = oracle.board;
    let mut state = oracle.start();
    let mut traps = 0.0;
    for &played in moves {
        for (direction, step) in Direction::ALL.into_iter().zip(literal::steps(board, &state)) {
            match step {
                Step::To(next) if direction == played => state = next,
                Step::To(next) => traps += f64::from(!oracle.is_within(&next, usize::MAX)?),
                Step::Loses => traps += 0.5,
                Step::Solves => {}
            }
        }
    }
    Ok(traps)
}
