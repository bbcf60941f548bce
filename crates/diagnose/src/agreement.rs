//! Whether a model does what the program was seen to do. Two different mistakes can give the same outputs.

use itertools::Itertools;
use lockstep_grid::{AnyCell, Direction, Piece};
use lockstep_puzzle::{AnyBoard, Status, Turn};

use crate::{StepFault, WrongStep, model::Model, suspect::turn_with};

/// Whether a program with the flaws of `model` could make the wrong `step` on `board`.
pub(crate) fn agrees_with(model: &Model, board: &AnyBoard, step: &WrongStep) -> bool {
    // What a shared board holds depends on all the moves before.
    if model.shares_board() {
        return true;
    }
    let layout = board.with_pieces(&[]);
    let in_play = |pieces: &[Piece]| {
        let on_the_floor =
            pieces.iter().copied().filter(|piece| layout[piece.at] == AnyCell::FLOOR);
        on_the_floor.sorted().dedup().collect_vec()
    };
    let turn = |direction| turn_with(&model.suspects, board, &step.from, direction);
    let mut turns = Direction::ALL.into_iter().map(turn);
    let has_flaw_in_the_search = model.suspects.iter().any(|suspect| !suspect.is_in_the_rules());
    match (&step.fault, step.direction) {
        (StepFault::WrongMove { reached, .. }, _) => {
            let gives_it = |turn: Turn| {
                !matches!(turn.status, Status::Lost(_))
                    && in_play(&turn.pieces()) == in_play(reached)
            };
            turns.any(gives_it)
        }
        (StepFault::FalseWin, _) => turns.any(|turn| turn.status == Status::Won),
        (StepFault::MissedMove(_) | StepFault::MissedWin(_), Some(direction)) => {
            let own = turn(direction);
            let right = board.turn(&step.from, direction);
            has_flaw_in_the_search
                || own.status != right.status
                || in_play(&own.pieces()) != in_play(&right.pieces())
        }
        _ => has_flaw_in_the_search,
    }
}
