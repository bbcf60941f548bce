//! Makes a failing input smaller and plainer, for as long as it stays official and still fails.

use std::{collections::HashSet, io, iter::successors, ops::Range, time::Duration};

use itertools::{Itertools, chain, iproduct};
use lockstep_grid::{Cell, Direction, Grid, Position};
use lockstep_make::{Random, mutate};
use lockstep_puzzle::Puzzle;

use crate::{
    Board,
    trial::{TestRunner, Trial},
};

const SHRINK_FOR: Duration = Duration::from_secs(10);

/// How many random changes are tried, in all, to get past a dead end.
const LEAPS: usize = 150;

enum Edit {
    DropRows(Range<usize>),
    DropColumns(Range<usize>),
    /// A range of the cells in reading order.
    Clear(Range<usize>),
    Move(Position, Direction),
}

/// `None` drops the boards in the range.
type Change = (Range<usize>, Option<Edit>);

/// The trials that are not returned go to `others`.
pub(crate) async fn shrink<P: Puzzle>(
    runner: TestRunner<'_>,
    failing: Trial<P>,
    others: &mut Vec<Trial<P>>,
) -> io::Result<Trial<P>> {
    let deadline = runner.host.deadline(SHRINK_FOR);
    let (mut best, mut tried) = (failing, HashSet::new());
    let mut attempt =
        async |best: &mut Trial<P>, boards: Option<Vec<Board<P>>>| -> io::Result<bool> {
            let Some(boards) =
                boards.filter(|boards| !deadline.has_passed() && tried.insert(boards.clone()))
            else {
                return Ok(false);
            };
            let mut trial = runner.try_on(boards).await?;
            // Going over a limit is the least telling failure, so it never replaces another kind.
            let fails = trial.failure.is_some()
                && !trial.run.is_unread
                && (!trial.is_over_a_limit() || trial.verdict() == best.verdict());
            if fails {
                std::mem::swap(best, &mut trial);
            }
            others.push(trial);
            Ok(fails)
        };

    let blamed = best.failure.as_ref().map(|failure| vec![best.key.boards[failure.board].clone()]);
    let blamed = blamed.filter(|_| best.key.boards.len() > 1);
    attempt(&mut best, blamed).await?;
    // Every further try would take the whole limit, and a plainer board can be a heavier one.
    if best.is_over_a_limit() {
        return Ok(best);
    }
    let (mut random, mut leaps, mut is_shrinking) = (Random::new(0), 0..LEAPS, true);
    while is_shrinking && !deadline.has_passed() {
        is_shrinking = false;
        let (mut list, mut next) = (changes::<P>(&best.key.boards), 0);
        while let Some(change) = list.get(next).filter(|_| !deadline.has_passed()) {
            let boards = apply::<P>(&best.key.boards, change);
            if attempt(&mut best, boards).await? {
                // The same place in the new list is the next change of the same kind.
                (list, is_shrinking) = (changes::<P>(&best.key.boards), true);
            } else {
                next += 1;
            }
        }
        while !is_shrinking && leaps.next().is_some() {
            let boards = leap::<P>(&best.key.boards, &mut random);
            is_shrinking = attempt(&mut best, boards).await?;
        }
    }
    Ok(best)
}

/// Every change worth trying, the boldest first.
fn changes<P: Puzzle>(boards: &[Board<P>]) -> Vec<Change> {
    let drops = pieces_of(0..boards.len()).filter(|range| range.len() < boards.len());
    let edits = boards.iter().enumerate().flat_map(|(index, board)| {
        let (rows, columns) = P::OFFICIAL.inside(board);
        let crops = pieces_of(rows)
            .map(Edit::DropRows)
            .interleave(pieces_of(columns).map(Edit::DropColumns));
        let fixed = board.positions().filter(|&at| P::OFFICIAL.is_fixed(board[at])).collect_vec();
        let moves =
            iproduct!(fixed, [Direction::Up, Direction::Left]).map(|(at, to)| Edit::Move(at, to));
        let edits = chain!(crops, pieces_of(0..board.cells().len()).map(Edit::Clear), moves);
        edits.map(move |edit| (index..index + 1, Some(edit)))
    });
    chain!(drops.map(|range| (range, None)), edits).collect()
}

