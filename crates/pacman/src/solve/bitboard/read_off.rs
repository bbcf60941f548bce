//! The first shortest solution in a list of layers.
//!
//! Going back from the last layer, each is cut down to the positions that lead into what is left of
//! the next. Only shortest solutions remain, so the first move that stays among them is right.

use std::ops::Range;

use lockstep_bfs::ones;
use lockstep_grid::Position;

use super::{layers::Layers, torus::MAX_SIDE};
use crate::{Direction, Order};

impl Layers<'_> {
    /// Clears every position that is on no shortest solution.
    pub(super) fn keep_solutions(&mut self) {
        let (torus, ghost) = (self.torus, self.next.len());
        (self.buffers.spread[ghost], self.spread_rows[ghost]) = ([0; MAX_SIDE], 0);
        // What is left of the later layer, which is spread out, and of this one.
        let (mut later, mut kept) = (Vec::<(usize, usize, u64)>::new(), Vec::new());
        for (back, layer) in self.depths.iter().rev().enumerate() {
            for block in &mut self.buffers.blocks[layer.clone()] {
                let (cell, next) =
                    (usize::from(block.cell), self.next[usize::from(block.cell)].map(usize::from));
                if back > 0 && next.iter().all(|&cell| self.spread_rows[cell] == 0) {
                    block.rows = 0;
                }
                for (row, word) in
                    ones(block.rows).zip(&mut self.buffers.words[block.first_word as usize..])
                {
                    let leads_on = |(rank, direction): (usize, Direction)| {
                        let ([stands, steps], spread) =
                            (self.masks[row][rank], &self.buffers.spread[next[rank]]);
                        let to = torus.shift(row, 0, direction).0;
                        stands & spread[row]
                            | steps & torus.shift(to, spread[to], direction.opposite()).1
                    };
                    let place = self.places[cell];
                    *word &= match back {
                        0 => u64::from(row == place.row) << place.column,
                        _ => Direction::ALL
                            .into_iter()
                            .enumerate()
                            .fold(0, |any, rank| any | leads_on(rank)),
                    };
                    kept.extend((*word != 0).then_some((cell, row, *word)));
                }
            }
            for (cell, row, _) in later.drain(..) {
                (self.buffers.spread[cell][row], self.spread_rows[cell]) = (0, 0);
            }
            for &(cell, row, word) in &kept {
                (self.buffers.spread[cell][row], self.spread_rows[cell]) = (word, 1);
            }
            std::mem::swap(&mut later, &mut kept);
        }
    }

    pub(super) fn first_solution(&self, mut pacmen: [Position; 2], order: Order) -> Vec<Direction> {
        let step = |layer: &Range<usize>| {
            let (direction, moved) = order.directions().into_iter().find_map(|direction| {
                let [first, second] = pacmen.map(|pacman| self.torus.moved(pacman, direction));
                Some((direction, [first?, second?]))
                    .filter(|&(_, moved)| self.contains(layer, moved))
            })?;
            pacmen = moved;
            Some(direction)
        };
        self.depths[1..]
            .iter()
            .map(step)
            .collect::<Option<_>>()
            .expect("every position that is left leads on")
    }

    fn contains(&self, layer: &Range<usize>, [first, second]: [Position; 2]) -> bool {
        let block = self.buffers.blocks[layer.clone()]
            .iter()
            .find(|block| usize::from(block.cell) == self.torus.number(first));
        block.is_some_and(|block| {
            let mut words = ones(block.rows).zip(&self.buffers.words[block.first_word as usize..]);
            words.any(|(row, word)| row == second.row && word >> second.column & 1 == 1)
        })
    }
}
