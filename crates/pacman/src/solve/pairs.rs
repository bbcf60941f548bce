//! Numbers for the pairs of cells, and the exact moves that each pair needs to meet.

use lockstep_bfs::{Halt, Limits, UNREACHED, flood_within};

use super::maze::{Id, Maze};

/// Pairs are numbered tile by tile. A tile has this many cells for each pacman, so pairs that are
/// close on the board are close in memory.
const TILE: usize = 64;

pub(super) struct PairTable {
    moves: Vec<u16>,
    /// The two parts of [`index`], for each cell as the lower and as the higher of a pair.
    parts: Vec<[u32; 2]>,
}

impl PairTable {
    /// Building this much of the table takes about as long as searching one state.
    pub(super) const BYTES_PER_STATE: usize = 16;

    /// The memory of the table, or `None` if the pairs are too many to number.
    pub(super) fn bytes(cells: usize) -> Option<usize> {
        u16::try_from(cells + TILE).ok().and_then(|_| count(cells + 1)?.checked_mul(2))
    }

    /// Floods backwards from the meetings.
    pub(super) fn new<I: Id>(maze: &Maze<I>, limits: Limits) -> Result<Self, Halt> {
        let nowhere = maze.next.len() as u16;
        // A pacman got here by stepping from the cell behind, or by standing against a wall.
        let mut origins = vec![[[nowhere; 4]; 2]; maze.next.len()];
        for (from, next) in maze.next.iter().enumerate() {
            for (rank, to) in next.iter().enumerate().filter(|&(_, &to)| to != I::GHOST) {
                origins[to.index()][usize::from(to.index() == from)][rank] = from as u16;
            }
        }
        let earlier = |pair: [u16; 2]| {
            let [[a_stepped, a_stood], [b_stepped, b_stood]] =
                pair.map(|cell| origins[usize::from(cell)]);
            let mut found = [pair; 13];
            let mut count = 0;
            // If both stood still, nothing changed.
            for (a, b) in [(a_stepped, b_stepped), (a_stepped, b_stood), (a_stood, b_stepped)] {
                for rank in 0..4 {
                    found[count] = [a[rank].min(b[rank]), a[rank].max(b[rank])];
                    count += usize::from(found[count][1] != nowhere);
                }
            }
            found.into_iter().take(count)
        };
        let size = count(maze.next.len()).ok_or(Halt::Overflow)?;
        let meetings = (0..nowhere).map(|cell| [cell; 2]);
        let moves = flood_within(
            size,
            |[low, high]| index(low.into(), high.into()),
            meetings,
            earlier,
            limits,
        )?;
        let parts = (0..maze.next.len()).map(|cell| [index(cell, 0) as u32, index(0, cell) as u32]);
        Ok(Self { moves, parts: parts.collect() })
    }

    /// How many pairs the maze's two pacmen can reach before they meet, and how many of those never can.
    pub(super) fn count_reachable(
        &self,
        maze: &Maze<u16>,
        limits: Limits,
    ) -> Result<[usize; 2], Halt> {
        let later = |pair: [u16; 2]| {
            let [a, b] = pair.map(|cell| maze.next[cell.index()]);
            let moved = [0, 1, 2, 3].map(|rank| [a[rank].min(b[rank]), a[rank].max(b[rank])]);
            moved.map(
                |[low, high]| if high == u16::GHOST || low == high { pair } else { [low, high] },
            )
        };
        let start = [maze.pacmen[0].min(maze.pacmen[1]), maze.pacmen[0].max(maze.pacmen[1])];
        let number = |[low, high]: [u16; 2]| index(low.into(), high.into());
        let depths = flood_within(self.moves.len(), number, [start], later, limits)?;
        let reached = || depths.iter().zip(&self.moves).filter(|&(&depth, _)| depth != UNREACHED);
        Ok([reached().count(), reached().filter(|&(_, &moves)| moves == UNREACHED).count()])
    }

    /// Whether some pair needs more moves than it can count.
    pub(super) fn has_overflowed(&self) -> bool {
        self.moves.contains(&(UNREACHED - 1))
    }

    /// The most moves that any two of the sorted `cells` need, or `None` if two can never meet.
    #[inline]
    pub(super) fn farthest<const N: usize>(&self, cells: [usize; N]) -> Option<u32> {
        let parts = cells.map(|cell| self.parts[cell]);
        let mut most = 0;
        for (rank, [_, high]) in parts.iter().enumerate() {
            for [low, _] in &parts[..rank] {
                most = most.max(self.moves[(low + high) as usize]);
            }
        }
        (most != UNREACHED).then_some(most.into())
    }
}

/// Numbers the unordered pairs of cells.
#[inline]
pub(super) fn index(low: usize, high: usize) -> usize {
    let tile = triangle(high / TILE) + low / TILE;
    (tile * TILE + high % TILE) * TILE + low % TILE
}

/// How many numbers [`index`] needs for this many `cells`, if a `usize` holds that.
pub(super) fn count(cells: usize) -> Option<usize> {
    triangle(cells.div_ceil(TILE)).checked_mul(TILE * TILE)
}

fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}
