//! Rotations and reflections, and on a board whose edges are joined, shifts.

use lockstep_grid::{Grid, Position};
use lockstep_puzzle::AnyBoard;

/// `board` in one of its eight rotations and reflections, where 0 leaves it as it is.
pub fn turned(board: &AnyBoard, symmetry: usize) -> AnyBoard {
    let (rows, columns) = size(board, symmetry);
    let grid = Grid::from_fn(rows, columns, |at| board[source(board, symmetry, at)]);
    board.puzzle().board(grid).unwrap_or_else(|_| board.clone())
}

/// The symmetries of `template` that move its floor, or only some if it may not `go_on`. Each gives
/// the source of every cell of floor.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn symmetries(
    crate::Template { grid, floor, .. }: &crate::Template,
    wraps: bool,
    go_on: impl Fn() -> bool,
) -> Vec<Vec<Position>> {
    use itertools::{Itertools, iproduct};

    let rows = grid.rows();
    let columns = grid.columns();
    let shifts = if wraps { iproduct!(0..rows, 0..columns) } else { iproduct!(0..1, 0..1) };
    let turns = (0..8).filter(move |&symmetry| size(grid, symmetry) == (rows, columns));
    let from = |(symmetry, (down, right)), at| {
        let Position { row, column } = source(grid, symmetry, at);
        Position::new((row + down) % rows, (column + right) % columns)
    };
    // The floor is tried first, since on a grid of walls it is what tells the shifts apart.
    iproduct!(turns, shifts)
        .filter(|&change| floor.iter().all(|&at| grid[from(change, at)] == grid[at]))
        .take_while(|_| go_on())
        .filter(|&change| grid.positions().all(|at| grid[from(change, at)] == grid[at]))
        .map(|change| floor.iter().map(|&at| from(change, at)).collect_vec())
        .unique()
        .skip(1)
        .collect()
}

/// The rows and columns of `grid` under `symmetry`, whose bit 2 transposes it.
fn size<T>(grid: &Grid<T>, symmetry: usize) -> (usize, usize) {
    if symmetry & 4 == 0 { (grid.rows(), grid.columns()) } else { (grid.columns(), grid.rows()) }
}

/// The place in `grid` that `symmetry` brings to `at`. Bit 0 flips the rows, and bit 1 the columns.
fn source<T>(grid: &Grid<T>, symmetry: usize, at: Position) -> Position {
    let (rows, columns) = size(grid, symmetry);
    let flip = |at, side: usize, bit: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
    let row = flip(at.row, rows, 1);
    let column = flip(at.column, columns, 2);
    if symmetry & 4 == 0 { Position::new(row, column) } else { Position::new(column, row) }
}
