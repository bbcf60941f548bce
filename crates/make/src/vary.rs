//! An endless supply of small boards that are far from trivial.

use itertools::Itertools;
use lockstep_puzzle::{AnyBoard, InputFormat};

use crate::{Random, mutate, random_board, turned};

/// How many changes are made to one board before the next start.
const WALK: usize = 12;

/// Random boards with sides up to `longest_side`, and boards a few changes from one of `seeds`.
///
/// A change is kept only if it leaves the solution about as long, so seeds at a move limit give
/// boards on both sides of it.
pub fn vary(
    official: &InputFormat,
    seeds: &[AnyBoard],
    longest_side: usize,
    mut random: Random,
) -> impl Iterator<Item = AnyBoard> {
    let sides = *official.sides.start()..official.side_near(longest_side) + 1;
    let mut solver = official.puzzle.solver();

    let next = move || {
        if seeds.is_empty() || random.below(3) == 0 {
            let size = (random.within(sides.clone()), random.within(sides.clone()));
            return random_board(official, size, &mut random);
        }
        let mut board = turned(&seeds[random.below(seeds.len())], random.below(8));
        let wanted = solver.length(&board);
        for _ in 0..WALK {
            let is_near = |changed: &AnyBoard| {
                wanted.is_none_or(|wanted| {
                    solver.length(changed).is_some_and(|new| new.abs_diff(wanted) <= 1)
                })
            };
            board = mutate(official, &board, &mut random).filter(is_near).unwrap_or(board);
        }
        Some(board)
    };
    std::iter::repeat_with(next).flatten().dedup()
}
