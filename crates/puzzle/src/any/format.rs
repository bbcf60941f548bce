use std::ops::{Range, RangeInclusive};

use lockstep_grid::{AnyCell, Grid, Legend, Position};

use super::{AnyBoard, AnyPuzzle};
use crate::Load;

/// The input that one problem promises.
#[derive(Clone, Debug)]
pub struct InputFormat {
    /// The puzzle whose boards it holds.
    pub puzzle: AnyPuzzle,
    /// How their cells are written.
    pub legend: Legend,
    /// The range of rows, and of columns.
    pub sides: RangeInclusive<usize>,
    /// The cell that lines the edge, if one does.
    pub border: Option<AnyCell>,
    /// The cells of which there is an exact number, each with that number. Any others may appear freely.
    pub exactly: Vec<(AnyCell, usize)>,
    /// Whether an input is a count and that many boards, rather than one board.
    pub is_counted: bool,
    /// The largest count.
    pub max_boards: usize,
    /// The jury's heaviest input, if the format allows far heavier ones.
    pub heaviest: Option<Load>,
}

/// A rectangle of a grid.
#[derive(Clone, Debug)]
pub struct Area {
    /// Its rows.
    pub rows: Range<usize>,
    /// Its columns.
    pub columns: Range<usize>,
}

impl InputFormat {
    /// Whether `grid` is a board that it allows.
    pub fn admits(&self, grid: &Grid) -> bool {
        self.sides.contains(&grid.rows())
            && self.sides.contains(&grid.columns())
            && self.exactly.iter().all(|&(cell, count)| grid.count(cell) == count)
            && self.border.is_none_or(|border| has_border(grid, border))
    }

    /// `boards` as an input file. It starts with their count if the inputs do, or if there are several.
    pub fn write(&self, boards: &[AnyBoard]) -> String {
        let mut text = self.count_line(boards.len());
        text.extend(boards.iter().map(|board| board.text(&self.legend)));
        text
    }

    /// What comes before this many `boards` in an input file.
    pub fn count_line(&self, boards: usize) -> String {
        if self.is_counted || boards != 1 { format!("{boards}\n") } else { String::new() }
    }

    /// The cells within the border of a square of this `side`.
    pub fn cells_inside(&self, side: usize) -> usize {
        let border = usize::from(self.border.is_some());
        side.saturating_sub(2 * border).pow(2)
    }

    /// Whether a square of this `side` has a free cell for each of those that a board must have.
    pub fn is_roomy(&self, side: usize) -> bool {
        let fixed: usize = self.exactly.iter().map(|&(_, count)| count).sum();
        self.cells_inside(side) >= 2 * fixed
    }

    /// The allowed side that is nearest to `wanted`, and if it can be, roomy.
    pub fn side_near(&self, wanted: usize) -> usize {
        let (least, most) = self.sides.clone().into_inner();
        (wanted.clamp(least, most)..most).find(|&side| self.is_roomy(side)).unwrap_or(most)
    }

    /// How many of `cell` a board has, if that is fixed.
    pub fn fixed_count(&self, cell: AnyCell) -> Option<usize> {
        self.exactly.iter().find(|&&(fixed, _)| fixed == cell).map(|&(_, count)| count)
    }

    /// Whether a board has an exact number of `cell`.
    pub fn is_fixed(&self, cell: AnyCell) -> bool {
        self.fixed_count(cell).is_some()
    }
}

impl Area {
    /// Whether `at` lies in it.
    pub fn contains(&self, at: Position) -> bool {
        self.rows.contains(&at.row) && self.columns.contains(&at.column)
    }
}

fn has_border(grid: &Grid, border: AnyCell) -> bool {
    let is_all_border = |row| grid.row(row).iter().all(|&cell| cell == border);
    let has_both_ends = |row: &[AnyCell]| row[0] == border && row[row.len() - 1] == border;
    is_all_border(0)
        && is_all_border(grid.rows() - 1)
        && grid.cells().chunks(grid.columns()).all(has_both_ends)
}
