//! The search space of three to `N` pacmen, who are all alike, as a sorted list of cells.

use std::array;

use lockstep_bfs::Space;

use super::{
    bands::Bands,
    maze::{Id, Maze},
    pairs::PairTable,
    sort::sort,
};
use crate::Direction;

pub(super) struct ManyPacmen<'a, I, const N: usize> {
    pub(super) maze: &'a Maze<I>,
    pub(super) bands: &'a Bands<I>,
    pub(super) pairs: Option<&'a PairTable>,
}

impl<I: Id, const N: usize> Space for ManyPacmen<'_, I, N> {
    /// Sorted. When pacmen merge, the last is repeated to fill the list.
    type State = [I; N];
    type Move = Direction;

    fn start(&self) -> [I; N] {
        let pacmen = &self.maze.pacmen;
        normalise(array::from_fn(|rank| pacmen[rank.min(pacmen.len() - 1)]))
    }

    fn is_goal(&self, pacmen: [I; N]) -> bool {
        pacmen[0] == pacmen[N - 1]
    }

    #[inline]
    fn successors(&self, pacmen: [I; N], mut visit: impl FnMut(Direction, [I; N])) {
        let next = pacmen.map(|pacman| &self.maze.next[pacman.index()]);
        for (rank, direction) in self.maze.directions.into_iter().enumerate() {
            let moved = normalise(next.map(|next| next[rank]));
            if moved[N - 1] != I::GHOST {
                visit(direction, moved);
            }
        }
    }

    fn lower_bound(&self, pacmen: [I; N]) -> Option<u32> {
        self.lower_bound_within(pacmen, u32::MAX)
    }

    #[inline]
    fn lower_bound_within(&self, pacmen: [I; N], moves: u32) -> Option<u32> {
        let cells = pacmen.map(Id::index);
        let by_bands = self.bands.moves(cells);
        let pairs = self.pairs.filter(|_| by_bands <= moves);
        Some(pairs.map_or(Some(0), |pairs| pairs.farthest(cells))?.max(by_bands))
    }
}

/// The one rank to write this set of cells.
#[inline]
fn normalise<I: Id, const N: usize>(pacmen: [I; N]) -> [I; N] {
    let mut pacmen = sort(pacmen);
    let last = pacmen[N - 1];
    let is_repeat = |pacmen: &[I; N], rank: usize| pacmen[rank] == pacmen[rank + 1];
    if (0..N - 2).any(|rank| is_repeat(&pacmen, rank) && pacmen[rank] != last) {
        pacmen = sort(array::from_fn(|rank| {
            if rank + 1 < N && is_repeat(&pacmen, rank) { last } else { pacmen[rank] }
        }));
    }
    pacmen
}
