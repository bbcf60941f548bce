//! What a program takes to happen on a board.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Game, Status, Turn};
use lockstep_trial::Trial;

use crate::{
    fit::Fitter,
    model::Model,
    suspect::{Aspect, turn_with},
};

/// The moves of `trial`, which has one board, played by the rules of `model`. `None` if that is only the
/// right replay.
pub(crate) fn belief(
    fitter: &mut Fitter,
    model: &Model,
    trial: &Trial,
) -> Option<Vec<(Direction, Turn)>> {
    // The moves that such a program finds are not those that led to its position.
    if model.shares_board() {
        return None;
    }
    let board = &trial.key.boards()[0];
    let solution = trial.key.solution(0);
    let moves = printed_moves(model, trial)
        .or_else(|| fitter.solve(model, board))
        .or(solution.map(<[_]>::to_vec))?;

    let mut turns = Vec::new();
    let mut pieces = board.pieces();
    for &direction in &moves {
        let turn = turn_with(&model.suspects, board, &pieces, direction);
        let is_over = turn.status != Status::Playing;
        pieces = turn.pieces();
        turns.push((direction, turn));
        if is_over {
            break;
        }
    }
    let is_right_replay = solution.map(<[_]>::len) == Some(turns.len())
        && positions(&turns) == positions(Game::replay(board, &moves).turns());
    (!is_right_replay).then_some(turns)
}

/// The moves in the output, unless the model says that they are not the ones that the program found.
fn printed_moves(model: &Model, trial: &Trial) -> Option<Vec<Direction>> {
    if model.flaw(Aspect::Path).is_some() {
        return None;
    }
    let answers = trial.answers();
    let letters = answers.split_ascii_whitespace().nth(1)?;
    trial.key.problem().puzzle().alphabet().read(letters).ok()
}

fn positions(turns: &[(Direction, Turn)]) -> Vec<(Vec<Piece>, Status)> {
    let position = |turn: &Turn| (turn.pieces().into_iter().sorted().collect(), turn.status);
    turns.iter().map(|(_, turn)| position(turn)).collect()
}
