//! Random official boards, and small random changes that keep them official.

use std::iter::repeat_n;

use itertools::{Itertools, iproduct};
use lockstep_grid::{AnyCell, Direction, Grid, Position};
use lockstep_puzzle::{AnyBoard, Area, InputFormat};

use crate::Random;

/// A board with a random share of each obstacle, or `None` if the pieces do not fit on it.
pub fn random_board(
    official: &InputFormat,
    (rows, columns): (usize, usize),
    random: &mut Random,
) -> Option<AnyBoard> {
    // The first obstacle, which is the wall, can be common. Each further kind is rarer.
    let obstacles = scenery(official).skip(1).zip(1..);
    let mut bag = obstacles
        .flat_map(|(cell, rank)| repeat_n(cell, random.below(45 / (rank * rank))))
        .collect_vec();
    bag.resize(100, AnyCell::FLOOR);
    let mut grid = Grid::from_fn(rows, columns, |_| official.border.unwrap_or(AnyCell::FLOOR));
    let Area { rows, columns } = official.puzzle.inside(&grid);
    let mut free =
        iproduct!(rows, columns).map(|(row, column)| Position { row, column }).collect_vec();
    for &at in &free {
        grid[at] = bag[random.below(bag.len())];
    }
    for cell in official.exactly.iter().flat_map(|&(cell, count)| repeat_n(cell, count)) {
        let at = (!free.is_empty()).then(|| free.swap_remove(random.below(free.len())))?;
        grid[at] = cell;
    }
    official.puzzle.board(grid).ok()
}

/// `board` with one small change, or `None` if the change came to nothing.
pub fn mutate(official: &InputFormat, board: &AnyBoard, random: &mut Random) -> Option<AnyBoard> {
    let Area { rows, columns } = official.puzzle.inside(board);
    let next_to = |at, direction| {
        board
            .step(at, direction)
            .filter(|to| rows.contains(&to.row) && columns.contains(&to.column))
    };
    let mut grid = Grid::clone(board);
    let swap = |grid: &mut Grid, a, b| (grid[a], grid[b]) = (grid[b], grid[a]);
    let mut at = Position::new(random.within(rows.clone()), random.within(columns.clone()));
    // Two changes far apart are hardly ever both good, so a second one is made close by.
    for _ in 0..=random.below(2) {
        let direction = Direction::ALL[random.below(4)];
        match random.below(16) {
            0 => {
                let &(cell, count) = official.exactly.get(random.below(official.exactly.len()))?;
                let fixed =
                    grid.positions().filter(|&at| grid[at] == cell).nth(random.below(count))?;
                swap(&mut grid, at, fixed);
            }
            1 => {
                let is_in_line = |other: &Position| {
                    if direction.is_vertical() {
                        other.row == at.row
                    } else {
                        other.column == at.column
                    }
                };
                for from in board.positions().filter(is_in_line) {
                    swap(&mut grid, from, next_to(from, direction).unwrap_or(from));
                }
            }
            2..=5 => swap(&mut grid, at, next_to(at, direction)?),
            _ if official.is_fixed(grid[at]) => {}
            _ => {
                let others = || scenery(official).filter(|&cell| cell != grid[at]);
                grid[at] = others().nth(random.below(others().count()))?;
            }
        }
        for _ in 0..=random.below(2) {
            at = next_to(at, Direction::ALL[random.below(4)]).unwrap_or(at);
        }
    }
    (grid != **board).then(|| official.puzzle.board(grid).ok()).flatten()
}

/// `board` with one row or column taken out and another doubled, which keeps most of its routes.
pub(crate) fn reline(
    official: &InputFormat,
    board: &AnyBoard,
    random: &mut Random,
) -> Option<AnyBoard> {
    let Area { rows, columns } = official.puzzle.inside(board);
    let is_row = random.below(2) == 0;
    let lines = if is_row { rows } else { columns };
    let [gone, doubled] = [(); 2].map(|()| random.within(lines.clone()));
    let grid = Grid::from_fn(board.rows(), board.columns(), |at| {
        let line = if is_row { at.row } else { at.column };
        let from = line + usize::from((gone..doubled).contains(&line))
            - usize::from((doubled + 1..=gone).contains(&line));
        let cell = board
            [if is_row { Position::new(from, at.column) } else { Position::new(at.row, from) }];
        if line == doubled && official.is_fixed(cell) { AnyCell::FLOOR } else { cell }
    });
    (gone != doubled && official.admits(&grid)).then(|| official.puzzle.board(grid).ok()).flatten()
}

/// The cells that may appear freely, floor first.
fn scenery(official: &InputFormat) -> impl Iterator<Item = AnyCell> {
    official.legend.kinds().iter().map(|kind| kind.cell).filter(|&cell| !official.is_fixed(cell))
}
