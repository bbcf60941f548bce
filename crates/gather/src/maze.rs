//! The floor as tiles of 8×8 cells, one word each, so that a set of cells moves by shifts.
//!
//! Only tiles with floor are kept. A cell's number is its tile's times 64, plus its bit.

use itertools::{Itertools, izip};
use lockstep_bfs::{Halt, flood_long};
use lockstep_grid::{Cell as _, Direction, Grid, Position};
use lockstep_puzzle::Swarming;

use crate::Swarm;

pub(crate) type Cell = u32;

/// Where a losing step leads, and stays. Tile 0 has no floor, so it is in no set.
pub(crate) const LOST: Cell = 0;
pub(crate) const UNREACHED: u32 = u32::MAX;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub(crate) struct Maze {
    /// The top left corner of each tile.
    origins: Vec<Position>,
    next: Vec<[Cell; 4]>,
    tile_moves: [TileMove; 4],
    pub(crate) members: Vec<Cell>,
    pub(crate) floor_cells: usize,
    /// Its rows plus its columns.
    pub(crate) span: usize,
}

/// What a move in one direction does to each tile.
#[derive(Clone)]
struct TileMove {
    /// The cells where a wall holds a piece, and those from which it steps on.
    stays: Vec<u64>,
    steps: Vec<u64>,
    /// The next tile in this direction.
    ahead: Vec<u32>,
    /// The steps that wrap round an edge, and so are no shift.
    wraps: Vec<(Cell, Cell)>,
}

impl Maze {
    pub(crate) fn new<P: Swarming>(swarm: &Swarm<P>) -> Self {
        let layout = swarm.layout();
        let floor = || layout.positions().filter(|&at| layout[at] == P::Cell::FLOOR);
        let tile_of = |at: Position| Position::new(at.row / 8, at.column / 8);
        let mut tiles =
            Grid::from_fn(layout.rows().div_ceil(8), layout.columns().div_ceil(8), |_| 0);
        let mut origins = vec![Position::new(0, 0)];
        for at in floor() {
            if tiles[tile_of(at)] == 0 {
                tiles[tile_of(at)] = origins.len() as u32;
                origins.push(Position::new(at.row & !7, at.column & !7));
            }
        }
        let number =
            |at: Position| tiles[tile_of(at)] * 64 + (at.row % 8 * 8 + at.column % 8) as u32;
        let mut next = vec![[LOST; 4]; origins.len() * 64];
        let tile_moves = Direction::ALL.map(|direction| {
            let ahead =
                |&origin| tiles.step(tile_of(origin), direction).map_or(0, |tile| tiles[tile]);
            let (none, ahead) = (vec![0; origins.len()], origins.iter().map(ahead).collect());
            let mut tile_move =
                TileMove { stays: none.clone(), steps: none, ahead, wraps: Vec::new() };
            for (from, to) in floor().filter_map(|at| Some((at, swarm.step(at, direction)?))) {
                next[number(from) as usize][direction as usize] = number(to);
                match to {
                    _ if to == from => insert(&mut tile_move.stays, number(from)),
                    _ if layout.step(from, direction) == Some(to) => {
                        insert(&mut tile_move.steps, number(from));
                    }
                    _ => tile_move.wraps.push((number(from), number(to))),
                }
            }
            tile_move
        });
        let members = swarm.members().iter().map(|&at| number(at)).collect();
        Self {
            origins,
            next,
            tile_moves,
            members,
            floor_cells: floor().count(),
            span: layout.rows() + layout.columns(),
        }
    }

    /// The words in a set of cells.
    pub(crate) fn tiles(&self) -> usize {
        self.origins.len()
    }

    pub(crate) fn position(&self, cell: Cell) -> Position {
        let (origin, bit) = (self.origins[cell as usize / 64], cell as usize % 64);
        Position::new(origin.row + bit / 8, origin.column + bit % 8)
    }

    pub(crate) fn set_of(&self, cells: &[Cell]) -> Vec<u64> {
        let mut set = vec![0; self.tiles()];
        for &cell in cells {
            insert(&mut set, cell);
        }
        set
    }

