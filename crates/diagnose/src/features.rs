//! What all the boards have in common on which a program fails, where nothing better is known.

use std::{cmp::Reverse, mem::discriminant};

use itertools::Itertools;
use lockstep_bfs::{Limits, explore};
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, AnyProblem, Motion, Status, Turn};

use crate::{Feature, Observation, reading::Sample};

/// A feature is told only if the boards without it, which all passed, were to fail this often by chance.
const MIN_EXPECTED_FAILURES: usize = 6;
const MAX_FEATURES_TOLD: usize = 2;
/// "It was right on all short boards" is told for lengths under this.
const MAX_SHORT_LENGTH: usize = 20;

/// The largest kinds of board on which the program was always right.
pub(crate) fn features_of_failures(problem: &AnyProblem, samples: &[Sample]) -> Vec<Observation> {
    let features_where = |is_right: bool| {
        let samples = samples.iter().filter(|sample| sample.is_right == is_right);
        samples.map(|sample| features(problem, sample)).collect_vec()
    };
    let failed = features_where(false);
    let passed = features_where(true);
    let Some(first) = failed.first() else { return Vec::new() };

    let mut telling = Vec::new();
    for &feature in first.iter().filter(|feature| failed.iter().all(|all| all.contains(feature))) {
        let without = passed.iter().filter(|all| !all.contains(&feature)).count();
        let with = samples.len() - without;
        let expected_failures = without * failed.len() / with;
        if expected_failures >= MIN_EXPECTED_FAILURES {
            telling.push((feature, without));
        }
    }
    telling
        .into_iter()
        .sorted_by_key(|&(_, boards)| Reverse(boards))
        .unique_by(|(feature, _)| discriminant(feature))
        .take(MAX_FEATURES_TOLD)
        .map(|(feature, boards)| Observation::RightWithout { feature, boards })
        .collect()
}

fn features(problem: &AnyProblem, sample: &Sample) -> Vec<Feature> {
    let board = &sample.board;
    let limit = problem.max_moves.map_or(usize::MAX, |limit| limit as usize);
    let depth = sample.length.map_or(limit, |length| length.min(limit));

    let mut features = features_of_moves(board, depth);
    if board.rows() != board.columns() {
        features.push(Feature::Oblong);
    }
    features.extend((1..depth.min(MAX_SHORT_LENGTH)).map(Feature::Longer));
    if !sample.is_first_of_its_input {
        features.push(Feature::Later);
    }
    features
}

/// What can happen within `depth` moves of the start.
fn features_of_moves(board: &AnyBoard, depth: usize) -> Vec<Feature> {
    let mut features = Vec::new();
    let successors = |pieces: &Vec<Piece>, _| {
        let mut next = Vec::new();
        for direction in Direction::ALL {
            let turn = board.turn(pieces, direction);
            for feature in features_of_turn(board, direction, &turn) {
                if !features.contains(&feature) {
                    features.push(feature);
                }
            }
            if turn.status == Status::Playing {
                next.push(turn.pieces().into_iter().sorted().collect_vec());
            }
        }
        Ok(next)
    };
    // The boards are small, so no limit but the moves is reached.
    let limits = Limits::default().max_moves(u32::try_from(depth).ok());
    _ = explore(board.pieces(), successors, limits);
    features
}

fn features_of_turn(board: &AnyBoard, direction: Direction, turn: &Turn) -> Vec<Feature> {
    let ends_elsewhere_alone =
        |motion: &Motion| board.turn(&[motion.piece], direction).motions[0].to != motion.to;
    let is_at_the_edge = |motion: &Motion| board.step(motion.piece.at, direction).is_none();
    let features = [
        turn.motions.iter().any(ends_elsewhere_alone).then_some(Feature::Touch),
        turn.motions.iter().any(is_at_the_edge).then_some(Feature::Wrap),
        matches!(turn.status, Status::Lost(_)).then_some(Feature::Loss),
    ];
    features.into_iter().flatten().collect()
}
