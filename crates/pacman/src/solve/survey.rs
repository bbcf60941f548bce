//! What the table of pairs tells a designer about a board with two pacmen.

use lockstep_bfs::Halt;
use lockstep_grid::{Piece, Position};
use lockstep_puzzle::{Census, Start, SurveyError};

use super::{
    maze::{self, Id, Maze},
    pairs::PairTable,
    sort::sort,
};
use crate::{Alphabet, Board, Cell, Limits};

/// The hardest start that they can have on its layout: the last pair in the table.
pub(crate) fn hardest_start(
    board: &Board,
    limits: Limits,
) -> Result<Option<Start<Cell>>, SurveyError> {
    let (maze, table) = tables(board, reserve(board, 1, limits)?)?;
    let pairs = (0..maze.next.len()).flat_map(|high| (0..high).map(move |low| [low, high]));
    let Some((length, pair)) = pairs.filter_map(|pair| Some((table.farthest(pair)?, pair))).max()
    else {
        return Ok(None);
    };
    let piece = |[row, column]: [u16; 2]| Piece {
        cell: Cell::Pacman,
        at: Position::new(row.index(), column.index()),
    };
    Ok(Some(Start {
        length: length as usize,
        pieces: pair.map(|cell| piece(maze.places[cell])).into(),
    }))
}

pub(crate) fn census(board: &Board, limits: Limits) -> Result<Census<Cell>, SurveyError> {
    let limits = reserve(board, 2, limits)?;
    let (maze, table) = tables(board, limits)?;
    let [states, dead_ends] = table.count_reachable(&maze, limits)?;
    let columns = board.columns();
    let mut ids = vec![0; board.cells().len()];
    for (id, [row, column]) in (0..).zip(&maze.places[..maze.next.len()]) {
        ids[row.index() * columns + column.index()] = id;
    }
    Ok(Census::new(states, dead_ends, move |pacmen| {
        let id = |rank: usize| ids[pacmen[rank].at.row * columns + pacmen[rank].at.column];
        table.farthest(sort([id(0), id(1)]).map(|id: u32| id as usize))
    }))
}

/// What is left of `limits` beside the maze and so many `tables` of pairs.
fn reserve<'a>(
    board: &Board,
    tables: usize,
    limits: Limits<'a>,
) -> Result<Limits<'a>, SurveyError> {
    let cells = board.cells().len();
    let bytes = PairTable::bytes(cells).filter(|_| board.count(Cell::Pacman) == 2);
    let bytes = bytes.ok_or(SurveyError::TooLarge)?.saturating_mul(tables);
    limits.spend(bytes.saturating_add(cells * maze::BYTES_PER_CELL)).ok_or(Halt::OutOfMemory.into())
}

fn tables(board: &Board, limits: Limits) -> Result<(Maze<u16>, PairTable), SurveyError> {
    let maze = Maze::new(board, Alphabet::COMPASS.order());
    let table = PairTable::new(&maze, limits)?;
    if table.has_overflowed() { Err(Halt::Overflow.into()) } else { Ok((maze, table)) }
}
