//! Makes a failing input smaller and plainer, for as long as it stays official and still fails.

use std::{collections::HashSet, io, iter::successors, ops::Range};

use itertools::{Itertools, chain, iproduct};
use lockstep_diagnose::Reading;
use lockstep_grid::{AnyCell, Direction, Grid, Position};
use lockstep_make::{Random, mutate};
use lockstep_puzzle::{AnyBoard, Area, InputFormat, Status};
use lockstep_trial::{Budget, TestRunner, Trial};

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

/// With a `reading`, an input counts as failing only if the answer that this finds is wrong. The trials that
/// are not returned go to `others`.
pub(crate) async fn shrink(
    runner: TestRunner<'_>,
    failing: Trial,
    reading: Option<&Reading>,
    others: &mut Vec<Trial>,
    budget: Budget<'_>,
) -> io::Result<Trial> {
    let mut shrinker = Shrinker {
        runner,
        official: &runner.problem.input,
        reading,
        budget,
        best: failing,
        tried: HashSet::new(),
        fail_warm: HashSet::new(),
        others,
    };
    let boards = shrinker.best.key.boards();
    let failure = &shrinker.best.failure;
    let blamed = failure
        .as_ref()
        .filter(|_| boards.len() > 1)
        .map(|failure| vec![boards[failure.board].clone()]);
    shrinker.first_failing(vec![blamed]).await?;
    // Every further try would take the whole limit, and a plainer board can be a heavier one.
    if shrinker.best.is_over_a_limit() {
        return Ok(shrinker.best);
    }
    let mut random = Random::new(0);
    let mut leaps = LEAPS;
    let mut is_shrinking = true;
    while is_shrinking && !budget.is_spent() {
        is_shrinking = shrinker.change().await?;
        if !is_shrinking {
            let boards = (0..leaps)
                .map(|_| leap(shrinker.official, shrinker.best.key.boards(), &mut random))
                .collect();
            if let Some(index) = shrinker.first_failing(boards).await? {
                leaps = leaps - index - 1;
                is_shrinking = true;
            }
        }
    }
    if shrinker.start_later().await? {
        while shrinker.change().await? {}
        shrinker.start_later().await?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    runner: TestRunner<'a>,
    official: &'a InputFormat,
    reading: Option<&'a Reading>,
    budget: Budget<'a>,
    best: Trial,
    tried: HashSet<Vec<AnyBoard>>,
    /// Those that need a process to confirm it.
    fail_warm: HashSet<Vec<AnyBoard>>,
    others: &'a mut Vec<Trial>,
}

impl Shrinker<'_> {
    /// Goes once through the changes, and says whether any was kept.
    async fn change(&mut self) -> io::Result<bool> {
        let mut list = changes(self.official, self.best.key.boards());
        let mut next = 0;
        let mut has_shrunk = false;
        while next < list.len() && !self.budget.is_spent() {
            let ahead = list[next..].iter().take(LOOK_AHEAD);
            let boards =
                ahead.map(|change| apply(self.official, self.best.key.boards(), change)).collect();
            match self.first_failing(boards).await? {
                // The same place in the new list is the next change of the same kind.
                Some(index) => {
                    list = changes(self.official, self.best.key.boards());
                    next += index;
                    has_shrunk = true;
                }
                None => next += LOOK_AHEAD,
            }
        }
        Ok(has_shrunk)
    }

    /// Starts the board a move later, for as long as it then fails after fewer moves. The mistake is then
    /// among the first moves. Says whether it did so at all.
    async fn start_later(&mut self) -> io::Result<bool> {
        let mut has_moved = false;
        'moves: while let [board] = self.best.key.boards() {
            for later in after_one_move(self.official, board) {
                if self.budget.is_spent() || self.moves_needed(&self.best) <= Some(1) {
                    break 'moves;
                }
                let trial = self.runner.try_on(vec![later]).await?;
                let moves = self.moves_needed(&trial);
                if self.fails(&trial) && moves.is_some() && moves < self.moves_needed(&self.best) {
                    self.others.push(std::mem::replace(&mut self.best, trial));
                    has_moved = true;
                    continue 'moves;
                }
                self.others.push(trial);
            }
            break;
        }
        Ok(has_moved)
    }

    /// The length of the right solution, or of the printed one if that is less.
    fn moves_needed(&self, trial: &Trial) -> Option<usize> {
        let plain = Reading::plain(self.runner.problem);
        let printed = self.reading.unwrap_or(&plain).printed_length(trial);
        chain!(printed, trial.key.solution(0).map(<[_]>::len)).min()
    }

    fn fails(&self, trial: &Trial) -> bool {
        // Going over a limit is the least telling failure, so it never replaces another kind.
        trial.failure.is_some()
            && !trial.run.is_unread
            && (!trial.is_over_a_limit() || trial.verdict() == self.best.verdict())
            && self.reading.is_none_or(|reading| reading.has_wrong_answer(trial))
    }

    /// Makes the first of `inputs` that fails in a process of its own the best, and gives its index.
    async fn first_failing(
        &mut self,
        inputs: Vec<Option<Vec<AnyBoard>>>,
    ) -> io::Result<Option<usize>> {
        let is_new =
            |boards: &&Vec<_>| !self.tried.contains(*boards) && !self.fail_warm.contains(*boards);
        let new = inputs.iter().flatten().filter(is_new).unique().cloned().collect_vec();
        let warm = self.runner.try_warm(&new, self.budget, &|_| true).await?;
        // A slow program would spend the time on changes that are never reached.
        self.runner.is_warm &= warm.iter().all(Option::is_some);
        for trial in warm.into_iter().flatten() {
            let fails = self.fails(&trial);
            let known = if fails { &mut self.fail_warm } else { &mut self.tried };
            known.insert(trial.key.boards().to_vec());
            self.others.extend((!fails).then_some(trial));
        }
        for (index, boards) in inputs.into_iter().enumerate() {
            let Some(boards) = boards
                .filter(|boards| !self.budget.is_spent() && self.tried.insert(boards.clone()))
            else {
                continue;
            };
            let trial = self.runner.try_on(boards).await?;
            if self.fails(&trial) {
                self.others.push(std::mem::replace(&mut self.best, trial));
                return Ok(Some(index));
            }
            self.others.push(trial);
        }
        Ok(None)
    }
}

