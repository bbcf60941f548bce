//! Whether two pacmen can ever meet.
//!
//! That needs no order of search, so positions can be flooded 64 at a time. While no wall stops a
//! pacman, the offset between the two stays the same, and the positions of the first are one
//! bitboard for each offset. Within it they move as one piece on the cells that are open for both.
//! A wall passes a position on to a neighbouring offset. The smallest offsets go first, so a board
//! that is solvable usually needs few of them.

use std::{cmp::Reverse, collections::BinaryHeap};

use lockstep_bfs::ones;
use lockstep_grid::Position;

use super::torus::{MAX_SIDE, Torus};
use crate::Direction;

/// The memory that [`can_meet`] needs.
pub(super) fn bytes(torus: &Torus) -> usize {
    torus.rows * torus.columns * (torus.rows + 4) * size_of::<u64>()
}

pub(super) fn can_meet(torus: &Torus, [first, second]: [Position; 2]) -> bool {
    let Torus { rows, columns, .. } = *torus;
    let number = |offset| torus.number(offset);
    let distance = |Position { row, column }| row.min(rows - row) + column.min(columns - column);
    // For each offset: the positions reached, and the rows that have new ones.
    let (mut reached, mut fresh) = (vec![0; rows * columns * rows], vec![0u64; rows * columns]);
    let start = Position::new(
        (second.row + rows - first.row) % rows,
        (second.column + columns - first.column) % columns,
    );
    reached[number(start) * rows + first.row] = 1 << first.column;
    fresh[number(start)] = 1 << first.row;
    let mut queue = BinaryHeap::from([Reverse((distance(start), start))]);
    while let Some(Reverse((1.., offset))) = queue.peek().copied() {
        queue.pop();
        let (mut here, mut changed) = ([0; MAX_SIDE], std::mem::take(&mut fresh[number(offset)]));
        let own = &mut reached[number(offset) * rows..][..rows];
        changed = spread(torus, own, changed, offset);
        here[..rows].copy_from_slice(own);
        for direction in Direction::ALL {
            let (further, nearer) =
                (torus.step(offset, direction), torus.step(offset, direction.opposite()));
            let ahead = torus.step(Position::new(0, 0), direction);
            let back = torus.step(Position::new(0, 0), direction.opposite());
            for row in ones(changed) {
                let first_stands = here[row]
                    & torus.seen(&torus.walls, row, ahead)
                    & torus.seen(&torus.open, row, further);
                let second_stands = here[row]
                    & torus.seen(&torus.open, row, ahead)
                    & torus.seen(&torus.walls, row, further);
                let stepped =
                    (torus.add_rows(row, ahead.row), torus.rotate(second_stands, back.column));
                for (offset, (row, bits)) in [(further, (row, first_stands)), (nearer, stepped)] {
                    let known = &mut reached[number(offset) * rows + row];
                    if bits & !*known != 0 {
                        *known |= bits;
                        queue.extend(
                            (fresh[number(offset)] == 0)
                                .then(|| Reverse((distance(offset), offset))),
                        );
                        fresh[number(offset)] |= 1 << row;
                    }
                }
            }
        }
    }
    !queue.is_empty()
}

/// Floods `reached` from its `fresh` rows, over the cells that are open for both pacmen, and
/// returns the rows that were fresh at any time.
fn spread(torus: &Torus, reached: &mut [u64], mut fresh: u64, offset: Position) -> u64 {
    let (free, mut changed) = (|row| torus.open[row] & torus.seen(&torus.open, row, offset), 0);
    while let Some(row) = ones(fresh).next() {
        (fresh, changed) = (fresh & !(1 << row), changed | 1 << row);
        reached[row] = fill(torus, reached[row], free(row));
        for next in [torus.add_rows(row, 1), torus.add_rows(row, torus.rows - 1)] {
            let new = reached[row] & free(next) & !reached[next];
            reached[next] |= new;
            fresh |= u64::from(new != 0) << next;
        }
    }
    changed
}

/// The runs of `free` that have one of `seeds`. A row's first and last cells are neighbours.
fn fill(torus: &Torus, mut seeds: u64, free: u64) -> u64 {
    // Adding a bit to a run of ones flips all of them above it.
    let upwards = |seeds: u64, free: u64| (free.wrapping_add(seeds) ^ free) & free | seeds;
    let ends = 1 | 1 << (torus.columns - 1);
    loop {
        seeds = upwards(upwards(seeds, free).reverse_bits(), free.reverse_bits()).reverse_bits();
        if seeds & ends == 0 || seeds & ends == free & ends {
            return seeds;
        }
        seeds |= free & ends;
    }
}
