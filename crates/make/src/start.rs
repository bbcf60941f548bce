//! The hardest start that the pieces of a board can have on its layout.

use itertools::Itertools;
use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{AnyCell, Piece, Position};
use lockstep_puzzle::{AnyBoard, Start, SurveyError};

use crate::literal;

/// The most starts that are rated by a puzzle's own survey, and by the literal rules: some seconds.
const MAX_SURVEYED: u64 = 50_000_000;
const MAX_LITERAL: u64 = 4_000_000;

/// Tries the puzzle's own survey, and then the literal rules, which are slower but suit any board.
pub(crate) fn hardest_start(
    board: &AnyBoard,

    limits: Limits,
) -> Result<Option<Start>, SurveyError> {
    let starts = count_starts(board);
    if starts > MAX_SURVEYED {
        return Err(SurveyError::TooLarge);
    }
    match board.survey(limits) {
        Err(error) if error != Halt::Stopped.into() && starts <= MAX_LITERAL => {
            Ok(by_the_rules(board, limits)?)
        }
        result => result,
    }
}

pub(crate) fn count_starts(board: &AnyBoard) -> u64 {
    let legend = board.puzzle().legend();
    let counts = || {
        legend.kinds().iter().filter(|kind| kind.is_piece).map(|kind| board.count(kind.cell) as u64)
    };
    let free = board.count(AnyCell::FLOOR) as u64 + counts().sum::<u64>();
    let mut factors = counts().flat_map(|count| 1..=count).zip((1..=free).rev());
    factors
        .try_fold(1u64, |starts, (alike, free)| Some(starts.checked_mul(free)? / alike))
        .unwrap_or(u64::MAX)
}

/// `board` with its pieces where `start` has them.
pub(crate) fn restarted(board: &AnyBoard, start: &Start) -> AnyBoard {
    board.puzzle().board(board.with_pieces(&start.pieces)).unwrap_or_else(|_| board.clone())
}

fn by_the_rules(board: &AnyBoard, limits: Limits) -> Result<Option<Start>, Halt> {
    let layout = board.with_pieces(&[]);
    let floor = layout.positions().filter(|&at| layout[at] == AnyCell::FLOOR).collect_vec();
    let mut map = literal::map(board, limits);
    let mut best = None::<Start<_>>;
    let mut pieces = board.pieces().into_iter().sorted().collect_vec();
    place(&mut pieces, 0, &floor, &mut |pieces| {
        let length = map.rate(&literal::state(board, pieces))?.map(|length| length as usize);
        if length > best.as_ref().map(|best| best.length) {
            best = length.map(|length| Start { length, pieces: pieces.to_vec() });
        }
        Ok(())
    })?;
    Ok(best)
}

/// Visits each way to put the `pieces` from `rank` on. Those of one kind go in reading order.
fn place(
    pieces: &mut [Piece],
    rank: usize,
    floor: &[Position],
    visit: &mut impl FnMut(&[Piece]) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some(&Piece { cell, .. }) = pieces.get(rank) else { return visit(pieces) };
    let previous = pieces[..rank].last().filter(|previous| previous.cell == cell);
    let first = previous.map_or(0, |previous| floor.partition_point(|&at| at <= previous.at));
    // The rest of this kind need room after it.
    let rest = pieces[rank + 1..].iter().filter(|later| later.cell == cell).count();
    for &at in floor.iter().take(floor.len() - rest).skip(first) {
        if pieces[..rank].iter().all(|other| other.at != at) {
            pieces[rank].at = at;
            place(pieces, rank + 1, floor, visit)?;
        }
    }
    Ok(())
}
