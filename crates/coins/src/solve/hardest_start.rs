//! The hardest start that two coins can have on a layout.

use itertools::Itertools;
use lockstep_bfs::{Distances, Space, Step};
use lockstep_grid::Piece;
use lockstep_puzzle::{Start, SurveyError};

use super::presses::Presses;
use crate::{Alphabet, Board, Cell, Limits};

pub(crate) fn hardest_start(
    board: &Board,
    limits: Limits,
) -> Result<Option<Start<Cell>>, SurveyError> {
    if board.count(Cell::Coin) != 2 {
        return Err(SurveyError::TooLarge);
    }
    let presses = Presses::<2>::new(board, Alphabet::ARROWS.order());
    let steps = |&coins: &[u32; 2]| {
        let mut steps = [const { Step::Loses }; 4];
        presses.successors(coins, |direction, next| {
            steps[direction as usize] =
                if presses.is_goal(next) { Step::Solves } else { Step::To(next) };
        });
        steps
    };
    let mut distances = Distances::new(steps, 0, limits);
    let mut best = None;
    for coins in presses.floor().collect_vec().into_iter().array_combinations() {
        let length = distances.rate(&coins)?;
        if length > best.map(|(length, _)| length) {
            best = length.zip(Some(coins));
        }
    }
    let piece = |cell| Piece { cell: Cell::Coin, at: presses.position(cell) };
    Ok(best
        .map(|(length, coins)| Start { length: length as usize, pieces: coins.map(piece).into() }))
}
