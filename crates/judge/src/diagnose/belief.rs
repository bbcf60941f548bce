//! What a program takes to happen on a board.

use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_puzzle::{Flaw, Game, Puzzle, Status, Turn};

use super::{
    fit::Fitter,
    model::Model,
    slip::{Axis, turn},
};
use crate::trial::Trial;

pub(super) type Turns<P> = Vec<(Direction, Turn<<P as Puzzle>::Cell>)>;

/// The moves that were printed, or else those that `model` finds, or else the right ones, by its
/// rules; unless that is just a right replay. `trial` has one board.
pub(super) fn belief<P: Puzzle>(
    fitter: &mut Fitter<P>,
    model: &Model<P>,
    trial: &Trial<P>,
) -> Option<Turns<P>> {
    let (board, right) = (&trial.key.boards[0], trial.key.solution(0));
    let answers = trial.answers();
    let state = answers.split_ascii_whitespace().nth(1);
    let printed = state
        .filter(|_| model.flaw(Axis::Path).is_none())
        .and_then(|state| P::ALPHABET.read(state).ok());
    let moves = printed.or_else(|| fitter.solve(model, board)).or(right.map(<[_]>::to_vec))?;
    let (mut turns, mut pieces) = (Turns::<P>::new(), board.pieces());
    for &direction in &moves {
        if turns.last().is_none_or(|(_, last)| last.status == Status::Playing) {
            let turn = turn(&model.slips, board, &pieces, direction);
            pieces = turn.pieces();
            turns.push((direction, turn));
        }
    }
    let places = |turns: &[(Direction, Turn<P::Cell>)]| {
        let place =
            |turn: &Turn<P::Cell>| (turn.pieces().into_iter().sorted().collect_vec(), turn.status);
        turns.iter().map(|(_, turn)| place(turn)).collect_vec()
    };
    let is_news = right.map(<[_]>::len) != Some(turns.len())
        || places(&turns) != places(Game::<P>::replay(board, &moves).turns());
    // The moves of a shared board are not those that led to its position.
    let is_replayable =
        !model.slips.iter().any(|slip| matches!(slip.flaw, Flaw::SharesBoard { .. }));
    (is_news && is_replayable).then_some(turns)
}
