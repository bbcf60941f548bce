//! What is certain about a program that no model fits.

use itertools::{Itertools, chain};
use lockstep_bfs::{Limits, explore};
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Flaw, Problem, Puzzle, Status};

use super::evidence::Sample;
use crate::{Board, Feature, Note};

/// A fact is told only if this many failures were to be expected where there were none.
const SURPRISE: usize = 6;
const MAX_FACTS: usize = 2;

/// The largest kinds of board on which the program was always right.
pub(super) fn facts<P: Puzzle>(problem: Problem, samples: &[Sample<P>]) -> Vec<Note> {
    let featured =
        samples.iter().map(|sample| (features(problem, sample), sample.is_right)).collect_vec();
    let (right, wrong): (Vec<_>, Vec<_>) = featured.iter().partition(|(_, is_right)| *is_right);
    let Some((first, _)) = wrong.first() else { return Vec::new() };
    let common = first.iter().filter(|feature| wrong.iter().all(|(all, _)| all.contains(feature)));
    let counted = common
        .map(|&feature| (feature, right.iter().filter(|(all, _)| !all.contains(&feature)).count()));
    let telling =
        counted.filter(|&(_, boards)| boards * wrong.len() >= SURPRISE * (samples.len() - boards));
    let best = telling.sorted_by_key(|&(_, boards)| std::cmp::Reverse(boards));
    let of_each_kind = best.unique_by(|(feature, _)| std::mem::discriminant(feature));
    of_each_kind
        .take(MAX_FACTS)
        .map(|(feature, boards)| Note::RightWithout { feature, boards })
        .collect()
}

/// Whether `flaw` is the move limit that shows in the longest length that was printed rightly.
pub(super) fn shows_limit<P: Puzzle>(
    problem: Problem,
    samples: &[Sample<P>],
    flaw: &Flaw<P::Cell>,
) -> bool {
    let printed = |sample: &Sample<P>| sample.claim.as_ref()?.length();
    let Some(longest) = samples.iter().filter_map(printed).max() else { return false };
    let as_long = samples.iter().filter(|sample| sample.length == Some(longest)).collect_vec();
    let found = as_long.iter().filter(|sample| printed(sample) == Some(longest)).count();
    let longer = samples
        .iter()
        .filter(|sample| sample.length > Some(longest) && sample.claim.is_some())
        .count();
    // Other mistakes can hide solutions at the limit, but cannot reach past it.
    let is_reliable =
        found * 2 > as_long.len() || problem.max_moves.is_some_and(|most| longest > most as usize);
    let is_cut_at = |limit| longest == limit as usize && is_reliable && found >= 3 && longer >= 4;
    match (*flaw, problem.max_moves) {
        // Many other mistakes hide every long solution, so a low limit needs a model that fits.
        (Flaw::Limit(Some(limit)), Some(most)) => {
            limit != most && limit + 1 >= most && is_cut_at(limit)
        }
        (Flaw::NeedlessLimit(limit), None) => limit >= 9 && is_cut_at(limit),
        (Flaw::Limit(None), Some(most)) => {
            let is_far_over = |sample: &&Sample<P>| {
                sample.length > Some(most as usize + 2) && printed(sample) == sample.length
            };
            samples.iter().filter(is_far_over).count() >= 2
        }
        _ => false,
    }
}

fn features<P: Puzzle>(problem: Problem, sample: &Sample<P>) -> Vec<Feature> {
    let limit = problem.max_moves.map_or(usize::MAX, |limit| limit as usize);
    let (board, length) = (&sample.board, sample.length.filter(|&length| length <= limit));
    let (mut features, _) = within::<P>(board, length.unwrap_or(limit), None);
    let is_needed = |&direction: &Direction| {
        length.is_some_and(|length| !within::<P>(board, length, Some(direction)).1)
    };
    features.extend(chain!(
        Direction::ALL.into_iter().filter(is_needed).map(Feature::Needs),
        (board.rows() != board.columns()).then_some(Feature::Oblong),
        [if length.is_some() { Feature::Solvable } else { Feature::Unsolvable }],
        (1..length.unwrap_or(usize::MAX).min(limit).min(20)).map(Feature::Longer),
        (!sample.is_first).then_some(Feature::Later),
    ));
    features
}

/// What can happen in `moves` moves that are not `without`, and whether the board can be solved.
fn within<P: Puzzle>(
    board: &Board<P>,
    moves: usize,
    without: Option<Direction>,
) -> (Vec<Feature>, bool) {
    let (mut features, mut is_solved) = (Vec::new(), false);
    let successors = |pieces: &Vec<Piece<P::Cell>>, _| {
        let mut next = Vec::new();
        for direction in Direction::ALL.into_iter().filter(|&direction| Some(direction) != without)
        {
            let turn = P::turn(board, pieces, direction);
            let motions = || turn.motions.iter().filter(|_| without.is_none());
            let happens: [(fn(_) -> _, _); 3] = [
                (
                    Feature::Touch,
                    motions().any(|motion| {
                        P::turn(board, &[motion.piece], direction).motions[0].to != motion.to
                    }),
                ),
                (
                    Feature::Wrap,
                    motions().any(|motion| board.step(motion.piece.at, direction).is_none()),
                ),
                (Feature::Loss, matches!(turn.status, Status::Lost(_))),
            ];
            for (feature, _) in happens.into_iter().filter(|&(_, happens)| happens) {
                let new = [feature(Some(direction)), feature(None)]
                    .into_iter()
                    .filter(|new| !features.contains(new))
                    .collect_vec();
                features.extend(new);
            }
            is_solved |= turn.status == Status::Won;
            if turn.status == Status::Playing {
                next.push(turn.pieces().into_iter().sorted().collect_vec());
            }
        }
        Ok(next)
    };
    // The boards are small, so no limit but the moves is reached.
    _ = explore(board.pieces(), successors, Limits::default().max_moves(u32::try_from(moves).ok()));
    (features, is_solved)
}
