use std::{
    fmt::Write,
    ops::{Range, RangeInclusive},
    time::Duration,
};

use lockstep_grid::{Alphabet, Board, Cell, Direction, Grid};

use crate::Variant;

/// One numbered problem of the online judge: its move limit and its output format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Its number on Baekjoon.
    pub number: u32,
    /// A board that needs more moves than this counts as unsolved.
    pub max_moves: Option<u32>,
    /// What is printed for a solved board.
    pub solved: Answer,
    /// What is printed for any other board.
    pub unsolved: &'static str,
    /// The time limit, before a language's allowance.
    pub time_limit: Duration,
    /// The memory limit in bytes, before a language's allowance.
    pub memory_limit: u64,
    /// What else a teacher has changed, if it is a variant of the problem of that number.
    pub variant: Option<&'static Variant>,
}

/// What a problem wants to know about a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Only that it is solved, as `1`.
    One,
    /// The number of moves.
    Length,
    /// The number of moves, this separator, and the moves.
    Moves(char),
}

/// The input that a puzzle's problems promise.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Official<C: 'static> {
    /// The range of rows, and of columns.
    pub sides: RangeInclusive<usize>,
    /// The cell that lines the edge, if one does.
    pub border: Option<C>,
    /// The cells of which there is an exact number. Any others may appear freely.
    pub exactly: &'static [(C, usize)],
    /// Whether an input is a count and that many boards, rather than one board.
    pub is_counted: bool,
    /// The jury's heaviest input, if the format allows far heavier ones.
    pub heaviest: Option<Load>,
    /// The largest count.
    pub max_boards: usize,
    /// Each cell that is written otherwise than usual: its own symbol, and the one in its place.
    pub symbols: &'static [(char, char)],
}

/// How much work an input is for a textbook search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Load {
    /// Its boards.
    pub boards: usize,
    /// The states that the search stores for all of them.
    pub states: u64,
    /// The moves of its longest solution.
    pub moves: usize,
}

impl<C: Copy> Official<C> {
    /// One board to an input, with no border.
    pub const fn new(sides: RangeInclusive<usize>, exactly: &'static [(C, usize)]) -> Self {
        Self {
            sides,
            border: None,
            exactly,
            is_counted: false,
            heaviest: None,
            max_boards: usize::MAX,
            symbols: &[],
        }
    }

    /// Lines the edge with `cell`.
    #[must_use]
    pub const fn bordered(self, cell: C) -> Self {
        Self { border: Some(cell), ..self }
    }

    /// Starts each input with a count of its boards.
    #[must_use]
    pub const fn counted(self) -> Self {
        Self { is_counted: true, ..self }
    }

    /// Sets the [`Load`] past which no program has to keep its limits.
    #[must_use]
    pub const fn with_heaviest(self, boards: usize, states: u64, moves: usize) -> Self {
        Self { heaviest: Some(Load { boards, states, moves }), ..self }
    }
}

impl<C: Cell> Official<C> {
    /// Whether `grid` is a board that the problems allow.
    pub fn admits(&self, grid: &Grid<C>) -> bool {
        let has_border = || {
            let (rows, columns) = self.inside(grid);
            let is_border = |cells: &[C]| cells.iter().all(|&cell| Some(cell) == self.border);
            grid.cells().chunks(grid.columns()).enumerate().all(|(row, cells)| {
                let inside = if rows.contains(&row) { columns.clone() } else { 0..0 };
                is_border(&cells[..inside.start]) && is_border(&cells[inside.end..])
            })
        };
        [grid.rows(), grid.columns()].iter().all(|side| self.sides.contains(side))
            && self.exactly.iter().all(|&(cell, count)| grid.count(cell) == count)
            && has_border()
    }

    /// The rows and the columns of `grid` that are not border.
    pub fn inside(&self, grid: &Grid<C>) -> (Range<usize>, Range<usize>) {
        let border = usize::from(self.border.is_some());
        (border..grid.rows() - border, border..grid.columns() - border)
    }

    /// How `cell` is written.
    pub fn symbol(&self, cell: C) -> char {
        let own = cell.kind().symbol;
        self.symbols.iter().find(|pair| pair.0 == own).map_or(own, |pair| pair.1)
    }

    /// `boards` as an input file. It starts with their count if the inputs do, or if there are several.
    pub fn write(&self, boards: &[Board<C>]) -> String {
        let has_count = self.is_counted || boards.len() != 1;
        let mut text = if has_count { format!("{}\n", boards.len()) } else { String::new() };
        for board in boards {
            _ = writeln!(text, "{} {}", board.rows(), board.columns());
            for row in board.cells().chunks(board.columns()) {
                text.extend(row.iter().map(|&cell| self.symbol(cell)).chain(['\n']));
            }
        }
        text
    }

    /// The cells within the border of a square of this `side`.
    pub fn cells_inside(&self, side: usize) -> usize {
        side.saturating_sub(2 * usize::from(self.border.is_some())).pow(2)
    }

    /// Whether a square of this `side` has a free cell for each of those that a board must have.
    pub fn is_roomy(&self, side: usize) -> bool {
        self.cells_inside(side) >= 2 * self.exactly.iter().map(|exactly| exactly.1).sum::<usize>()
    }

    /// The allowed side that is nearest to `wanted`, and if it can be, roomy.
    pub fn side_near(&self, wanted: usize) -> usize {
        let (least, most) = self.sides.clone().into_inner();
        (wanted.clamp(least, most)..most).find(|&side| self.is_roomy(side)).unwrap_or(most)
    }

    /// Whether a board has an exact number of `cell`.
    pub fn is_fixed(&self, cell: C) -> bool {
        self.exactly.iter().any(|&(fixed, _)| fixed == cell)
    }
}

impl Problem {
    /// A problem with no move limit, 2 seconds and 512 MiB.
    pub const fn new(number: u32, solved: Answer, unsolved: &'static str) -> Self {
        let (time_limit, memory_limit) = (Duration::from_secs(2), 512 << 20);
        Self { number, max_moves: None, solved, unsolved, time_limit, memory_limit, variant: None }
    }

    /// The same problem with another move limit.
    #[must_use]
    pub const fn with_limit(self, max_moves: Option<u32>) -> Self {
        Self { max_moves, ..self }
    }

    /// Appends the official output for one board, with its final newline.
    pub fn write(&self, out: &mut String, alphabet: Alphabet, solution: Option<&[Direction]>) {
        match (solution, self.solved) {
            (None, _) => out.push_str(self.unsolved),
            (Some(_), Answer::One) => out.push('1'),
            (Some(moves), Answer::Length) => _ = write!(out, "{}", moves.len()),
            (Some(moves), Answer::Moves(separator)) => {
                _ = write!(out, "{}{separator}{}", moves.len(), alphabet.spell(moves));
            }
        }
        out.push('\n');
    }
}
