//! The hardest start that a board's marbles can have on its layout.

use lockstep_bfs::{Distances, Halt, Step};
use lockstep_grid::{Piece, Position};
use lockstep_puzzle::{Start, SurveyError};

use super::{
    backward,
    bitboard::{Bitboard, Marbles},
    tilts::Encoding,
    two::TwoMarbles,
};
use crate::{Board, Cell, Direction, Limits};

pub(crate) fn hardest_start(
    board: &Board,
    limits: Limits,
) -> Result<Option<Start<Cell>>, SurveyError> {
    if let Some(two) = TwoMarbles::new(board) {
        let piece = |cell, bit: usize| Piece { cell, at: Position::new(bit / 8 + 1, bit % 8 + 1) };
        let start = |(length, [red, blue]): (_, [_; 2])| Start {
            length,
            pieces: vec![piece(Cell::Red, red), piece(Cell::Blue, blue)],
        };
        return Ok(backward::hardest(&two).map(start));
    }
    let bitboard = Bitboard::new(board).ok_or(SurveyError::TooLarge)?;
    let steps = |&marbles: &Marbles| {
        Direction::ALL.map(|direction| {
            if bitboard.wins(marbles, direction) {
                return Step::Solves;
            }
            bitboard.tilt(marbles, direction).map_or(Step::Loses, |(rested, _)| Step::To(rested))
        })
    };
    let mut distances = Distances::new(steps, 0, limits);
    let mut best = None;
    subsets(bitboard.floor, board.count(Cell::Red), 0, &mut |red| {
        limits.proceed()?;
        subsets(bitboard.floor & !red, board.count(Cell::Blue), 0, &mut |blue| {
            let length = distances.rate(&Marbles { red, blue })?;
            if length > best.map(|(length, _)| length) {
                best = length.zip(Some(Marbles { red, blue }));
            }
            Ok(())
        })
    })?;
    Ok(best.map(|(length, marbles)| Start {
        length: length as usize,
        pieces: bitboard.pieces(marbles),
    }))
}

/// Visits each way to add `count` of the `free` bits to those `chosen`.
fn subsets(
    mut free: u128,
    count: usize,
    chosen: u128,
    visit: &mut impl FnMut(u128) -> Result<(), Halt>,
) -> Result<(), Halt> {
    if count == 0 {
        return visit(chosen);
    }
    while free.count_ones() as usize >= count {
        let lowest = free & free.wrapping_neg();
        free ^= lowest;
        subsets(free, count - 1, chosen | lowest, visit)?;
    }
    Ok(())
}