/// The whole of `range`, then its halves, and so on down to each single element.
fn pieces_of(Range { start, end }: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors(Some(end - start), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (start..end).step_by(size).map(move |from| from..end.min(from + size))
    })
}

fn apply<P: Puzzle>(boards: &[Board<P>], (range, edit): &Change) -> Option<Vec<Board<P>>> {
    let replacement = match edit {
        Some(edit) => Some(edited::<P>(&boards[range.start], edit)?),
        None => None,
    };
    let mut boards = boards.to_vec();
    boards.splice(range.clone(), replacement);
    Some(boards)
}

/// Drops a row or a column and changes a cell or two, where dropping alone loses the failure.
fn leap<P: Puzzle>(boards: &[Board<P>], random: &mut Random) -> Option<Vec<Board<P>>> {
    let index = random.below(boards.len());
    let (rows, columns) = P::OFFICIAL.inside(&boards[index]);
    let (row, column) = (random.within(rows), random.within(columns));
    let edit = if random.below(2) == 0 {
        Edit::DropRows(row..row + 1)
    } else {
        Edit::DropColumns(column..column + 1)
    };
    let mut boards = apply::<P>(boards, &(index..index + 1, Some(edit)))?;
    boards[index] = mutate::<P>(&boards[index], random)?;
    Some(boards)
}

/// `None` if the edit changes nothing, or the result is not official.
fn edited<P: Puzzle>(board: &Board<P>, edit: &Edit) -> Option<Board<P>> {
    let (rows, columns) = P::OFFICIAL.inside(board);
    let is_inside = |at: Position| rows.contains(&at.row) && columns.contains(&at.column);
    let grid = match edit {
        Edit::DropRows(rows) => crop::<P>(board, rows, &(0..0))?,
        Edit::DropColumns(columns) => crop::<P>(board, &(0..0), columns)?,
        Edit::Clear(range) => Grid::from_fn(board.rows(), board.columns(), |at| {
            let is_cleared = range.contains(&board.index_of(at))
                && is_inside(at)
                && !P::OFFICIAL.is_fixed(board[at]);
            if is_cleared { P::Cell::FLOOR } else { board[at] }
        }),
        &Edit::Move(from, direction) => {
            let to = board.step(from, direction).filter(|&to| board[to] == P::Cell::FLOOR)?;
            let mut grid = Grid::clone(board);
            (grid[from], grid[to]) = (board[to], board[from]);
            grid
        }
    };
    Board::<P>::new(grid).ok().filter(|new| new != board)
}

/// Drops some rows and columns. A piece that was on them takes the nearest free cell.
fn crop<P: Puzzle>(
    board: &Board<P>,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<Grid<P::Cell>> {
    let size = [board.rows() - rows.len(), board.columns() - columns.len()];
    if !size.iter().all(|side| P::OFFICIAL.sides.contains(side)) {
        return None;
    }
    let old = |new: usize, dropped: &Range<usize>| {
        if new < dropped.start { new } else { new + dropped.len() }
    };
    let old = |at: Position| Position::new(old(at.row, rows), old(at.column, columns));
    let mut grid = Grid::from_fn(size[0], size[1], |at| board[old(at)]);
    let dropped =
        board.positions().filter(|at| rows.contains(&at.row) || columns.contains(&at.column));
    for lost in dropped.filter(|&at| P::OFFICIAL.is_fixed(board[at])) {
        let distance =
            |&at: &Position| old(at).row.abs_diff(lost.row) + old(at).column.abs_diff(lost.column);
        let home =
            grid.positions().filter(|&at| grid[at] == P::Cell::FLOOR).min_by_key(distance)?;
        grid[home] = board[lost];
    }
    Some(grid)
}
