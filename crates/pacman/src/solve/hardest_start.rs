//! The hardest start that two pacmen can have on a board's layout: the last pair in their table.

use lockstep_bfs::{Halt, UNREACHED};
use lockstep_grid::{Piece, Position};
use lockstep_puzzle::Start;

use super::{
    maze::{self, Id, Maze},
    pairs::PairTable,
};
use crate::{Alphabet, Board, Cell, Limits};

pub(crate) fn hardest_start(board: &Board, limits: Limits) -> Result<Option<Start<Cell>>, Halt> {
    let cells = board.cells().len();
    let bytes = PairTable::bytes(cells).filter(|_| board.count(Cell::Pacman) == 2);
    let bytes = bytes.ok_or(Halt::Unsuitable)? + cells * maze::BYTES_PER_CELL;
    let limits = limits.spend(bytes).ok_or(Halt::OutOfMemory)?;
    let maze = Maze::<u16>::new(board, Alphabet::COMPASS.order());
    let table = PairTable::new(&maze, limits)?;
    let pairs = (0..maze.next.len()).flat_map(|high| (0..high).map(move |low| [low, high]));
    let Some((length, pair)) = pairs.filter_map(|pair| Some((table.farthest(pair)?, pair))).max()
    else {
        return Ok(None);
    };
    // The table counts no higher.
    if length == u32::from(UNREACHED - 1) {
        return Err(Halt::Overflow);
    }
    let piece = |[row, column]: [u16; 2]| Piece {
        cell: Cell::Pacman,
        at: Position::new(row.index(), column.index()),
    };
    Ok(Some(Start {
        length: length as usize,
        pieces: pair.map(|cell| piece(maze.places[cell])).into(),
    }))
}
