//! A board as flat tables over its open cells, which are numbered strip by strip, so that cells
//! with close numbers are close on the board.

use std::{fmt::Debug, hash::Hash, hint::select_unpredictable};

use lockstep_bfs::{Halt, UNREACHED, flood_within};
use lockstep_words::phrase;

use crate::{Board, Cell, Direction, Limits, Order};

/// More than all the tables here take together, while they are built.
pub(super) const BYTES_PER_CELL: usize = 48;

const STRIP_COLUMNS: usize = 8;

/// The number of an open cell, in as few bytes as the board allows.
pub(super) trait Id: Copy + Ord + Hash + Debug + Send + Into<u32> + 'static {
    /// Sorts after every cell.
    const GHOST: Self;
    const WALL: Self;

    fn new(index: usize) -> Self;

    fn index(self) -> usize {
        self.into() as usize
    }
}

pub(super) struct Maze<I> {
    pub(super) directions: [Direction; 4],
    /// For each of them, the rank of its opposite.
    opposites: [usize; 4],
    /// Where each of `directions` leads: to the same cell at a wall, or to [`Id::GHOST`].
    pub(super) next: Vec<[I; 4]>,
    /// The row and column of each cell.
    pub(super) places: Vec<[I; 2]>,
    /// The number of rows and of columns.
    pub(super) sides: [u32; 2],
    pub(super) pacmen: Vec<I>,
}

impl<I: Id> Maze<I> {
    pub(super) fn new(board: &Board, order: Order) -> Self {
        let rows = board.rows();
        let columns = board.columns();
        // The ids, with the opposite edges copied round them so that every neighbour is in reach.
        let width = columns + 2;
        let mut ids = vec![I::WALL; (rows + 2) * width];
        let mut places = vec![[I::WALL; 2]; rows * columns];
        let mut count = 0;
        let mut pacmen = Vec::new();
        for strip in (0..columns).step_by(STRIP_COLUMNS) {
            for row in 0..rows {
                let cells = board.row(row)[strip..].iter().take(STRIP_COLUMNS);
                for ((column, &cell), id) in
                    (strip..).zip(cells).zip(&mut ids[(row + 1) * width + strip + 1..])
                {
                    // Walls lie at random, so this is chosen with no branch.
                    let obstacle = select_unpredictable(cell == Cell::Wall, I::WALL, I::GHOST);
                    let is_open = matches!(cell, Cell::Floor | Cell::Pacman);
                    *id = select_unpredictable(is_open, I::new(count), obstacle);
                    places[count] = [I::new(row), I::new(column)];
                    count += usize::from(is_open);
                    if cell == Cell::Pacman {
                        pacmen.push(*id);
                    }
                }
            }
        }
        for ids in ids.chunks_mut(width) {
            (ids[0], ids[columns + 1]) = (ids[columns], ids[1]);
        }
        ids.copy_within(width..2 * width, (rows + 1) * width);
        ids.copy_within(rows * width..(rows + 1) * width, 0);

        let directions = order.directions();
        let offsets = directions
            .map(Direction::offset)
            .map(|(down, right)| down * width.cast_signed() + right);
        let neighbours = |(id, [row, column]): (usize, &[I; 2])| {
            let here = (row.index() + 1) * width + column.index() + 1;
            offsets
                .map(|offset| ids[here.wrapping_add_signed(offset)])
                .map(|to| if to == I::WALL { I::new(id) } else { to })
        };
        let next = places[..count].iter().enumerate().map(neighbours).collect();
        let opposite = |way: Direction| {
            directions.iter().take_while(|&&other| other != way.opposite()).count()
        };
        Self {
            directions,
            opposites: directions.map(opposite),
            next,
            places,
            sides: [rows as u32, columns as u32],
            pacmen,
        }
    }

    /// Visits each pair of cells, the lower first, from which a move leads to `pair`. It may visit that too.
    #[inline]
    pub(super) fn earlier_pairs(&self, pair @ [a, b]: [I; 2], mut visit: impl FnMut([I; 2])) {
        let [next_a, next_b] = pair.map(|cell| self.next[cell.index()]);
        for (rank, back) in self.opposites.into_iter().enumerate() {
            // Each stepped here from the cell behind, if that is open, or stood against a wall.
            let behind = |cell, next: [I; 4]| {
                select_unpredictable(next[back % 4] == cell, I::GHOST, next[back % 4])
            };
            let from_a = behind(a, next_a);
            let from_b = behind(b, next_b);
            let mut offer = |a: I, b: I| {
                visit(select_unpredictable(a.max(b) == I::GHOST, pair, [a.min(b), a.max(b)]));
            };
            offer(from_a, from_b);
            if next_a[rank] == a {
                offer(a, from_b);
            }
            if next_b[rank] == b {
                offer(from_a, b);
            }
        }
    }

    /// How far each cell is from one where a wall can hold a pacman back.
    pub(super) fn walks_to_wall(&self, limits: Limits) -> Result<Vec<u16>, Halt> {
        let beside_wall =
            (0..).zip(&self.next).filter(|(id, next)| next.iter().any(|&to| to.into() == *id));
        self.walks_from(beside_wall.map(|(id, _)| id), limits)
    }

    /// How far each cell is from the pacman of this `rank`.
    pub(super) fn walks_to_pacman(&self, rank: usize, limits: Limits) -> Result<Vec<u16>, Halt> {
        self.walks_from([self.pacmen[rank].into()], limits)
    }

    /// Why the pacmen can never meet, if the shape of the maze shows it. `walks` are to any one.
    pub(super) fn obstacle(&self, walks: &[u16]) -> Option<&'static str> {
        if self.pacmen.iter().any(|pacman| walks[pacman.index()] == UNREACHED) {
            return Some(phrase!("the pacmen are walled apart"));
        }
        let reachable = || (0..).zip(&self.next).filter(|&(id, _)| walks[id as usize] != UNREACHED);
        let is_stuck = |axis: usize| {
            let along = self.directions.map(|direction| direction.is_vertical() == (axis == 0));
            let line = |pacman: &I| self.places[pacman.index()][axis];
            self.pacmen.iter().any(|pacman| line(pacman) != line(&self.pacmen[0]))
                && !reachable()
                    .any(|(id, next)| (0..4).any(|rank| along[rank] && next[rank].into() == id))
        };
        if is_stuck(0) {
            Some(phrase!(
                "no wall can stop a pacman going north or south, so they stay in different rows"
            ))
        } else if is_stuck(1) {
            Some(phrase!(
                "no wall can stop a pacman going east or west, so they stay in different columns"
            ))
        } else {
            None
        }
    }

    fn walks_from(
        &self,
        sources: impl IntoIterator<Item = u32>,
        limits: Limits,
    ) -> Result<Vec<u16>, Halt> {
        let neighbours =
            |id| self.next[id as usize].map(|to| if to == I::GHOST { id } else { to.into() });
        flood_within(
            self.next.len(),
            |id| id as usize,
            sources,
            neighbours,
            limits.memory(usize::MAX),
        )
    }
}

impl Id for u16 {
    const GHOST: Self = Self::MAX;
    const WALL: Self = Self::MAX - 1;

    fn new(index: usize) -> Self {
        index as Self
    }
}

impl Id for u32 {
    const GHOST: Self = Self::MAX;
    const WALL: Self = Self::MAX - 1;

    fn new(index: usize) -> Self {
        index as Self
    }
}
