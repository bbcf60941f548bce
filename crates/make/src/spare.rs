//! Cells that could be floor without changing the length of the shortest solution.

use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{AnyCell, Grid, Position};
use lockstep_puzzle::{AnyBoard, AnySolver};

/// The spare pieces and obstacles of `board`, whose shortest solution has `length` moves.
pub(crate) fn spare(
    board: &AnyBoard,
    length: Option<usize>,
    limits: Limits,
) -> Result<Vec<Position>, Halt> {
    let puzzle = board.puzzle();
    let is_edge = |at: Position| {
        [0, board.rows() - 1].contains(&at.row) || [0, board.columns() - 1].contains(&at.column)
    };
    let is_obstacle =
        |cell: AnyCell| cell != AnyCell::FLOOR && !cell.is_piece() && puzzle.kind(cell).least == 0;
    let corner = board.cells()[0];
    let has_border =
        is_obstacle(corner) && board.positions().all(|at| !is_edge(at) || board[at] == corner);
    let is_open_to_question = |&at: &Position| {
        board[at].is_piece() || is_obstacle(board[at]) && !(has_border && is_edge(at))
    };
    let mut solver = puzzle.solver();
    let mut spare = Vec::new();
    for at in board.positions().filter(is_open_to_question) {
        limits.proceed()?;
        if let Some(bare) = without(board, at)
            && has_length(&mut solver, &bare, length, limits)?
        {
            spare.push(at);
        }
    }
    Ok(spare)
}

/// `board` with floor `at` one place, if that is still a board.
pub(crate) fn without(board: &AnyBoard, at: Position) -> Option<AnyBoard> {
    let mut grid = Grid::clone(board);
    grid[at] = AnyCell::FLOOR;
    board.puzzle().board(grid).ok()
}

fn has_length(
    solver: &mut AnySolver,
    board: &AnyBoard,
    length: Option<usize>,
    limits: Limits,
) -> Result<bool, Halt> {
    let limits = length.map_or(limits, |length| limits.max_moves(u32::try_from(length).ok()));
    let moves = solver.solve(board, board.puzzle().order(), limits).into_solution()?;
    Ok(moves.map(|moves| moves.len()) == length)
}
