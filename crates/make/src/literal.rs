//! A board's positions as values that can be hashed, moved by the literal rules.

use lockstep_bfs::{Distances, Limits, Step};
use lockstep_grid::{AnyCell, Direction, MAX_CELLS, Piece, Position};
use lockstep_puzzle::{AnyBoard, Status};

/// For each piece, its kind and its cell in one number. Sorted, since pieces of a kind are alike.
pub(crate) type State = Box<[u32]>;

/// Where each of [`Direction::ALL`] leads.
pub(crate) type Steps = [Step<State>; 4];

pub(crate) type Map<'a> = Distances<'a, State, Box<dyn Fn(&State) -> Steps + 'a>>;

pub(crate) fn map<'a>(board: &'a AnyBoard, limits: Limits<'a>) -> Map<'a> {
    // A state is in the map, and for a while in the queue too.
    let heap_bytes = 2 * (board.pieces().len() * size_of::<u32>() + 16);
    Distances::new(Box::new(|state| steps(board, state)), heap_bytes, limits)
}

pub(crate) fn state(board: &AnyBoard, pieces: &[Piece]) -> State {
    let number = |piece: &Piece| (piece.cell.rank() * MAX_CELLS + board.index_of(piece.at)) as u32;
    let mut state: State = pieces.iter().map(number).collect();
    state.sort_unstable();
    state
}

pub(crate) fn pieces(board: &AnyBoard, state: &State) -> Vec<Piece> {
    let piece = |&number: &u32| {
        let rank = number as usize / MAX_CELLS;
        let index = number as usize % MAX_CELLS;
        Piece {
            cell: AnyCell::piece(rank),
            at: Position::new(index / board.columns(), index % board.columns()),
        }
    };
    state.iter().map(piece).collect()
}

pub(crate) fn steps(board: &AnyBoard, from: &State) -> Steps {
    let pieces = pieces(board, from);
    Direction::ALL.map(|direction| {
        let turn = board.turn(&pieces, direction);
        match turn.status {
            Status::Won => Step::Solves,
            Status::Lost(_) => Step::Loses,
            Status::Playing => Step::To(state(board, &turn.pieces())),
        }
    })
}
