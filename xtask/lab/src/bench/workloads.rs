//! The benchmark's boards, which are the same for a seed everywhere.

use std::io::{self, BufWriter, Write};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use Terrain::{Guarded, Lanes, Maze, NoMerge, OneWall, Rooms, Scatter, Split, Stored, Table, Tray};

pub(super) const WORKLOADS: &[Workload] = &[
    pacman("pacman-random", Scatter { walls: 200, ghosts: 20 }),
    pacman("pacman-open", Scatter { walls: 10, ghosts: 2 }),
    pacman("pacman-one-wall", OneWall),
    pacman("pacman-haunted", Scatter { walls: 20, ghosts: 150 }),
    pacman("pacman-maze", Maze),
    pacman("pacman-split", Split),
    pacman("pacman-guarded", Guarded),
    pacman("pacman-no-merge", NoMerge),
    pacman("pacman-rooms", Rooms),
    pacman("pacman-lanes", Lanes),
    pacman("pacman-adversary", Stored(include_str!("adversary.in"))),
    Workload { side: 16, pieces: "PPP", peers: Peers::Pathfinding, ..crowd("pacman-three-16") },
    Workload { pieces: "PPP", ..crowd("pacman-three-50") },
    Workload { pieces: "PPPP", ..crowd("pacman-four-50") },
    Workload { boards: 3, side: 30, pieces: "PPPPPP", ..crowd("pacman-six-30") },
    Workload { boards: 3, side: 300, terrain: Maze, ..crowd("pacman-maze-300") },
    Workload { boards: 5, side: 500, ..crowd("pacman-500") },
    Workload { boards: 1, problem: 13460, peers: Peers::Any, ..marble("marble-one-board") },
    Workload { boards: 100_000, problem: 13460, peers: Peers::Any, ..marble("marble-batch") },
    Workload { side: 100, ..marble("marble-100") },
    Workload {
        side: 11,
        terrain: Tray { walls: 100 },
        pieces: "ORRRRRRRRRBBBBBBB",
        ..marble("marble-sixteen")
    },
    Workload {
        boards: 20_000,
        side: 20,
        peers: Peers::Any,
        max_moves: None,
        ..coins("coins-batch")
    },
    coins("coins-100"),
];

/// The boards on which `gather` is held against the exact answer.
pub(super) const CROWDS: &[Workload] = &[
    Workload { pieces: "PPP", ..crowd("pacman-three-50") },
    Workload { pieces: "PPPP", ..crowd("pacman-four-50") },
    Workload { side: 40, pieces: "PPPPP", ..crowd("pacman-five-40") },
    Workload { side: 30, pieces: "PPPPPP", ..crowd("pacman-six-30") },
];

pub(super) struct Workload {
    pub(super) name: &'static str,
    pub(super) problem: u32,
    /// In place of the problem's limit.
    pub(super) max_moves: Option<u32>,
    pub(super) peers: Peers,
    boards: usize,
    side: usize,
    terrain: Terrain,
    pieces: &'static str,
}

/// Who else can be expected to solve a workload.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Peers {
    Any,
    Pathfinding,
    None,
}

/// Shares of cells are in thousandths.
#[derive(Clone, Copy)]
enum Terrain {
    Scatter {
        walls: usize,
        ghosts: usize,
    },
    OneWall,
    /// One path between any two cells.
    Maze,
    /// Two walls right across, with a pacman on each side.
    Split,
    /// Ghosts above and below each wall, so the pacmen stay as many rows apart.
    Guarded,
    /// One wall, with ghosts where a pacman would have to come from to meet one that it holds.
    NoMerge,
    /// Two halves between rows of ghosts, joined by one door, with a pacman in each.
    Rooms,
    /// One long lane that winds between rows of ghosts, with a pacman in each half.
    Lanes,
    Stored(&'static str),
    Tray {
        walls: usize,
    },
    /// Walls on a fifth of the cells, and on all but a twentieth of the edge.
    Table,
}

const fn pacman(name: &'static str, terrain: Terrain) -> Workload {
    Workload {
        name,
        problem: 11451,
        max_moves: None,
        peers: Peers::Any,
        boards: 10,
        side: 50,
        terrain,
        pieces: "PP",
    }
}

const fn crowd(name: &'static str) -> Workload {
    Workload { peers: Peers::None, ..pacman(name, Scatter { walls: 200, ghosts: 20 }) }
}

const fn marble(name: &'static str) -> Workload {
    Workload {
        problem: 15653,
        peers: Peers::Pathfinding,
        side: 10,
        pieces: "ORB",
        ..pacman(name, Tray { walls: 220 })
    }
}

const fn coins(name: &'static str) -> Workload {
    Workload {
        problem: 16197,
        max_moves: Some(10_000),
        peers: Peers::Pathfinding,
        side: 100,
        pieces: "oo",
        ..pacman(name, Table)
    }
}

impl Workload {
    pub(super) fn binary(&self) -> &'static str {
        match self.terrain {
            Tray { .. } => "marble-escape",
            Table => "two-coins",
            _ => "pacman-meet",
        }
    }

