//! The floor as tiles of 8×8 cells, one word each, so that a set of cells moves by shifts.
//!
//! Only tiles with floor are kept. A cell's number is its tile's times 64, plus its bit.

use std::sync::OnceLock;

use itertools::{Itertools, izip};
use lockstep_bfs::{Halt, flood_long};
use lockstep_grid::{AnyCell, Grid, Position};

use crate::{Move, Task};

pub(crate) type Cell = u32;

/// Where a losing step leads, and stays. Tile 0 has no floor, so it is in no set.
pub(crate) const LOST: Cell = 0;
pub(crate) const UNREACHED: u32 = u32::MAX;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub(crate) struct Maze {
    /// The top left corner of each tile.
    origins: Vec<Position>,
    /// For each cell in turn, where each of the `moves` leads.
    next: Vec<Cell>,
    tile_moves: Vec<TileMove>,
    pub(crate) moves: &'static [Move],
    pub(crate) members: Vec<Cell>,
    pub(crate) goal: Option<Goal>,
    floor_cells: usize,
    corners: OnceLock<Vec<Cell>>,
    /// Its rows plus its columns.
    pub(crate) span: usize,
}

/// The goal area.
pub(crate) struct Goal {
    pub(crate) set: Vec<u64>,
    /// The steps to it from each cell.
    pub(crate) distances: Vec<u32>,
}

/// What a move in one direction does to each tile.
#[derive(Clone)]
struct TileMove {
    /// The cells where a wall holds a piece, and those from which it steps on.
    stays: Vec<u64>,
    steps: Vec<u64>,
    /// The tiles that the move's vertical part leads to, and its horizontal part, and both.
    ahead: [Vec<u32>; 3],
    /// The steps that wrap round an edge, and so are no shift.
    wraps: Vec<(Cell, Cell)>,
}

impl Maze {
    pub(crate) fn new(task: &Task) -> Result<Self, Halt> {
        let layout = task.layout();
        let moves = task.moves();
        let floor = || layout.positions().filter(|&at| layout[at] == AnyCell::FLOOR);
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
        let mut next = vec![LOST; origins.len() * 64 * moves.len()];
        let tile_move = |&step: &Move| {
            let (down, right) = step.offset();
            let ahead = [(down, 0), (0, right), (down, right)].map(|offset| {
                let beside = |&origin| tiles.neighbour(tile_of(origin), offset);
                origins.iter().map(|origin| beside(origin).map_or(0, |tile| tiles[tile])).collect()
            });
            let none = vec![0; origins.len()];
            let mut tile_move =
                TileMove { stays: none.clone(), steps: none, ahead, wraps: Vec::new() };
            for (from, to) in floor().filter_map(|at| Some((at, task.step(at, step)?))) {
                next[number(from) as usize * moves.len() + step as usize] = number(to);
                match to {
                    _ if to == from => insert(&mut tile_move.stays, number(from)),
                    _ if task.inside(from, step) == Some(to) => {
                        insert(&mut tile_move.steps, number(from));
                    }
                    _ => tile_move.wraps.push((number(from), number(to))),
                }
            }
            tile_move
        };
        let tile_moves = moves.iter().map(tile_move).collect();
        let mut maze = Self {
            origins,
            next,
            tile_moves,
            moves,
            members: task.members().iter().map(|&at| number(at)).collect(),
            goal: None,
            floor_cells: floor().count(),
            corners: OnceLock::new(),
            span: layout.rows() + layout.columns(),
        };
        let area = task.goal_area().map(number).collect_vec();
        if !area.is_empty() {
            maze.goal = Some(Goal { set: maze.set_of(&area), distances: maze.distances(&area)? });
        }
        Ok(maze)
    }

    /// Whether the pieces on these different `cells` have nothing left to do.
    pub(crate) fn is_done(&self, cells: &[Cell]) -> bool {
        match &self.goal {
            Some(goal) => cells.iter().all(|&cell| contains(&goal.set, cell)),
            None => cells.len() == 1,
        }
    }

    /// Whether the pieces fill 1/8 of the floor.
    pub(crate) fn is_dense(&self) -> bool {
        self.members.len() * 8 >= self.floor_cells
    }

    /// Whether they can be done only once they have merged.
    pub(crate) fn must_merge(&self) -> bool {
        self.goal
            .as_ref()
            .is_none_or(|goal| goal.set.iter().map(|word| word.count_ones()).sum::<u32>() == 1)
    }

    /// The words in a set of cells.
    pub(crate) fn tiles(&self) -> usize {
        self.origins.len()
    }

    pub(crate) fn position(&self, cell: Cell) -> Position {
        let origin = self.origins[cell as usize / 64];
        let bit = cell as usize % 64;
        Position::new(origin.row + bit / 8, origin.column + bit % 8)
    }

    pub(crate) fn set_of(&self, cells: &[Cell]) -> Vec<u64> {
        let mut set = vec![0; self.tiles()];
        for &cell in cells {
            insert(&mut set, cell);
        }
        set
    }

    pub(crate) fn step(&self, cell: Cell, direction: Move) -> Cell {
        self.next[cell as usize * self.moves.len() + direction as usize]
    }

