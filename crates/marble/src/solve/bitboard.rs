//! Any number of marbles, where the open part of the board fits in 128 bits.
//!
//! Whether a marble drops depends only on its own cell, since any marble between it and the hole
//! drops too. So one mask settles the drops, and the rest roll in every row at once, by shifts.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use lockstep_grid::{Piece, Position};

use super::Encoding;
use crate::{Board, Cell, Direction};

pub(super) struct Bitboard {
    start: Marbles,
    tilts: [Tilt; 4],
    pub(super) floor: u128,
    /// The rows and the columns that have bits.
    span: [Range<usize>; 2],
}

/// Packed, so that a state takes 36 bytes instead of 48.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(super) struct Marbles {
    pub(super) red: u128,
    pub(super) blue: u128,
}

struct Tilt {
    /// The cells with no wall just ahead.
    free: u128,
    /// The cells from which a marble rolls into a hole.
    drops: u128,
    stride: u32,
}

impl Bitboard {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let open = || board.positions().filter(|&at| board[at] != Cell::Wall);
        let span = |of: fn(Position) -> usize| -> Option<Range<usize>> {
            open().map(of).minmax().into_option().map(|(first, last)| first..last + 1)
        };
        let rows = span(|at| at.row)?;
        let columns = span(|at| at.column)?;
        if rows.len() * columns.len() > 128 || columns.len() > 63 {
            return None;
        }
        let mask = |is_set: &dyn Fn(Position) -> bool| -> u128 {
            let cells = iproduct!(rows.clone(), columns.clone()).enumerate();
            cells
                .map(|(bit, (row, column))| u128::from(is_set(Position { row, column })) << bit)
                .sum()
        };
        let [holes, red, blue] =
            [Cell::Hole, Cell::Red, Cell::Blue].map(|cell| mask(&|at| board[at] == cell));
        let tilts = Direction::ALL.map(|direction| {
            let is_open = |at| board[at] != Cell::Wall;
            let free = mask(&|at| is_open(at) && board.step(at, direction).is_some_and(is_open));
            let stride = if direction.is_vertical() { columns.len() as u32 } else { 1 };
            let behind =
                |cells: u128| if is_forward(direction) { cells >> stride } else { cells << stride };
            let drops = (0..rows.len().max(columns.len()))
                .fold(holes, |cells, _| cells | behind(cells) & free);
            Tilt { free, drops, stride }
        });
        let floor = mask(&|at| !matches!(board[at], Cell::Wall | Cell::Hole));
        Some(Self { start: Marbles { red, blue }, tilts, floor, span: [rows, columns] })
    }

    pub(super) fn pieces(&self, Marbles { red, blue }: Marbles) -> Vec<Piece<Cell>> {
        let [rows, columns] = self.span.clone();
        let places = iproduct!(rows, columns).map(|(row, column)| Position { row, column });
        let all = iproduct!(places.enumerate(), [(Cell::Red, red), (Cell::Blue, blue)]);
        all.filter(|((bit, _), (_, cells))| cells >> bit & 1 == 1)
            .map(|((_, at), (cell, _))| Piece { cell, at })
            .collect()
    }
}

impl Encoding for Bitboard {
    type Marbles = Marbles;

    fn start(&self) -> Marbles {
        self.start
    }

    #[inline]
    fn tilt(
        &self,
        Marbles { red, blue }: Marbles,
        direction: Direction,
    ) -> Option<(Marbles, bool)> {
        let Tilt { free, drops, stride } = self.tilts[direction as usize];
        if blue & drops != 0 {
            return None;
        }
        // A shift that is known to be under 64 is two instructions.
        let higher = |cells| cells << (stride & 63);
        let lower = |cells| cells >> (stride & 63);
        let marbles = Marbles { red: red & !drops, blue };
        let rested = if is_forward(direction) {
            roll(marbles, free, higher, lower)
        } else {
            roll(marbles, free, lower, higher)
        };
        Some((rested, red & drops != 0))
    }

    fn wins(&self, Marbles { red, blue }: Marbles, direction: Direction) -> bool {
        let drops = self.tilts[direction as usize].drops;
        red & !drops | blue & drops == 0
    }
}

fn is_forward(direction: Direction) -> bool {
    matches!(direction, Direction::Down | Direction::Right)
}

/// Steps every marble that has an empty cell ahead, until none has.
fn roll(
    Marbles { red, mut blue }: Marbles,
    free: u128,
    ahead: impl Fn(u128) -> u128,
    behind: impl Fn(u128) -> u128,
) -> Marbles {
    let mut all = red | blue;
    while let moving @ 1.. = all & free & !behind(all) {
        all ^= moving ^ ahead(moving);
        blue = blue & !moving | ahead(blue & moving);
    }
    Marbles { red: all ^ blue, blue }
}