    pub(super) fn is_official_pacman(&self) -> bool {
        self.peers == Peers::Any && !matches!(self.terrain, Tray { .. } | Table)
    }

    /// Streams the boards out, since a child's peak memory starts at its parent's.
    pub(super) fn write(&self, seed: u64, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        if let Stored(text) = self.terrain {
            return out.write_all(text.as_bytes());
        }
        if self.boards > 1 {
            writeln!(out, "{}", self.boards)?;
        }
        for _ in 0..self.boards {
            writeln!(out, "{0} {0}", self.side)?;
            for row in self.board(&mut |end| random.next_u32() as usize % end).chunks(self.side) {
                out.write_all(&[row, b"\n"].concat())?;
            }
        }
        out.flush()
    }

    fn board(&self, below: &mut impl FnMut(usize) -> usize) -> Vec<u8> {
        let side = self.side;
        let area = self.side * self.side;
        let lone_wall = below(area);
        let mut cells: Vec<u8> = (0..area)
            .map(|at| match (self.terrain, at / side, at % side, below(1000)) {
                (Scatter { walls, .. }, .., roll) if roll < walls => b'X',
                (Scatter { walls, ghosts }, .., roll) if roll < walls + ghosts => b'G',
                (OneWall | NoMerge, ..) if at == lone_wall => b'X',
                (Maze, ..) => b'X',
                (Rooms | Lanes, 0, ..) | (Lanes, _, 0, _) => b'G',
                (Rooms, row, column, _) if row.abs_diff(side / 2) < 2 => {
                    if column == 0 {
                        b'.'
                    } else {
                        b'G'
                    }
                }
                (Rooms, .., roll) if roll < 8 => b'X',
                (Lanes, row, column, _)
                    if row % 5 == 0 && column.abs_diff(row / 5 % 2 * side) > 3 =>
                {
                    b'G'
                }
                (Lanes, .., roll) if roll < 50 => b'X',
                (Split, row, _, roll) if row % (side / 2) == 0 || roll < 80 => b'X',
                (Guarded, row, _, roll) if row % 5 == 1 && roll < 80 => b'X',
                (Tray { walls }, row, column, roll)
                    if row % (side - 1) == 0 || column % (side - 1) == 0 || roll < walls =>
                {
                    b'#'
                }
                (Table, row, column, roll)
                    if roll
                        < if row % (side - 1) == 0 || column % (side - 1) == 0 {
                            950
                        } else {
                            200
                        } =>
                {
                    b'#'
                }
                _ => b'.',
            })
            .collect();
        match self.terrain {
            Maze => carve(&mut cells, side, below),
            NoMerge => {
                for (down, right) in [(2, 0), (side - 2, 0), (0, 2), (0, side - 2)] {
                    cells[(lone_wall / side + down) % side * side + (lone_wall + right) % side] =
                        b'G';
                }
            }
            Guarded => {
                for wall in (0..area).filter(|&at| cells[at] == b'X').collect::<Vec<_>>() {
                    cells[wall - side] = b'G';
                    cells[wall + side] = b'G';
                }
            }
            _ => {}
        }
        for (rank, piece) in self.pieces.bytes().enumerate() {
            let is_allowed = |at: usize| {
                !matches!(self.terrain, Split | Rooms | Lanes) || at / (area / 2) == rank
            };
            let free: Vec<usize> =
                (0..area).filter(|&at| cells[at] == b'.' && is_allowed(at)).collect();
            cells[free[below(free.len())]] = piece;
        }
        cells
    }
}

/// Digs depth first through the cells of even row and column.
fn carve(cells: &mut [u8], side: usize, below: &mut impl FnMut(usize) -> usize) {
    let mut path = vec![0];
    while let Some(&at) = path.last() {
        cells[at] = b'.';
        let row = at / side;
        let column = at % side;
        let ways: Vec<usize> = [
            (row.wrapping_sub(2), column),
            (row + 2, column),
            (row, column.wrapping_sub(2)),
            (row, column + 2),
        ]
        .into_iter()
        .filter(|&(row, column)| {
            row < side - 1 && column < side - 1 && cells[row * side + column] == b'X'
        })
        .map(|(row, column)| row * side + column)
        .collect();
        if ways.is_empty() {
            path.pop();
        } else {
            let next = ways[below(ways.len())];
            cells[at.midpoint(next)] = b'.';
            path.push(next);
        }
    }
}
