//! Makes a failing input smaller and plainer, for as long as it stays official and still fails.

use std::{collections::HashSet, io, iter::successors, ops::Range, time::Duration};

use itertools::{Itertools, chain, iproduct};
use lockstep_grid::{Cell, Direction, Grid, Position};
use lockstep_make::{Random, mutate_in};
use lockstep_puzzle::{Official, Puzzle};

use crate::{
    Board,
    host::Deadline,
    trial::{TestRunner, Trial},
};

const SHRINK_FOR: Duration = Duration::from_secs(10);

/// How many random changes are tried, in all, to get past a dead end.
const LEAPS: usize = 150;
/// How many changes share one warm run.
const LOOK_AHEAD: usize = 32;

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
    let (tried, fail_warm) = Default::default();
    let mut shrinker = Shrinker {
        runner,
        official: runner.problem.input::<P>(),
        deadline,
        best: failing,
        tried,
        fail_warm,
        others,
    };
    let (boards, failure) = (&shrinker.best.key.boards, &shrinker.best.failure);
    let blamed = failure
        .as_ref()
        .filter(|_| boards.len() > 1)
        .map(|failure| vec![boards[failure.board].clone()]);
    shrinker.first_failing(vec![blamed]).await?;
    // Every further try would take the whole limit, and a plainer board can be a heavier one.
    if shrinker.best.is_over_a_limit() {
        return Ok(shrinker.best);
    }
    let (mut random, mut leaps, mut is_shrinking) = (Random::new(0), LEAPS, true);
    while is_shrinking && !deadline.has_passed() {
        is_shrinking = shrinker.change().await?;
        if !is_shrinking {
            let boards = (0..leaps)
                .map(|_| leap::<P>(&shrinker.official, &shrinker.best.key.boards, &mut random))
                .collect();
            if let Some(index) = shrinker.first_failing(boards).await? {
                (leaps, is_shrinking) = (leaps - index - 1, true);
            }
        }
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, P: Puzzle> {
    runner: TestRunner<'a>,
    official: Official<P::Cell>,
    deadline: Deadline,
    best: Trial<P>,
    tried: HashSet<Vec<Board<P>>>,
    /// Those that need a process to confirm it.
    fail_warm: HashSet<Vec<Board<P>>>,
    others: &'a mut Vec<Trial<P>>,
}

impl<P: Puzzle> Shrinker<'_, P> {
    /// Goes once through the changes, and says whether any was kept.
    async fn change(&mut self) -> io::Result<bool> {
        let (mut list, mut next, mut has_shrunk) =
            (changes::<P>(&self.official, &self.best.key.boards), 0, false);
        while next < list.len() && !self.deadline.has_passed() {
            let ahead = list[next..].iter().take(LOOK_AHEAD);
            let boards = ahead
                .map(|change| apply::<P>(&self.official, &self.best.key.boards, change))
                .collect();
            match self.first_failing(boards).await? {
                // The same place in the new list is the next change of the same kind.
                Some(index) => {
                    (list, next, has_shrunk) =
                        (changes::<P>(&self.official, &self.best.key.boards), next + index, true);
                }
                None => next += LOOK_AHEAD,
            }
        }
        Ok(has_shrunk)
    }

    /// Makes the first of `inputs` that fails in a process of its own the best, and gives its index.
    async fn first_failing(
        &mut self,
        inputs: Vec<Option<Vec<Board<P>>>>,
    ) -> io::Result<Option<usize>> {
        let is_new =
            |boards: &&Vec<_>| !self.tried.contains(*boards) && !self.fail_warm.contains(*boards);
        let new = inputs.iter().flatten().filter(is_new).unique().cloned().collect_vec();
        let warm = self.runner.try_warm::<P>(&new, self.deadline, |_| true).await?;
        // A slow program would spend the time on changes that are never reached.
        self.runner.is_warm &= warm.iter().all(Option::is_some);
        for trial in warm.into_iter().flatten() {
            let known = if trial.failure.is_some() { &mut self.fail_warm } else { &mut self.tried };
            known.insert(trial.key.boards.clone());
            self.others.extend(trial.failure.is_none().then_some(trial));
        }
        for (index, boards) in inputs.into_iter().enumerate() {
            let Some(boards) = boards
                .filter(|boards| !self.deadline.has_passed() && self.tried.insert(boards.clone()))
            else {
                continue;
            };
            let trial = self.runner.try_on(boards).await?;
            // Going over a limit is the least telling failure, so it never replaces another kind.
            let fails = trial.failure.is_some()
                && !trial.run.is_unread
                && (!trial.is_over_a_limit() || trial.verdict() == self.best.verdict());
            if fails {
                self.others.push(std::mem::replace(&mut self.best, trial));
                return Ok(Some(index));
            }
            self.others.push(trial);
        }
        Ok(None)
    }
}