    pub(crate) fn walk(&self, cell: Cell, moves: &[Move]) -> Cell {
        moves.iter().fold(cell, |cell, &direction| self.step(cell, direction))
    }

    /// Moves `cells`, which keep their order, and merges them. `scratch` is an empty set, and stays so.
    pub(crate) fn advance(&self, cells: &mut Vec<Cell>, direction: Move, scratch: &mut [u64]) {
        cells.retain_mut(|cell| {
            *cell = self.step(*cell, direction);
            let is_new = !contains(scratch, *cell);
            insert(scratch, *cell);
            is_new
        });
        clear(scratch, cells.iter().copied());
    }

    /// Fills `before` with the cells that one move carries into `set`.
    pub(crate) fn pull_back(&self, set: &[u64], direction: Move, before: &mut [u64]) {
        let tiles = &self.tile_moves[direction as usize];
        match direction {
            Move::Up => tiles.pull_straight(set, before, above),
            Move::Down => tiles.pull_straight(set, before, below),
            Move::Left => tiles.pull_straight(set, before, left),
            Move::Right => tiles.pull_straight(set, before, right),
            Move::UpLeft => tiles.pull_diagonally(set, before, above, left),
            Move::DownRight => tiles.pull_diagonally(set, before, below, right),
            Move::UpRight => tiles.pull_diagonally(set, before, above, right),
            Move::DownLeft => tiles.pull_diagonally(set, before, below, left),
        }
        for &(from, _) in tiles.wraps.iter().filter(|&&(_, to)| contains(set, to)) {
            insert(before, from);
        }
    }

    /// The steps from the nearest of `sources` to each cell, which are also the steps back.
    pub(crate) fn distances(&self, sources: &[Cell]) -> Result<Vec<u32>, Halt> {
        let around = |cell| self.around(cell).iter().copied().filter(|&next| next != LOST);
        Ok(flood_long(self.tiles() * 64, sources.iter().copied(), around)?)
    }

    fn around(&self, cell: Cell) -> &[Cell] {
        &self.next[cell as usize * self.moves.len()..][..self.moves.len()]
    }

    /// Two members that are about the farthest apart, and their distance, which is [`UNREACHED`] if
    /// they are walled apart.
    pub(crate) fn far_pair(&self) -> Result<([Cell; 2], u32), Halt> {
        let farthest = |from| {
            let distances = self.distances(&[from])?;
            let members = self.members.iter().map(|&cell| (distances[cell as usize], cell));
            Ok::<_, Halt>(members.max().unwrap_or((0, from)))
        };
        let (_, one) = farthest(self.members[0])?;
        farthest(one).map(|(distance, other)| ([one, other], distance))
    }

    /// The members' cells that have a wall on each axis, where many can meet.
    pub(crate) fn corners(&self) -> &[Cell] {
        self.corners.get_or_init(|| {
            let is_corner =
                |&cell: &Cell| self.around(cell)[..4].chunks(2).all(|axis| axis.contains(&cell));
            self.members.iter().copied().filter(is_corner).collect_vec()
        })
    }
}

impl TileMove {
    fn pull_straight(&self, set: &[u64], before: &mut [u64], shift: impl Fn(u64, u64) -> u64) {
        for (before, &own, stays, steps, &ahead) in
            izip!(before, set, &self.stays, &self.steps, &self.ahead[2])
        {
            *before = own & stays | shift(own, set[ahead as usize]) & steps;
        }
    }

    fn pull_diagonally(
        &self,
        set: &[u64],
        before: &mut [u64],
        vertical: impl Fn(u64, u64) -> u64,
        horizontal: impl Fn(u64, u64) -> u64,
    ) {
        let ahead = izip!(&self.ahead[0], &self.ahead[1], &self.ahead[2]);
        for (before, &own, stays, steps, ahead) in
            izip!(before, set, &self.stays, &self.steps, ahead)
        {
            let [over, beside, across] = <[_; 3]>::from(ahead).map(|&tile| set[tile as usize]);
            *before =
                own & stays | horizontal(vertical(own, over), vertical(beside, across)) & steps;
        }
    }
}

// Each of these gives every cell of a tile the bit of its neighbour. Bit `8 * row + column` of a word is that
// cell, so a shift by 8 reads the next row, and a shift by 1 the next column. The row or column that falls
// outside the tile comes from the opposite edge of the tile `ahead`, which is 56 or 7 bits away.

fn above(own: u64, ahead: u64) -> u64 {
    own << 8 | ahead >> 56
}

fn below(own: u64, ahead: u64) -> u64 {
    own >> 8 | ahead << 56
}

fn left(own: u64, ahead: u64) -> u64 {
    own << 1 & !FIRST_COLUMN | ahead >> 7 & FIRST_COLUMN
}

fn right(own: u64, ahead: u64) -> u64 {
    own >> 1 & !LAST_COLUMN | ahead << 7 & LAST_COLUMN
}

pub(crate) fn holds_all(set: &[u64], others: &[u64]) -> bool {
    izip!(set, others).all(|(set, others)| others & !set == 0)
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