    pub(crate) fn step(&self, cell: Cell, direction: Direction) -> Cell {
        self.next[cell as usize][direction as usize]
    }

    pub(crate) fn walk(&self, cell: Cell, moves: &[Direction]) -> Cell {
        moves.iter().fold(cell, |cell, &direction| self.step(cell, direction))
    }

    /// Moves `cells`, which keep their order, and merges them. `scratch` is an empty set, and stays so.
    pub(crate) fn advance(&self, cells: &mut Vec<Cell>, direction: Direction, scratch: &mut [u64]) {
        cells.retain_mut(|cell| {
            *cell = self.step(*cell, direction);
            let is_new = !contains(scratch, *cell);
            insert(scratch, *cell);
            is_new
        });
        clear(scratch, cells.iter().copied());
    }

    /// Fills `before` with the cells that one move carries into `set`.
    ///
    /// Bit `8 * row + column` of a word is that cell of its tile. So a shift by 8 reads the next row,
    /// and a shift by 1 the next column. The row or column that falls outside the tile comes from the
    /// opposite edge of the tile `ahead`, which is 56 or 7 bits away.
    pub(crate) fn pull_back(&self, set: &[u64], direction: Direction, before: &mut [u64]) {
        let tiles = &self.tile_moves[direction as usize];
        match direction {
            Direction::Up => tiles.pull_back(set, before, |own, ahead| own << 8 | ahead >> 56),
            Direction::Down => tiles.pull_back(set, before, |own, ahead| own >> 8 | ahead << 56),
            Direction::Left => tiles.pull_back(set, before, |own, ahead| {
                own << 1 & !FIRST_COLUMN | ahead >> 7 & FIRST_COLUMN
            }),
            Direction::Right => tiles.pull_back(set, before, |own, ahead| {
                own >> 1 & !LAST_COLUMN | ahead << 7 & LAST_COLUMN
            }),
        }
    }

    /// The steps from `source` to each cell.
    pub(crate) fn distances(&self, source: Cell) -> Result<Vec<u32>, Halt> {
        Ok(flood_long(self.next.len(), [source], |cell| self.next[cell as usize])?)
    }

    /// Two members that are about the farthest apart, and their distance, which is [`UNREACHED`] if
    /// they are walled apart.
    pub(crate) fn far_pair(&self) -> Result<([Cell; 2], u32), Halt> {
        let farthest = |from| {
            let distances = self.distances(from)?;
            let members = self.members.iter().map(|&cell| (distances[cell as usize], cell));
            Ok::<_, Halt>(members.max().unwrap_or((0, from)))
        };
        let (_, one) = farthest(self.members[0])?;
        farthest(one).map(|(distance, other)| ([one, other], distance))
    }

    /// The members' cells that have a wall on each axis, where many can meet.
    pub(crate) fn corners(&self) -> Vec<Cell> {
        let is_corner =
            |&cell: &Cell| self.next[cell as usize].chunks(2).all(|axis| axis.contains(&cell));
        self.members.iter().copied().filter(is_corner).collect_vec()
    }
}

impl TileMove {
    /// `shift` gives each cell of a tile the bit of the cell ahead, from that tile and the next.
    fn pull_back(&self, set: &[u64], before: &mut [u64], shift: impl Fn(u64, u64) -> u64) {
        for (before, &own, stays, steps, &ahead) in
            izip!(&mut *before, set, &self.stays, &self.steps, &self.ahead)
        {
            *before = own & stays | shift(own, set[ahead as usize]) & steps;
        }
        self.wraps
            .iter()
            .filter(|&&(_, to)| contains(set, to))
            .for_each(|&(from, _)| insert(before, from));
    }
}

pub(crate) fn contains(set: &[u64], cell: Cell) -> bool {
    set[cell as usize / 64] >> (cell % 64) & 1 == 1
}

fn insert(set: &mut [u64], cell: Cell) {
    set[cell as usize / 64] |= 1 << (cell % 64);
}

/// Empties a set that holds only `cells`, in less time than it takes to visit every tile.
fn clear(set: &mut [u64], cells: impl Iterator<Item = Cell>) {
    cells.for_each(|cell| set[cell as usize / 64] = 0);
}
