//! The search space of up to `N` coins, which are all alike, as a sorted list of cells.
//!
//! The board gets a ring of cells that stand for the outside, so a step is one addition and one look.
//! Coins on one cell move as one for ever, and would fall together. So only a coin that is alone can win,
//! and it needs at least its own walk to the outside: that is the lower bound.

use std::{array, collections::TryReserveError};

use itertools::Itertools;
use lockstep_bfs::{Space, UNREACHED, flood};
use lockstep_grid::Position;

use crate::{Board, Cell, Direction, Order};

/// Its ground, its distance from the outside, and its place in the queue that finds those.
pub(super) const BYTES_PER_CELL: usize = 1 + 2 + 4;

/// An unused place in the list. It is a corner of the ring, which no coin reaches.
const NO_COIN: u32 = 0;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Floor,
    Wall,
    Outside,
}

pub(super) struct Presses<const N: usize> {
    ground: Vec<Ground>,
    width: u32,
    /// Each direction in the order of the tie-break, and what it adds to a cell's number, wrapping.
    steps: [(Direction, u32); 4],
    start: [u32; N],
    /// The steps from each cell to the outside, once they have been measured.
    exits: Vec<u16>,
}

impl<const N: usize> Presses<N> {
    const WON: [u32; N] = [NO_COIN; N];

    pub(super) fn new(board: &Board, order: Order) -> Self {
        let width = board.columns() + 2;
        let mut ground = vec![Ground::Outside; (board.rows() + 2) * width];
        for (row, line) in
            board.cells().chunks(board.columns()).zip(ground.chunks_mut(width).skip(1))
        {
            for (&cell, ground) in row.iter().zip(&mut line[1..]) {
                *ground = if cell == Cell::Wall { Ground::Wall } else { Ground::Floor };
            }
        }
        let number = |index| (index + width + 1 + index / board.columns() * 2) as u32;
        let mut coins = board.cells().iter().positions(|&cell| cell == Cell::Coin).map(number);
        let start = sorted(array::from_fn(|_| coins.next().unwrap_or(NO_COIN)));
        let width = width as u32;
        let offsets = [width.wrapping_neg(), width, 1u32.wrapping_neg(), 1];
        let steps = order.directions().map(|direction| (direction, offsets[direction as usize]));
        Self { ground, width, steps, start, exits: Vec::new() }
    }

    /// A search needs this for its lower bound.
    pub(super) fn measure_exits(&mut self) -> Result<(), TryReserveError> {
        let is_floor = |&cell: &u32| self.ground.get(cell as usize) == Some(&Ground::Floor);
        let around = |cell: u32| self.steps.map(|(_, step)| cell.wrapping_add(step));
        let neighbours = |cell| around(cell).into_iter().filter(is_floor);
        self.exits = flood(self.ground.len(), self.cells(Ground::Outside), neighbours)?;
        Ok(())
    }

    pub(super) fn floor(&self) -> impl Iterator<Item = u32> {
        self.cells(Ground::Floor)
    }

    pub(super) fn position(&self, cell: u32) -> Position {
        Position::new((cell / self.width - 1) as usize, (cell % self.width - 1) as usize)
    }

    fn cells(&self, wanted: Ground) -> impl Iterator<Item = u32> {
        self.ground.iter().positions(move |&ground| ground == wanted).map(|cell| cell as u32)
    }
}

impl<const N: usize> Space for Presses<N> {
    type State = [u32; N];
    type Move = Direction;

    fn start(&self) -> [u32; N] {
        self.start
    }

    fn is_goal(&self, coins: [u32; N]) -> bool {
        coins[N - 1] == NO_COIN
    }

    #[inline]
    fn successors(&self, coins: [u32; N], mut visit: impl FnMut(Direction, [u32; N])) {
        for (direction, step) in self.steps {
            let mut fallen = 0;
            let moved = coins.map(|coin| {
                if coin == NO_COIN {
                    return coin;
                }
                let next = coin.wrapping_add(step);
                fallen += u32::from(self.ground[next as usize] == Ground::Outside);
                if self.ground[next as usize] == Ground::Wall { coin } else { next }
            });
            match fallen {
                0 => visit(direction, sorted(moved)),
                1 => visit(direction, Self::WON),
                _ => {}
            }
        }
    }

    fn lower_bound(&self, coins: [u32; N]) -> Option<u32> {
        if self.is_goal(coins) {
            return Some(0);
        }
        let alone = coins
            .into_iter()
            .dedup_with_count()
            .filter(|&(count, coin)| count == 1 && coin != NO_COIN);
        let nearest = alone.map(|(_, coin)| self.exits[coin as usize]).min()?;
        (nearest != UNREACHED).then_some(nearest.into())
    }
}

#[inline]
fn sorted<const N: usize>(mut coins: [u32; N]) -> [u32; N] {
    if let [one, other] = &mut coins[..] {
        (*one, *other) = ((*one).min(*other), (*one).max(*other));
    } else {
        coins.sort_unstable();
    }
    coins
}
