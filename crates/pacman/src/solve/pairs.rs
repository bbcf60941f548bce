//! The exact number of moves that every pair of cells needs to meet, found backwards from the
//! meetings.

use itertools::iproduct;
use lockstep_bfs::{UNREACHED, flood};

use super::maze::{Id, Maze};

pub(super) struct PairTable {
    cells: usize,
    moves: Vec<u16>,
}

impl PairTable {
    /// The memory needed to build the table, or `None` if it cannot be built at all.
    pub(super) fn bytes(cells: usize) -> Option<usize> {
        u16::try_from(cells).ok().map(|_| triangle(cells) * 6)
    }

    pub(super) fn new<I: Id>(maze: &Maze<I>) -> Option<Self> {
        let cells = maze.next.len();
        // A pacman got here by stepping from the cell behind, or by standing against a wall.
        let origins = |cell: usize, way: usize| {
            let back =
                maze.directions.iter().position(|&back| back == maze.directions[way].opposite());
            let behind = back
                .map(|back| maze.next[cell][back])
                .filter(|&to| to != I::GHOST && to.index() != cell);
            let standing = Some(maze.next[cell][way]).filter(|to| to.index() == cell);
            behind.into_iter().chain(standing).map(Id::index)
        };
        let meetings = (0..cells).map(|cell| index(cell, cell) as u32);
        let moves = flood(triangle(cells), meetings, |pair| {
            let high = ((8 * pair as usize + 1).isqrt() - 1) / 2;
            let low = pair as usize - triangle(high);
            let before =
                (0..4).flat_map(move |way| iproduct!(origins(low, way), origins(high, way)));
            before.map(|(a, b)| index(a.min(b), a.max(b)) as u32)
        });
        Some(Self { cells, moves: moves.ok()? })
    }

    pub(super) fn kept_bytes(&self) -> usize {
        triangle(self.cells) * 2
    }

    /// The most moves that any two of the sorted `pacmen` need, or `None` if two can never meet.
    pub(super) fn farthest<I: Id, const N: usize>(&self, pacmen: [I; N]) -> Option<u32> {
        let mut most = 0;
        for (rank, high) in pacmen.iter().enumerate() {
            for low in &pacmen[..rank] {
                most = most.max(self.moves[index(low.index(), high.index())]);
            }
        }
        (most != UNREACHED).then_some(most.into())
    }
}

/// Numbers the unordered pairs of cells.
pub(super) fn index(low: usize, high: usize) -> usize {
    triangle(high) + low
}

/// How many unordered pairs `cells` cells make.
pub(super) fn triangle(cells: usize) -> usize {
    cells * (cells + 1) / 2
}
