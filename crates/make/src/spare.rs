//! Cells that could be floor without changing the length of the shortest solution.

use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{Cell, Grid, Position};
use lockstep_puzzle::Puzzle;

use crate::Board;

/// The spare pieces and obstacles of `board`, whose shortest solution has `length` moves.
pub(crate) fn spare<P: Puzzle>(
    board: &Board<P>,
    length: Option<usize>,
    limits: Limits,
) -> Result<Vec<Position>, Halt> {
    let is_edge = |at: Position| {
        [0, board.rows() - 1].contains(&at.row) || [0, board.columns() - 1].contains(&at.column)
    };
    let is_obstacle =
        |cell: P::Cell| cell != P::Cell::FLOOR && !cell.kind().is_piece && cell.kind().least == 0;
    let corner = board.cells()[0];
    let has_border =
        is_obstacle(corner) && board.positions().all(|at| !is_edge(at) || board[at] == corner);
    let is_open_to_question = |&at: &Position| {
        board[at].kind().is_piece || is_obstacle(board[at]) && !(has_border && is_edge(at))
    };
    let (mut solver, mut spare) = (P::Solver::default(), Vec::new());
    for at in board.positions().filter(is_open_to_question) {
        limits.proceed()?;
        if let Some(bare) = without::<P>(board, at)
            && has_length::<P>(&mut solver, &bare, length, limits)?
        {
            spare.push(at);
        }
    }
    Ok(spare)
}

/// `board` with floor `at` one place, if that is still a board.
pub(crate) fn without<P: Puzzle>(board: &Board<P>, at: Position) -> Option<Board<P>> {
    let mut grid = Grid::clone(board);
    grid[at] = P::Cell::FLOOR;
    Board::<P>::new(grid).ok()
}

fn has_length<P: Puzzle>(
    solver: &mut P::Solver,
    board: &Board<P>,
    length: Option<usize>,
    limits: Limits,
) -> Result<bool, Halt> {
    let limits = length.map_or(limits, |length| limits.max_moves(u32::try_from(length).ok()));
    let moves = P::solve(solver, board, P::ALPHABET.order(), limits).into_solution()?;
    Ok(moves.map(|moves| moves.len()) == length)
}
