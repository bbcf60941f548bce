//! Which move a program meant to make. The log does not say, so it is told from where the pieces went.

use itertools::Itertools;
use lockstep_grid::{Direction, Position};
use lockstep_puzzle::{AnyBoard, Status, Turn};

use super::search::{Link, Search, Visit};

/// The move by which the program meant to reach `visit`, if only one can be meant.
pub(super) fn direction_to(search: &Search, visit: usize) -> Option<Direction> {
    let visit = &search.visits[visit];
    match visit.link {
        Link::Stays => None,
        Link::Move(direction) => Some(direction),
        Link::Ends => {
            let ends_so = |(_, turn): &(Direction, Turn)| {
                turn.status != Status::Playing && search.rules.key(&turn.pieces()) == visit.key
            };
            let turns = search.rules.turns(search.pieces(visit.parent));
            turns.into_iter().filter(ends_so).map(|(direction, _)| direction).exactly_one().ok()
        }
        Link::Wrong => direction_of_wrong_move(search, visit),
    }
}

fn direction_of_wrong_move(search: &Search, visit: &Visit) -> Option<Direction> {
    let from = search.pieces(visit.parent);
    if from.len() != visit.entry.pieces.len() {
        return None;
    }
    let steps = |direction: Direction| {
        let pairs = from.iter().zip(&visit.entry.pieces);
        pairs.map(move |(old, new)| steps_between(search.rules.board, old.at, new.at, direction))
    };
    let is_on_the_axis = |direction| steps(direction).all(|it| it.is_some());
    let mut candidates = search.rules.turns(from);
    candidates
        .retain(|(direction, turn)| is_on_the_axis(*direction) && !was_made(search, visit, turn));
    if let [(only, _)] = candidates[..] {
        return Some(only);
    }
    let goes_that_way =
        |(direction, _): &&(Direction, Turn)| steps(*direction).all(|it| it >= Some(0));
    let (direction, turn) = candidates.iter().filter(goes_that_way).exactly_one().ok()?;
    // A piece that is backed off in error goes against its move, and ends on a free cell.
    let pieces = &visit.entry.pieces;
    let may_be_backed_off = search.rules.is_whole(pieces)
        && pieces.iter().map(|piece| piece.at).all_unique()
        && steps(*direction).flatten().sum::<isize>() == 1;
    (is_a_change(search, visit, turn) || !may_be_backed_off).then_some(*direction)
}

/// Whether `turn`, from the parent of `visit`, gives another position in which the game goes on.
fn is_a_change(search: &Search, visit: &Visit, turn: &Turn) -> bool {
    turn.status == Status::Playing
        && search.rules.key(&turn.pieces()) != search.visits[visit.parent].key
}

/// Whether the program had the true result of `turn` beside the wrong `visit`, or before it. That move is
/// then not the one that went wrong.
fn was_made(search: &Search, visit: &Visit, turn: &Turn) -> bool {
    let result = search.rules.key(&turn.pieces());
    let has_it = |other: &Visit| {
        other.link != Link::Wrong
            && other.key == result
            && (other.entry.time < visit.entry.time || other.parent == visit.parent)
    };
    is_a_change(search, visit, turn) && search.visits.iter().any(has_it)
}

/// How far `new` is from `old` in `direction`, which is less than 0 if it is behind. `None` if it is to one side.
fn steps_between(
    board: &AnyBoard,
    old: Position,
    new: Position,
    direction: Direction,
) -> Option<isize> {
    if board.puzzle().wraps() && old != new {
        if board.wrapping_step(old, direction) == new {
            return Some(1);
        }
        if board.wrapping_step(new, direction) == old {
            return Some(-1);
        }
    }
    let down = new.row.cast_signed() - old.row.cast_signed();
    let right = new.column.cast_signed() - old.column.cast_signed();
    let (row_step, column_step) = direction.offset();
    let aside = down * column_step + right * row_step;
    (aside == 0).then_some(down * row_step + right * column_step)
}
