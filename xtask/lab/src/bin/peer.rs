//! The benchmark's peer: each puzzle on `pathfinding`'s BFS, as a careful user would write them.
//! States are small sorted arrays, neighbours come from a table, and a step allocates nothing.
//!
//! Usage: `peer PROBLEM [--max-moves N] < INPUT`. It prints only lengths, and trusts its input.

use std::{
    array,
    fmt::Write,
    hash::{Hash, Hasher},
    io,
};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use pathfinding::prelude::bfs;

const GONE: u16 = u16::MAX;

struct Board {
    cells: Vec<u8>,
    /// Up, down, left and right of each cell, or the cell itself at a wall.
    next: Vec<[u16; 4]>,
}

fn main() -> Result<()> {
    let problem = std::env::args().nth(1).context("usage: peer PROBLEM < INPUT")?;
    let text = io::read_to_string(io::stdin())?;
    let mut lines = text.lines().skip_while(|line| !line.contains(' '));
    let mut out = String::new();
    let is_pacman = problem == "11451";
    let is_coins = problem == "16197";
    let limit = if problem == "13460" || is_coins { 10 } else { usize::MAX };
    let limit = std::env::args().nth(3).map_or(Ok(limit), |most| most.parse())?;
    while let Some((rows, columns)) = lines.next().and_then(|header| header.split_once(' ')) {
        let cells: Vec<u8> = lines.by_ref().take(rows.parse()?).flat_map(str::bytes).collect();
        if is_coins {
            writeln!(out, "{}", drop_one(&cells, columns.parse()?, limit).unwrap_or(-1))?;
            continue;
        }
        let board = Board::new(cells, columns.parse()?, is_pacman);
        let length = match (is_pacman, board.pieces().count()) {
            (true, 2) => board.meet::<2>(),
            (true, 3) => board.meet::<3>(),
            (false, 2) => board.escape::<2>(),
            (false, 3..=16) => board.escape::<16>(),
            _ => bail!("too many pieces"),
        };
        match length.filter(|&length| length <= limit) {
            Some(length) => writeln!(out, "{length}")?,
            None => out += if is_pacman { "IMPOSSIBLE\n" } else { "-1\n" },
        }
    }
    print!("{out}");
    Ok(())
}

/// The fewest presses, by a search that ends at the `limit`. Its boards are too many and too shallow for a
/// table of neighbours to pay.
fn drop_one(cells: &[u8], columns: usize, limit: usize) -> Option<i64> {
    /// Where the coins are. How long that took is no part of its identity.
    #[derive(Clone, Copy)]
    struct Node([[u16; 2]; 2], usize);
    impl PartialEq for Node {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl Eq for Node {}
    impl Hash for Node {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }
    let rows = cells.len() / columns;
    let place = |at| [(at / columns) as u16, (at % columns) as u16];
    let start = cells.iter().positions(|&cell| cell == b'o').map(place).collect_array()?;
    let step = |[row, column]: [u16; 2], (down, right)| {
        let next = [row.wrapping_add_signed(down), column.wrapping_add_signed(right)];
        match next.map(usize::from) {
            [y, x] if y >= rows || x >= columns => [GONE; 2],
            [y, x] if cells[y * columns + x] == b'#' => [row, column],
            _ => next,
        }
    };
    let presses = |&Node(coins, depth): &Node| {
        let moved = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| coins.map(|at| step(at, way)));
        let nodes = moved.into_iter().map(move |[a, b]| Node([a.min(b), a.max(b)], depth + 1));
        nodes.filter(move |node| depth < limit && node.0[0][0] != GONE)
    };
    bfs(&Node(start, 0), presses, |node| node.0[1][0] == GONE)?.last()?.1.try_into().ok()
}

impl Board {
    fn new(cells: Vec<u8>, columns: usize, wraps: bool) -> Self {
        let rows = cells.len() / columns;
        let neighbours = |(row, column): (usize, usize)| {
            let before = |at: usize, side: usize| {
                at.checked_sub(1).unwrap_or(if wraps { side - 1 } else { at })
            };
            let after = |at: usize, side: usize| {
                if at + 1 < side {
                    at + 1
                } else if wraps {
                    0
                } else {
                    at
                }
            };
            let around = [
                (before(row, rows), column),
                (after(row, rows), column),
                (row, before(column, columns)),
                (row, after(column, columns)),
            ];
            let around = around.map(|(row, column)| row * columns + column);
            around.map(|to| if matches!(cells[to], b'#' | b'X') { row * columns + column } else { to } as u16)
        };
        Self { next: (0..rows).cartesian_product(0..columns).map(neighbours).collect(), cells }
    }

    fn pieces(&self) -> impl Iterator<Item = (u16, &u8)> {
        (0..).zip(&self.cells).filter(|(_, cell)| matches!(cell, b'P' | b'R' | b'B'))
    }

    fn meet<const N: usize>(&self) -> Option<usize> {
        let start: [u16; N] = self.pieces().map(|(at, _)| at).collect_array()?;
        let step = |pacmen: [u16; N], way: usize| {
            let mut moved = pacmen.map(|at| self.next[usize::from(at)][way]);
            moved.sort_unstable();
            moved.iter().all(|&at| self.cells[usize::from(at)] != b'G').then_some(moved)
        };
        let path = bfs(
            &start,
            |&pacmen| (0..4).filter_map(move |way| step(pacmen, way)),
            |pacmen| pacmen[0] == pacmen[N - 1],
        );
        Some(path?.len() - 1)
    }

    /// A marble is twice its cell, plus one if it is blue.
    fn escape<const N: usize>(&self) -> Option<usize> {
        let mut marbles = self.pieces().map(|(at, &cell)| at * 2 + u16::from(cell == b'B'));
        let start: [u16; N] = array::from_fn(|_| marbles.next().unwrap_or(GONE));
        let tilts = |&marbles: &[u16; N]| (0..4).filter_map(move |way| self.tilt(marbles, way));
        Some(bfs(&start, tilts, |marbles| marbles.iter().all(|marble| marble % 2 == 1))?.len() - 1)
    }

    fn tilt<const N: usize>(&self, mut marbles: [u16; N], way: usize) -> Option<[u16; N]> {
        if way % 2 == 1 {
            marbles.reverse();
        }
        let mut rested = [GONE; N];
        for (rank, marble) in marbles.into_iter().enumerate().filter(|&(_, marble)| marble != GONE)
        {
            let mut at = marble / 2;
            while self.cells[usize::from(at)] != b'O' {
                let next = self.next[usize::from(at)][way];
                if next == at || rested.contains(&(next * 2)) || rested.contains(&(next * 2 + 1)) {
                    rested[rank] = at * 2 + marble % 2;
                    break;
                }
                at = next;
            }
            if rested[rank] == GONE && marble % 2 == 1 {
                return None;
            }
        }
        rested.sort_unstable();
        Some(rested)
    }
}
