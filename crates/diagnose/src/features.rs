//! What all the boards have in common on which a program fails, where no model fits.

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

/// What can happen within some moves of the start.
#[derive(Default)]
struct Reach {
    features: Vec<Feature>,
    is_solved: bool,
}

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
    let length = sample.length.filter(|&length| length <= limit);
    let depth = length.unwrap_or(limit);

    let mut features = Reach::of(board, depth, &Direction::ALL).features;
    for needed in Direction::ALL {
        let others = Direction::ALL.into_iter().filter(|&other| other != needed).collect_vec();
        if length.is_some() && !Reach::of(board, depth, &others).is_solved {
            features.push(Feature::Needs(needed));
        }
    }
    if board.rows() != board.columns() {
        features.push(Feature::Oblong);
    }
    features.push(if length.is_some() { Feature::Solvable } else { Feature::Unsolvable });
    features.extend((1..depth.min(MAX_SHORT_LENGTH)).map(Feature::Longer));
    if !sample.is_first_of_its_input {
        features.push(Feature::Later);
    }
    features
}

impl Reach {
    /// Explores up to `depth` moves in these `directions`.
    fn of(board: &AnyBoard, depth: usize, directions: &[Direction]) -> Self {
        let mut reach = Self::default();
        let successors = |pieces: &Vec<Piece>, _| {
            let mut next = Vec::new();
            for &direction in directions {
                let turn = board.turn(pieces, direction);
                reach.see(board, direction, &turn);
                if turn.status == Status::Playing {
                    next.push(turn.pieces().into_iter().sorted().collect_vec());
                }
            }
            Ok(next)
        };
        // The boards are small, so no limit but the moves is reached.
        let limits = Limits::default().max_moves(u32::try_from(depth).ok());
        _ = explore(board.pieces(), successors, limits);
        reach
    }

    fn see(&mut self, board: &AnyBoard, direction: Direction, turn: &Turn) {
        let ends_elsewhere_alone =
            |motion: &Motion| board.turn(&[motion.piece], direction).motions[0].to != motion.to;
        if turn.motions.iter().any(ends_elsewhere_alone) {
            self.add(Feature::Touch, direction);
        }
        if turn.motions.iter().any(|motion| board.step(motion.piece.at, direction).is_none()) {
            self.add(Feature::Wrap, direction);
        }
        match turn.status {
            Status::Lost(_) => self.add(Feature::Loss, direction),
            Status::Won => self.is_solved = true,
            Status::Playing => {}
        }
    }

    /// Records that `feature` happens in this `direction`, and so in some direction.
    fn add(&mut self, feature: fn(Option<Direction>) -> Feature, direction: Direction) {
        for feature in [feature(Some(direction)), feature(None)] {
            if !self.features.contains(&feature) {
                self.features.push(feature);
            }
        }
    }
}
