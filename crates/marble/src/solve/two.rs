//! One red and one blue on an official board.
//!
//! Inside its border such a board is at most 8×8, which is one 64-bit word: the cell in row `r` and
//! column `c` is bit `8r + c`. Mark the cells where a roll ends, and a marble rolls to the next set
//! bit in its row or column: one `trailing_zeros`.

use std::hint::select_unpredictable;

use super::Encoding;
use crate::{Board, Cell, Direction};

const FIRST_ROW: u64 = 0xFF;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub(super) struct TwoMarbles {
    start: [u32; 2],
    pub(super) floor: u64,
    pub(super) holes: u64,
    /// For each direction, the cells from which a marble rolls into a hole.
    pub(super) drops: [u64; 4],
    tilts: [Tilt; 4],
}

/// One direction. Up and left are stored turned half round, so every roll is towards higher bits.
struct Tilt {
    /// The cells with a wall just ahead.
    stops: u64,
    /// The bits in line with bit 0.
    line: u64,
    /// What one step adds to a cell's number.
    stride: u32,
    /// 0; or 63, since `63 ^ cell` is `63 - cell`, the same cell on the turned board.
    turn: u32,
}

impl TwoMarbles {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let planes = planes(&inside(board)?);
        let [walls, holes, red, blue] =
            [Cell::Wall, Cell::Hole, Cell::Red, Cell::Blue].map(|cell| mask(planes, cell));
        let is_one_of_each = red.is_power_of_two() && blue.is_power_of_two();
        is_one_of_each.then(|| Self {
            start: [red.trailing_zeros(), blue.trailing_zeros()],
            floor: !(walls | holes),
            holes,
            drops: Direction::ALL.map(|direction| drops(holes, walls, direction)),
            tilts: Direction::ALL.map(|direction| Tilt::new(walls, direction)),
        })
    }
}

impl Tilt {
    #[inline]
    fn new(walls: u64, direction: Direction) -> Self {
        let stops = !behind(!walls, direction);
        let (line, stride) =
            if direction.is_vertical() { (FIRST_COLUMN, 8) } else { (FIRST_ROW, 1) };
        match direction {
            Direction::Down | Direction::Right => Self { stops, line, stride, turn: 0 },
            _ => Self { stops: stops.reverse_bits(), line, stride, turn: 63 },
        }
    }

    /// Where a lone marble stops. The shift puts its cell at bit 0, and `line` keeps those ahead.
    fn roll(&self, from: u32) -> u32 {
        from + (self.stops >> from & self.line).trailing_zeros()
    }
}

impl Encoding for TwoMarbles {
    /// The cells of red and of blue. As bytes they would be slower, since the compiler packs the two together.
    type Marbles = [u32; 2];

    const INDEX_COUNT: Option<usize> = Some(64 * 64);

    fn start(&self) -> [u32; 2] {
        self.start
    }

    fn tilt(&self, marbles: [u32; 2], direction: Direction) -> Option<([u32; 2], bool)> {
        if has(self.drops[direction as usize], marbles[1]) {
            return None;
        }
        let tilt = &self.tilts[direction as usize];
        let from = marbles.map(|at| at ^ tilt.turn);
        let [red, blue] = from.map(|at| tilt.roll(at));
        // If both stop on one cell, the one that was behind steps back. That is too hard to predict for a branch.
        let stride = tilt.stride;
        let step_back =
            |was_behind: bool| select_unpredictable((red == blue) & was_behind, stride, 0);
        let rested = [red - step_back(from[0] < from[1]), blue - step_back(from[1] < from[0])];
        // The only red marble stays, since dropping it would win.
        Some((rested.map(|at| at ^ tilt.turn), false))
    }

    fn wins(&self, [red, blue]: [u32; 2], direction: Direction) -> bool {
        let drops = self.drops[direction as usize];
        has(drops, red) && !has(drops, blue)
    }

    fn index([red, blue]: [u32; 2]) -> usize {
        red as usize * 64 + blue as usize
    }
}

/// The cells inside an official border, filled up to 8×8 with wall.
fn inside(board: &Board) -> Option<[[Cell; 8]; 8]> {
    let rows = board.rows();
    let columns = board.columns();
    let is_wall = |cells: &[Cell]| cells.iter().all(|&cell| cell == Cell::Wall);
    let fits = (3..=10).contains(&rows) && (3..=10).contains(&columns);
    if !(fits && is_wall(board.row(0)) && is_wall(board.row(rows - 1))) {
        return None;
    }
    let mut inside = [[Cell::Wall; 8]; 8];
    for (row, inside) in (1..rows - 1).zip(&mut inside) {
        let [Cell::Wall, cells @ .., Cell::Wall] = board.row(row) else { return None };
        // A full row is one store, where a copy of unknown length is a call.
        match <[Cell; 8]>::try_from(cells) {
            Ok(cells) => *inside = cells,
            Err(_) => inside[..cells.len()].copy_from_slice(cells),
        }
    }
    Some(inside)
}

/// For each of the three bits of a cell's value, the cells that have it set.
fn planes(inside: &[[Cell; 8]; 8]) -> [u64; 3] {
    let mut planes = [0; 3];
    for (row, cells) in inside.iter().enumerate() {
        let bytes = u64::from_le_bytes(cells.map(|cell| cell as u8));
        for (bit, plane) in planes.iter_mut().enumerate() {
            // Byte `n` is 0 or 1, and the factor has bit `56 - 7n` set, so it lands on bit `56 + n`.
            let gathered = (bytes >> bit & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *plane |= gathered << (8 * row);
        }
    }
    planes
}

/// A bit for each cell that is `wanted`.
#[inline]
fn mask(planes: [u64; 3], wanted: Cell) -> u64 {
    let matching =
        |bit: usize| if wanted as u8 >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
    matching(0) & matching(1) & matching(2)
}

/// The cells from which one step in `direction` leads onto one of `cells`.
#[inline]
pub(super) fn behind(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Up => cells << 8,
        Direction::Down => cells >> 8,
        // A sideways shift must not spill into the next row.
        Direction::Left => cells << 1 & !FIRST_COLUMN,
        Direction::Right => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// The holes, and the cells behind them as far as a wall.
#[inline]
fn drops(holes: u64, walls: u64, direction: Direction) -> u64 {
    (1..8).fold(holes, |cells, _| cells | behind(cells, direction) & !walls)
}

fn has(cells: u64, cell: u32) -> bool {
    cells >> cell & 1 == 1
}