/// Every change worth trying, the boldest first.
fn changes<P: Puzzle>(official: &Official<P::Cell>, boards: &[Board<P>]) -> Vec<Change> {
    let drops = pieces_of(0..boards.len()).filter(|range| range.len() < boards.len());
    let edits = boards.iter().enumerate().flat_map(|(index, board)| {
        let (rows, columns) = official.inside(board);
        let crops = pieces_of(rows)
            .map(Edit::DropRows)
            .interleave(pieces_of(columns).map(Edit::DropColumns));
        let fixed = board.positions().filter(|&at| official.is_fixed(board[at])).collect_vec();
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

fn apply<P: Puzzle>(
    official: &Official<P::Cell>,
    boards: &[Board<P>],
    (range, edit): &Change,
) -> Option<Vec<Board<P>>> {
    let replacement = match edit {
        Some(edit) => Some(edited::<P>(official, &boards[range.start], edit)?),
        None => None,
    };
    let mut boards = boards.to_vec();
    boards.splice(range.clone(), replacement);
    Some(boards)
}

/// Drops a row or a column and changes a cell or two, where dropping alone loses the failure.
fn leap<P: Puzzle>(
    official: &Official<P::Cell>,
    boards: &[Board<P>],
    random: &mut Random,
) -> Option<Vec<Board<P>>> {
    let index = random.below(boards.len());
    let (rows, columns) = official.inside(&boards[index]);
    let (row, column) = (random.within(rows), random.within(columns));
    let edit = if random.below(2) == 0 {
        Edit::DropRows(row..row + 1)
    } else {
        Edit::DropColumns(column..column + 1)
    };
    let mut boards = apply::<P>(official, boards, &(index..index + 1, Some(edit)))?;
    boards[index] = mutate_in(official, &boards[index], random)?;
    Some(boards)
}

/// `None` if the edit changes nothing, or the result is not official.
fn edited<P: Puzzle>(
    official: &Official<P::Cell>,
    board: &Board<P>,
    edit: &Edit,
) -> Option<Board<P>> {
    let (rows, columns) = official.inside(board);
    let is_inside = |at: Position| rows.contains(&at.row) && columns.contains(&at.column);
    let grid = match edit {
        Edit::DropRows(rows) => crop::<P>(official, board, rows, &(0..0))?,
        Edit::DropColumns(columns) => crop::<P>(official, board, &(0..0), columns)?,
        Edit::Clear(range) => Grid::from_fn(board.rows(), board.columns(), |at| {
            let is_cleared = range.contains(&board.index_of(at))
                && is_inside(at)
                && !official.is_fixed(board[at]);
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
    official: &Official<P::Cell>,
    board: &Board<P>,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<Grid<P::Cell>> {
    let size = [board.rows() - rows.len(), board.columns() - columns.len()];
    if !size.iter().all(|side| official.sides.contains(side)) {
        return None;
    }
    let old = |new: usize, dropped: &Range<usize>| {
        if new < dropped.start { new } else { new + dropped.len() }
    };
    let old = |at: Position| Position::new(old(at.row, rows), old(at.column, columns));
    let mut grid = Grid::from_fn(size[0], size[1], |at| board[old(at)]);
    let dropped =
        board.positions().filter(|at| rows.contains(&at.row) || columns.contains(&at.column));
    for lost in dropped.filter(|&at| official.is_fixed(board[at])) {
        let distance =
            |&at: &Position| old(at).row.abs_diff(lost.row) + old(at).column.abs_diff(lost.column);
        let home =
            grid.positions().filter(|&at| grid[at] == P::Cell::FLOOR).min_by_key(distance)?;
        grid[home] = board[lost];
    }
    Some(grid)
}
