//! A wrong move limit that is certain from the lengths alone, where no model fits.

use itertools::Itertools;
use lockstep_puzzle::{AnyFlaw, AnyProblem, Flaw};

use crate::reading::Sample;

/// A program is cut off at a length if it found this many solutions of that length, and missed this many
/// longer ones.
const MIN_FOUND_AT_THE_CUT: usize = 3;
const MIN_MISSED_PAST_THE_CUT: usize = 4;
/// Many other mistakes hide every long solution, so a lower limit needs a model that fits.
const MIN_NEEDLESS_LIMIT: u32 = 9;
/// A program has no limit if it printed this many right lengths that are over the limit by more than a slip.
const MIN_FAR_OVER: usize = 2;
const MAX_SLIP: usize = 2;

/// Whether `flaw` is the move limit that shows in the longest length that was printed.
pub(crate) fn shows_limit(problem: &AnyProblem, samples: &[Sample], flaw: AnyFlaw) -> bool {
    match (flaw, problem.max_moves) {
        (Flaw::Limit(Some(limit)), Some(right)) => {
            limit != right && limit + 1 >= right && is_cut_at(problem, samples, limit as usize)
        }
        (Flaw::NeedlessLimit(limit), None) => {
            limit >= MIN_NEEDLESS_LIMIT && is_cut_at(problem, samples, limit as usize)
        }
        (Flaw::Limit(None), Some(right)) => {
            let is_far_over = |sample: &&Sample| {
                sample.length > Some(right as usize + MAX_SLIP)
                    && sample.printed_length() == sample.length
            };
            samples.iter().filter(is_far_over).count() >= MIN_FAR_OVER
        }
        _ => false,
    }
}

fn is_cut_at(problem: &AnyProblem, samples: &[Sample], cut: usize) -> bool {
    if samples.iter().filter_map(Sample::printed_length).max() != Some(cut) {
        return false;
    }
    let at_the_cut = samples.iter().filter(|sample| sample.length == Some(cut)).collect_vec();
    let found = at_the_cut.iter().filter(|sample| sample.printed_length() == Some(cut)).count();
    let is_missed = |sample: &&Sample| sample.length > Some(cut) && sample.claim.is_some();
    let missed = samples.iter().filter(is_missed).count();
    // Other mistakes can hide solutions at the limit, but cannot reach past it.
    let found_most = found * 2 > at_the_cut.len();
    let is_past_the_limit = problem.max_moves.is_some_and(|right| cut > right as usize);
    (found_most || is_past_the_limit)
        && found >= MIN_FOUND_AT_THE_CUT
        && missed >= MIN_MISSED_PAST_THE_CUT
}
