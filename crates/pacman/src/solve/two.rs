//! The search space of two pacmen.

use std::hint::select_unpredictable;

use lockstep_bfs::{Reversible, Space};

use super::{
    maze::{Id, Maze},
    pairs,
};
use crate::Direction;

pub(super) struct TwoPacmen<'a, I, B> {
    pub(super) maze: &'a Maze<I>,
    /// At least how many moves two cells need.
    pub(super) bound: B,
}

impl<I: Id, B: Fn([usize; 2]) -> u32> Space for TwoPacmen<'_, I, B> {
    /// The lower cell first.
    type State = [I; 2];
    type Move = Direction;

    fn start(&self) -> [I; 2] {
        let [a, b] = [self.maze.pacmen[0], self.maze.pacmen[1]];
        [a.min(b), a.max(b)]
    }

    fn is_goal(&self, [a, b]: [I; 2]) -> bool {
        a == b
    }

    /// A move into a ghost is given as one that changes nothing, which needs no branch.
    #[inline]
    fn successors(&self, pacmen: [I; 2], mut visit: impl FnMut(Direction, [I; 2])) {
        let [a, b] = pacmen.map(|pacman| &self.maze.next[pacman.index()]);
        for (rank, direction) in self.maze.directions.into_iter().enumerate() {
            let moved = [a[rank].min(b[rank]), a[rank].max(b[rank])];
            visit(direction, select_unpredictable(moved[1] == I::GHOST, pacmen, moved));
        }
    }

    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "measured: a call adds a quarter to the cost of a bound"
    )]
    fn lower_bound(&self, pacmen: [I; 2]) -> Option<u32> {
        Some((self.bound)(pacmen.map(Id::index)))
    }

    fn index_count(&self) -> Option<usize> {
        pairs::count(self.maze.next.len())
    }

    #[inline]
    fn index(&self, [low, high]: [I; 2]) -> usize {
        pairs::index(low.index(), high.index())
    }
}

impl<I: Id, B: Fn([usize; 2]) -> u32> Reversible for TwoPacmen<'_, I, B> {
    fn goals(&self) -> impl ExactSizeIterator<Item = [I; 2]> {
        (0..self.maze.next.len()).map(|cell| [I::new(cell); 2])
    }

    #[inline]
    fn predecessors(&self, pacmen: [I; 2], visit: impl FnMut([I; 2])) {
        self.maze.earlier_pairs(pacmen, visit);
    }
}
