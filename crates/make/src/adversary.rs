//! The search for a board that is hard for the solver itself.

use lockstep_puzzle::AnyBoard;

use crate::{Random, anneal::Annealer};

const TEMPERATURE: u64 = 30;

/// Anneals the official board `start` towards the most states stored by its search, until the
/// searches have stored about `states` in all. Returns the most, and that board.
pub fn costliest(start: AnyBoard, seed: u64, states: u64) -> (u64, AnyBoard) {
    let official = start.puzzle().official();
    let mut annealer =
        Annealer::scoring(&official, Random::new(seed), |report| report.stats.states);
    let mut current = annealer.measure(start);
    let mut best = current.clone();
    while annealer.work < states {
        annealer.step(&mut current, TEMPERATURE);
        if current.score > best.score {
            best = current.clone();
        }
    }
    (best.score, best.board)
}