/// The official boards that one move turns `board` into.
fn after_one_move(official: &InputFormat, board: &AnyBoard) -> Vec<AnyBoard> {
    let turns = Direction::ALL.map(|direction| board.turn(&board.pieces(), direction));
    let playing = turns.iter().filter(|turn| turn.status == Status::Playing);
    let grids =
        playing.map(|turn| board.with_pieces(&turn.pieces())).filter(|it| official.admits(it));
    grids
        .filter_map(|grid| board.puzzle().board(grid).ok())
        .filter(|later| later != board)
        .collect()
}

/// Every change worth trying, the boldest first.
fn changes(official: &InputFormat, boards: &[AnyBoard]) -> Vec<Change> {
    let drops = pieces_of(0..boards.len()).filter(|range| range.len() < boards.len());
    let edits = boards.iter().enumerate().flat_map(|(index, board)| {
        let Area { rows, columns } = official.puzzle.inside(board);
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

fn apply(
    official: &InputFormat,
    boards: &[AnyBoard],
    (range, edit): &Change,
) -> Option<Vec<AnyBoard>> {
    let replacement = match edit {
        Some(edit) => Some(edited(official, &boards[range.start], edit)?),
        None => None,
    };
    let mut boards = boards.to_vec();
    boards.splice(range.clone(), replacement);
    Some(boards)
}

/// Drops a row or a column and changes a cell or two, where dropping alone loses the failure.
fn leap(official: &InputFormat, boards: &[AnyBoard], random: &mut Random) -> Option<Vec<AnyBoard>> {
    let index = random.below(boards.len());
    let Area { rows, columns } = official.puzzle.inside(&boards[index]);
    let row = random.within(rows);
    let column = random.within(columns);
    let edit = if random.below(2) == 0 {
        Edit::DropRows(row..row + 1)
    } else {
        Edit::DropColumns(column..column + 1)
    };
    let mut boards = apply(official, boards, &(index..index + 1, Some(edit)))?;
    boards[index] = mutate(official, &boards[index], random)?;
    Some(boards)
}

/// `None` if the edit changes nothing, or the result is not official.
fn edited(official: &InputFormat, board: &AnyBoard, edit: &Edit) -> Option<AnyBoard> {
    let inside = official.puzzle.inside(board);
    let grid = match edit {
        Edit::DropRows(rows) => crop(official, board, rows, &(0..0))?,
        Edit::DropColumns(columns) => crop(official, board, &(0..0), columns)?,
        Edit::Clear(range) => Grid::from_fn(board.rows(), board.columns(), |at| {
            let is_cleared = range.contains(&board.index_of(at))
                && inside.contains(at)
                && !official.is_fixed(board[at]);
            if is_cleared { AnyCell::FLOOR } else { board[at] }
        }),
        &Edit::Move(from, direction) => {
            let to = board.step(from, direction).filter(|&to| board[to] == AnyCell::FLOOR)?;
            let mut grid = Grid::clone(board);
            grid[from] = board[to];
            grid[to] = board[from];
            grid
        }
    };
    board.puzzle().board(grid).ok().filter(|new| new != board)
}

/// Drops some rows and columns. A piece that was on them takes the nearest free cell.
fn crop(
    official: &InputFormat,
    board: &AnyBoard,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<Grid> {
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
            grid.positions().filter(|&at| grid[at] == AnyCell::FLOOR).min_by_key(distance)?;
        grid[home] = board[lost];
    }
    Some(grid)
}
