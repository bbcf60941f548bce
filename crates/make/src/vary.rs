//! An endless supply of small boards that are far from trivial.

use itertools::Itertools;
use lockstep_bfs::Limits;
use lockstep_puzzle::{Official, Puzzle};

use crate::{Board, Random, mutate_in, random_board_in, turned};

/// How many changes are made to one board before the next start.
const WALK: usize = 12;

/// Random boards with sides up to `longest_side`, and boards a few changes from one of `seeds`.
///
/// A change is kept only if it leaves the solution about as long, so seeds at a move limit give
/// boards on both sides of it.
pub fn vary<P: Puzzle>(
    seeds: &[Board<P>],
    longest_side: usize,
    random: Random,
) -> impl Iterator<Item = Board<P>> {
    vary_in::<P>(P::OFFICIAL, seeds, longest_side, random)
}

/// [`vary`], in any `official` format.
pub fn vary_in<P: Puzzle>(
    official: Official<P::Cell>,
    seeds: &[Board<P>],
    longest_side: usize,
    mut random: Random,
) -> impl Iterator<Item = Board<P>> {
    let sides = *official.sides.start()..official.side_near(longest_side) + 1;
    let mut solver = P::Solver::default();
    let mut length = move |board: &Board<P>| {
        let report = P::solve(&mut solver, board, P::ALPHABET.order(), Limits::default());
        report.outcome.moves().map(<[_]>::len)
    };
    let next = move || {
        if seeds.is_empty() || random.below(3) == 0 {
            let size = (random.within(sides.clone()), random.within(sides.clone()));
            return random_board_in(&official, size, &mut random);
        }
        let mut board = turned::<P>(&seeds[random.below(seeds.len())], random.below(8));
        let wanted = length(&board);
        for _ in 0..WALK {
            let is_near = |changed: &Board<P>| {
                wanted.is_none_or(|wanted| {
                    length(changed).is_some_and(|new| new.abs_diff(wanted) <= 1)
                })
            };
            board = mutate_in(&official, &board, &mut random).filter(is_near).unwrap_or(board);
        }
        Some(board)
    };
    std::iter::repeat_with(next).flatten().dedup()
}
