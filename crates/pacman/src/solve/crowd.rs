//! The search space: up to `N` pacmen, who are all alike, as a sorted list of cells.

use std::array;

use lockstep_bfs::Space;

use super::{
    maze::{Id, Maze},
    pairs,
};
use crate::Direction;

pub(super) struct Crowd<'a, I, T, const N: usize> {
    pub(super) maze: &'a Maze<I>,
    pub(super) walks_to_wall: &'a [u16],
    /// A second lower bound.
    pub(super) table: T,
}

impl<I: Id, T: Fn([I; N]) -> Option<u32>, const N: usize> Space for Crowd<'_, I, T, N> {
    /// Sorted. When pacmen merge, the last is repeated to fill the list.
    type State = [I; N];
    type Move = Direction;

    fn start(&self) -> [I; N] {
        let pacmen = &self.maze.pacmen;
        array::from_fn(|rank| pacmen[rank.min(pacmen.len() - 1)])
    }

    fn is_goal(&self, pacmen: [I; N]) -> bool {
        pacmen[0] == pacmen[N - 1]
    }

    #[inline]
    fn successors(&self, pacmen: [I; N], mut visit: impl FnMut(Direction, [I; N])) {
        let next = pacmen.map(|pacman| &self.maze.next[pacman.index()]);
        for (way, direction) in self.maze.directions.into_iter().enumerate() {
            let moved = normalise(next.map(|next| next[way]));
            if moved[N - 1] != I::GHOST {
                visit(direction, moved);
            }
        }
    }

    /// A move narrows the band of rows, or of columns, that holds all the pacmen by at most one,
    /// and only when a wall stops one of them. So they need at least the walk to the nearest wall,
    /// plus the height and the width of those bands.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "measured: a call keeps the pruning loop from hoisting the tables"
    )]
    fn lower_bound(&self, pacmen: [I; N]) -> Option<u32> {
        let places = pacmen.map(|pacman| self.maze.places[pacman.index()]);
        let height = band(places.map(|[row, _]| row), self.maze.sides[0]);
        let width = band(sort(places.map(|[_, column]| column)), self.maze.sides[1]);
        let walk = pacmen
            .iter()
            .fold(u16::MAX, |least, pacman| least.min(self.walks_to_wall[pacman.index()]));
        let bound = if height + width == 0 { 0 } else { u32::from(walk) + height + width };
        Some((self.table)(pacmen)?.max(bound))
    }

    fn index_count(&self) -> Option<usize> {
        (N == 2 && u16::try_from(self.maze.next.len()).is_ok())
            .then(|| pairs::triangle(self.maze.next.len()))
    }

    fn index(&self, pacmen: [I; N]) -> usize {
        pairs::index(pacmen[0].index(), pacmen[1].index())
    }
}

/// The length of the shortest arc that covers the sorted `points`, on a circle of `side` points.
fn band<I: Id, const N: usize>(points: [I; N], side: u32) -> u32 {
    let points = points.map(Into::into);
    let across_the_edge = (1..N).map(|rank| side - (points[rank] - points[rank - 1]));
    across_the_edge.fold(points[N - 1] - points[0], u32::min)
}

/// The one way to write this set of cells.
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

#[inline]
fn sort<I: Id, const N: usize>(mut items: [I; N]) -> [I; N] {
    if N > 8 {
        items.sort_unstable();
        return items;
    }
    // Unrolled, this is a sorting network with no branches.
    for end in 1..N {
        for at in (0..end).rev() {
            (items[at], items[at + 1]) =
                (items[at].min(items[at + 1]), items[at].max(items[at + 1]));
        }
    }
    items
}
