//! All the positions at each depth, until the pacmen meet.
//!
//! For each cell of the first pacman, the cells of the second are a bitboard, and a move takes a
//! whole row of it along with a shift and two masks.

use std::ops::Range;

use itertools::iproduct;
use lockstep_bfs::{Halt, Stats, ones};
use lockstep_grid::Position;

use super::torus::{MAX_SIDE, Rows, Torus};
use crate::{Direction, Limits};

/// The layers are counted at this many times their size, since they are moved as they grow.
const GROWTH: usize = 3;
const WORDS_PER_POLL: usize = 4096;

/// The positions of one layer in which the first pacman is on `cell`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) cell: u16,
    /// The rows in which the second can be. Each has a word, from `first_word` on.
    pub(super) rows: u64,
    pub(super) first_word: u32,
}

/// The large tables. They are kept from board to board, since touching fresh memory is a third of
/// the work.
#[derive(Debug, Default)]
pub(in crate::solve) struct LayerBuffers {
    pub(super) blocks: Vec<Block>,
    pub(super) words: Vec<u64>,
    /// One layer, spread out by cell.
    pub(super) spread: Vec<Rows>,
    seen: Vec<Rows>,
}

pub(super) struct Layers<'a> {
    pub(super) torus: &'a Torus,
    pub(super) places: Vec<Position>,
    /// Where each direction takes the first pacman. A ghost is one more cell, after the last.
    pub(super) next: Vec<[u16; 4]>,
    /// For each row and direction, the cells where the second stands and those where it steps.
    pub(super) masks: [[[u64; 2]; 4]; MAX_SIDE],
    /// The blocks of each layer.
    pub(super) depths: Vec<Range<usize>>,
    pub(super) buffers: LayerBuffers,
    word_count: usize,
    /// How many words have been counted against the limits.
    word_room: usize,
    /// The rows of each cell that may be in use in [`LayerBuffers::spread`].
    pub(super) spread_rows: Vec<u64>,
}

/// The memory of [`Layers`] before the first layer.
pub(super) fn bytes(torus: &Torus) -> usize {
    (torus.rows * torus.columns + 1) * (2 * size_of::<Rows>() + 40)
}

impl<'a> Layers<'a> {
    pub(super) fn new(torus: &'a Torus, mut buffers: LayerBuffers) -> Self {
        let cells = torus.rows * torus.columns;
        let places: Vec<_> = iproduct!(0..torus.rows, 0..torus.columns)
            .map(|(row, column)| Position::new(row, column))
            .collect();
        let next = |&from| {
            Direction::ALL.map(|direction| {
                torus.moved(from, direction).map_or(cells, |to| torus.number(to)) as u16
            })
        };
        let masks = |row: usize| {
            let ahead = Direction::ALL.map(|direction| torus.step(Position::new(0, 0), direction));
            ahead.map(|ahead| {
                [&torus.walls, &torus.open].map(|cells| torus.seen(cells, row % torus.rows, ahead))
            })
        };
        let (next, masks) = (places.iter().map(next).collect(), std::array::from_fn(masks));
        for table in [&mut buffers.spread, &mut buffers.seen] {
            table.clear();
            table.resize(cells + 1, [0; MAX_SIDE]);
        }
        buffers.blocks.clear();
        let (depths, spread_rows) = (Vec::new(), vec![0; cells + 1]);
        Self {
            torus,
            places,
            next,
            masks,
            depths,
            buffers,
            word_count: 0,
            word_room: 0,
            spread_rows,
        }
    }

    /// Makes layers until the pacmen meet in one, and says whether they did.
    pub(super) fn advance(
        &mut self,
        [first, second]: [Position; 2],
        limits: Limits,
        stats: &mut Stats,
    ) -> Result<bool, Halt> {
        let first = self.torus.number(first);
        (self.buffers.spread[first][second.row], self.spread_rows[first]) =
            (1 << second.column, 1 << second.row);
        let mut touched = vec![first as u16];
        while !touched.is_empty() && limits.allows(self.depths.len()) {
            let (start, words) = (self.buffers.blocks.len(), self.word_count);
            self.make_room(touched.len(), limits, stats)?;
            let mut have_met = false;
            for cell in touched.drain(..) {
                self.store(cell);
                let place = self.places[usize::from(cell)];
                have_met |=
                    self.buffers.seen[usize::from(cell)][place.row] >> place.column & 1 == 1;
            }
            stats.states += (self.word_count - words) as u64;
            stats.depth =
                stats.depth.max((self.depths.len() as u32).saturating_sub(have_met.into()));
            self.depths.push(start..self.buffers.blocks.len());
            if have_met {
                return Ok(true);
            }
            for block in start..self.buffers.blocks.len() {
                self.expand(self.buffers.blocks[block], &mut touched);
            }
        }
        Ok(false)
    }

    /// Makes room for a layer of this many `blocks`.
    fn make_room(&mut self, blocks: usize, limits: Limits, stats: &mut Stats) -> Result<(), Halt> {
        let needed = self.word_count + blocks * self.torus.rows;
        if needed > self.word_room {
            let words = needed + WORDS_PER_POLL;
            let bytes = size_of_val(&self.depths[..])
                + size_of_val(&self.buffers.blocks[..])
                + words * size_of::<u64>();
            let left = limits.after(*stats).spend(bytes * GROWTH).ok_or(Halt::OutOfMemory)?;
            left.proceed()?;
            *stats = left.so_far();
            self.word_room = words;
            self.buffers.words.resize(words.max(self.buffers.words.len()), 0);
        }
        Ok(())
    }

    /// Takes what is spread out for `cell`, and keeps as a block what was not `seen`.
    fn store(&mut self, cell: u16) {
        let seen = &mut self.buffers.seen[usize::from(cell)];
        let (spread, mut rows, mut end) =
            (&mut self.buffers.spread[usize::from(cell)], 0, self.word_count);
        for row in ones(std::mem::take(&mut self.spread_rows[usize::from(cell)])) {
            let word = std::mem::take(&mut spread[row]) & !seen[row];
            seen[row] |= word;
            self.buffers.words[end] = word;
            (rows, end) = (rows | u64::from(word != 0) << row, end + usize::from(word != 0));
        }
        if rows != 0 {
            self.buffers.blocks.push(Block { cell, rows, first_word: self.word_count as u32 });
            self.word_count = end;
        }
    }

    /// Spreads out where each move leads from `block`, and lists the cells that are newly in use.
    fn expand(&mut self, block: Block, touched: &mut Vec<u16>) {
        let (torus, next, mut rows) =
            (self.torus, self.next[usize::from(block.cell)], [block.rows; 4]);
        for (row, &word) in ones(block.rows).zip(&self.buffers.words[block.first_word as usize..]) {
            for (rank, direction) in Direction::ALL.into_iter().enumerate() {
                let ([stands, steps], spread) =
                    (self.masks[row][rank], &mut self.buffers.spread[usize::from(next[rank])]);
                let (to, stepped) = torus.shift(row, word & steps, direction);
                spread[row] |= word & stands;
                spread[to % MAX_SIDE] |= stepped;
                rows[rank] |= 1 << to;
            }
        }
        for (cell, rows) in next.into_iter().zip(rows) {
            let in_use = &mut self.spread_rows[usize::from(cell)];
            if *in_use == 0 && usize::from(cell) < self.next.len() {
                touched.push(cell);
            }
            *in_use |= rows;
        }
    }
}
