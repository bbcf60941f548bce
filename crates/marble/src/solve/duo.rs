//! One red and one blue on an official board.
//!
//! Inside its border such a board is at most 8×8, which is one 64-bit word. Mark the cells where a
//! roll ends, and a marble rolls to the next set bit in its row or column: one `trailing_zeros`.

use super::Encoding;
use crate::{Board, Cell, Direction};

const COLUMN: u64 = 0x0101_0101_0101_0101;

pub(super) struct Duo {
    start: [u8; 2],
    /// For each direction, the cells from which a marble rolls into a hole.
    doomed: [u64; 4],
    slopes: [Slope; 4],
}

/// One direction. Up and left are stored turned half round, so every roll is towards higher bits.
struct Slope {
    stops: u64,
    /// The bits in line with bit 0.
    line: u64,
    stride: u8,
    /// Turns a cell's number half round when xored with it, or is 0.
    turn: u8,
}

impl Duo {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let (rows, columns) = (board.rows(), board.columns());
        let is_wall = |cells: &[Cell]| cells.iter().all(|&cell| cell == Cell::Wall);
        let fits = (3..=10).contains(&rows) && (3..=10).contains(&columns);
        if !(fits && is_wall(board.row(0)) && is_wall(board.row(rows - 1))) {
            return None;
        }
        let mut inside = [[Cell::Wall; 8]; 8];
        for (row, inside) in (1..rows - 1).zip(&mut inside) {
            let [Cell::Wall, cells @ .., Cell::Wall] = board.row(row) else { return None };
            match <[Cell; 8]>::try_from(cells) {
                Ok(cells) => *inside = cells,
                Err(_) => inside[..cells.len()].copy_from_slice(cells),
            }
        }
        let [walls, holes, red, blue] =
            [Cell::Wall, Cell::Hole, Cell::Red, Cell::Blue].map(|cell| mask(&inside, cell));
        let stops = [
            walls << 8 | 0xFF,
            walls >> 8 | 0xFF << 56,
            walls << 1 | COLUMN,
            walls >> 1 | COLUMN << 7,
        ];
        let forward = |stops, line, stride| Slope { stops, line, stride, turn: 0 };
        let backward = |stops: u64, line, stride| Slope {
            stops: stops.reverse_bits(),
            line,
            stride,
            turn: 63,
        };
        // A step back from the holes, against each direction, as a rotation.
        let spread = |way: usize| {
            (1..8).fold(holes, |cells, _| {
                cells | cells.rotate_left([8, 56, 1, 63][way]) & !(stops[way] | walls)
            })
        };
        (red.is_power_of_two() && blue.is_power_of_two()).then(|| Self {
            start: [red.trailing_zeros() as u8, blue.trailing_zeros() as u8],
            doomed: std::array::from_fn(spread),
            slopes: [
                backward(stops[0], COLUMN, 8),
                forward(stops[1], COLUMN, 8),
                backward(stops[2], 0xFF, 1),
                forward(stops[3], 0xFF, 1),
            ],
        })
    }
}

impl Encoding for Duo {
    /// The cells of red and of blue.
    type Marbles = [u8; 2];

    const INDEX_COUNT: Option<usize> = Some(64 * 64);

    fn start(&self) -> [u8; 2] {
        self.start
    }

    /// Red never drops here alone: the search has stopped one tilt before.
    fn tilt(&self, marbles: [u8; 2], direction: Direction) -> Option<([u8; 2], bool)> {
        if self.doomed[direction as usize] >> marbles[1] & 1 == 1 {
            return None;
        }
        let Slope { stops, line, stride, turn } = self.slopes[direction as usize];
        let from = marbles.map(|at| at ^ turn);
        let [red, blue] = from.map(|at| at + (stops >> at & line).trailing_zeros() as u8);
        let behind = |is_behind: bool| stride * u8::from((red == blue) & is_behind);
        let rested = [red - behind(from[0] < from[1]), blue - behind(from[1] < from[0])];
        Some((rested.map(|at| at ^ turn), false))
    }

    fn wins(&self, [red, blue]: [u8; 2], direction: Direction) -> bool {
        let doomed = self.doomed[direction as usize];
        doomed >> red & !doomed >> blue & 1 == 1
    }

    fn index([red, blue]: [u8; 2]) -> usize {
        usize::from(red) * 64 + usize::from(blue)
    }
}

/// A bit for each cell that is `wanted`.
fn mask(inside: &[[Cell; 8]; 8], wanted: Cell) -> u64 {
    // The product gathers the low bit of each of eight bytes into the top byte.
    let gather =
        |bytes| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(inside.map(|row| gather(row.map(|cell| u8::from(cell == wanted)))))
}
