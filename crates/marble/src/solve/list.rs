//! Up to `N` marbles on a board of any size, as a sorted list.
//!
//! A table gives the cell where a lone marble would stop. Marbles with the same stop queue up
//! behind it, in the order they had.

use std::array;

use super::Encoding;
use crate::{Board, Cell, Direction};

pub(super) const BYTES_PER_CELL: usize = size_of::<[u32; 4]>();

/// As a marble, an unused place in the list. As a stop, a hole.
const GONE: u32 = u32::MAX;
const RED: u32 = 0;
const BLUE: u32 = 1;

pub(super) struct List<const N: usize> {
    start: [u32; N],
    stops: Vec<[u32; 4]>,
    /// What a step back adds to a cell's number, wrapping.
    back: [u32; 4],
}

impl<const N: usize> List<N> {
    pub(super) fn new(board: &Board) -> Self {
        let mut stops = vec![[GONE; 4]; board.cells().len()];
        let last = lockstep_grid::Position::new(board.rows() - 1, board.columns() - 1);
        for at in board.positions() {
            // Each stop is copied from the cell ahead, so two of the directions are filled backwards.
            let mirrored = lockstep_grid::Position::new(last.row - at.row, last.column - at.column);
            for (direction, at) in Direction::ALL.into_iter().zip([at, mirrored, at, mirrored]) {
                stops[board.index_of(at)][direction as usize] = match board.step(at, direction) {
                    _ if board[at] == Cell::Hole => GONE,
                    Some(next) if board[next] != Cell::Wall => {
                        stops[board.index_of(next)][direction as usize]
                    }
                    _ => board.index_of(at) as u32,
                };
            }
        }
        let mut marbles = board.pieces().into_iter().map(|marble| {
            (board.index_of(marble.at) as u32) << 1
                | if marble.cell == Cell::Blue { BLUE } else { RED }
        });
        let columns = board.columns() as u32;
        Self {
            start: array::from_fn(|_| marbles.next().unwrap_or(GONE)),
            stops,
            back: [columns, columns.wrapping_neg(), 1, 1u32.wrapping_neg()],
        }
    }
}

impl<const N: usize> Encoding for List<N> {
    /// Each marble is its cell's number, then a bit for its colour.
    type Marbles = [u32; N];

    fn start(&self) -> [u32; N] {
        self.start
    }

    fn tilt(&self, marbles: [u32; N], direction: Direction) -> Option<([u32; N], bool)> {
        let count = marbles.iter().filter(|&&marble| marble != GONE).count();
        let mut rested = [GONE; N];
        let mut stops = [GONE; N];
        let mut dropped = false;
        for rank in 0..count {
            let leads_from_start = matches!(direction, Direction::Up | Direction::Left);
            let marble = marbles[if leads_from_start { rank } else { count - 1 - rank }];
            let stop = self.stops[marble as usize >> 1][direction as usize];
            if stop == GONE && marble & 1 == BLUE {
                return None;
            } else if stop == GONE {
                dropped = true;
            } else {
                let ahead = stops.iter().map(|&other| u32::from(other == stop)).sum::<u32>();
                let cell = stop.wrapping_add(ahead.wrapping_mul(self.back[direction as usize]));
                rested[rank] = cell << 1 | marble & 1;
                stops[rank] = stop;
            }
        }
        rested[..count].sort_unstable();
        Some((rested, dropped))
    }

    fn wins(&self, marbles: [u32; N], direction: Direction) -> bool {
        let drops = |marble: u32| self.stops[marble as usize >> 1][direction as usize] == GONE;
        marbles.into_iter().all(|marble| marble == GONE || drops(marble) == (marble & 1 == RED))
    }
}
