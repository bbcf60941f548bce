//! The bound for open boards.
//!
//! A move narrows the band of rows, or of columns, that holds all the pacmen by at most one, and
//! only when a wall stops one of them. So they need at least the walk to the nearest wall, plus the
//! height and the width of those bands.
//!
//! A band may lie across the edge of the board only if a pacman can walk round the board that way.

use lockstep_bfs::{Halt, Limits};

use super::{
    maze::{Id, Maze},
    sort::sort,
};

/// The side of a board that cannot be walked round: too long for a band to cross its edge.
const ENDLESS: u32 = u32::MAX;

pub(super) struct Bands<I> {
    places: Vec<[I; 2]>,
    sides: [u32; 2],
    walks_to_wall: Vec<u16>,
}

impl<I: Id> Bands<I> {
    pub(super) fn new(maze: &Maze<I>, limits: Limits) -> Result<Self, Halt> {
        let places = maze.places[..maze.next.len()].to_vec();
        let mut bands =
            Self { places, sides: maze.sides, walks_to_wall: maze.walks_to_wall(limits)? };
        bands.unroll(maze);
        Ok(bands)
    }

    /// Keeps the bands from lying across an edge by which nobody can go round the board.
    fn unroll(&mut self, maze: &Maze<I>) {
        let (unrolled, is_round) = unrolled_places(maze);
        for axis in (0..2).filter(|&axis| !is_round[axis]) {
            let lines = unrolled.iter().map(|place| place[axis]);
            let first = lines.clone().min().unwrap_or(0);
            for (place, line) in self.places.iter_mut().zip(lines) {
                place[axis] = I::new(line.abs_diff(first) as usize);
            }
            self.sides[axis] = ENDLESS;
        }
    }

    /// At least how many moves the pacmen on `cells` need.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "measured: a call keeps the pruning loop from hoisting the tables"
    )]
    pub(super) fn moves<const N: usize>(&self, cells: [usize; N]) -> u32 {
        let places = cells.map(|cell| &self.places[cell]);
        let height = band(places.map(|&[row, _]| row.into()), self.sides[0]);
        let width = band(places.map(|&[_, column]| column.into()), self.sides[1]);
        let walk = cells.iter().fold(u16::MAX, |least, &cell| least.min(self.walks_to_wall[cell]));
        if height + width == 0 { 0 } else { u32::from(walk) + height + width }
    }
}

/// Where each cell is from the first pacman if steps over the edge do not wrap, and for the rows and
/// the columns whether two ways to one cell disagree, which means that they go round the board.
fn unrolled_places<I: Id>(maze: &Maze<I>) -> (Vec<[i32; 2]>, [bool; 2]) {
    const UNSEEN: [i32; 2] = [i32::MAX; 2];
    let mut places = vec![UNSEEN; maze.next.len()];
    let mut is_round = [false; 2];
    let mut stack = vec![maze.pacmen[0]];
    places[maze.pacmen[0].index()] = [0, 0];
    while let Some(from) = stack.pop().filter(|_| is_round != [true; 2]) {
        let [row, column] = places[from.index()];
        // Turning at every step makes it walk aslant, and so go round both ways in one lap.
        let turn = usize::from((row + column) % 2 == 0);
        for rank in (turn..turn + 4).map(|rank| rank % 4) {
            let to = maze.next[from.index()][rank];
            let (down, right) = maze.directions[rank].offset();
            let there = [row + down as i32, column + right as i32];
            match places.get_mut(to.index()).filter(|_| to != from) {
                Some(place @ &mut UNSEEN) => {
                    *place = there;
                    stack.push(to);
                }
                Some(place) => {
                    is_round = [0, 1].map(|axis| is_round[axis] || place[axis] != there[axis]);
                }
                None => {}
            }
        }
    }
    (places, is_round)
}

/// The length of the shortest arc that covers the `points`, on a circle of `side` points.
#[inline]
fn band<const N: usize>(points: [u32; N], side: u32) -> u32 {
    if let [a, b] = points[..] {
        return a.abs_diff(b).min(side - a.abs_diff(b));
    }
    let points = sort(points);
    let across_the_edge = (1..N).map(|rank| side - (points[rank] - points[rank - 1]));
    across_the_edge.fold(points[N - 1] - points[0], u32::min)
}
