//! Two pacmen on a board of up to 64 rows and columns, with a whole row of positions in each word.
//!
//! It needs no bound, so it is the fallback when a board defeats them all.

mod layers;
mod reach;
mod read_off;
mod torus;

use lockstep_bfs::Halt;

use crate::{Board, Direction, Limits, Order, Outcome, Report};
pub(super) use layers::LayerBuffers;
use layers::Layers;
use torus::{MAX_SIDE, Torus};

/// The buffers are kept for the next board only if they take at most 1/16 of the budget.
const KEPT_DIVISOR: usize = 16;

pub(super) fn suits(board: &Board) -> bool {
    board.rows().max(board.columns()) <= MAX_SIDE
}

/// [`Outcome::Impossible`] here means that there is no solution within `limits`.
pub(super) fn solve(
    board: &Board,
    order: Order,
    limits: Limits,
    kept: &mut LayerBuffers,
) -> Report<Direction> {
    let buffers = std::mem::take(kept);
    let (torus, pacmen) = (Torus::new(board), [0, 1].map(|rank| board.pieces()[rank].at));
    let Some(flooding) = limits.spend(reach::bytes(&torus)) else {
        return limits.report(Halt::OutOfMemory);
    };
    if !reach::can_meet(&torus, pacmen) {
        *kept = buffers;
        return flooding.report(Outcome::Impossible);
    }
    let Some(limits) = limits.after(flooding.so_far()).spend(layers::bytes(&torus)) else {
        return flooding.report(Halt::OutOfMemory);
    };
    let (mut layers, mut stats) = (Layers::new(&torus, buffers), limits.so_far());
    let outcome = match layers.advance(pacmen, limits, &mut stats) {
        Ok(true) => {
            layers.keep_solutions();
            Outcome::Solved(layers.first_solution(pacmen, order))
        }
        Ok(false) => Outcome::Impossible,
        Err(halt) => halt.into(),
    };
    if limits.spend(stats.bytes.saturating_mul(KEPT_DIVISOR)).is_some() {
        *kept = layers.buffers;
    }
    limits.after(stats).report(outcome)
}

#[cfg(test)]
mod tests {
    use lockstep_grid::Grid;
    use lockstep_puzzle::plain_search;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{Cell, Pacman};

    fn boards() -> impl Strategy<Value = Board> {
        let sides = prop_oneof![9 => (1..=9usize, 2..=9usize), 1 => (1..=2usize, 63..=64usize), 1 => (63..=64usize, 1..=2usize)];
        (sides, 0..30u8, 0..20u8).prop_flat_map(|((rows, columns), walls, ghosts)| {
            prop::collection::vec(0..100u8, rows * columns - 2).prop_flat_map(move |rolls| {
                let cell = |roll| {
                    if roll < walls {
                        Cell::Wall
                    } else if roll < walls + ghosts {
                        Cell::Ghost
                    } else {
                        Cell::Floor
                    }
                };
                let cells: Vec<_> = rolls.into_iter().map(cell).chain([Cell::Pacman; 2]).collect();
                Just(cells).prop_shuffle().prop_map(move |cells| {
                    Board::new(Grid::from_fn(rows, columns, |at| {
                        cells[at.row * columns + at.column]
                    }))
                    .unwrap()
                })
            })
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        /// The solver turns to bitboards only on boards that are too large for the literal rules.
        #[test]
        fn bitboards_agree_with_the_literal_rules(
            board in boards(),
            order in prop::sample::select(Order::all().collect::<Vec<_>>()),
            limit in prop::option::of(0..12u32),
        ) {
            let (expected, limits) = (plain_search::<Pacman>(&board, order), Limits::default().max_moves(limit));
            let pacmen = [0, 1].map(|rank| board.pieces()[rank].at);
            prop_assert_eq!(reach::can_meet(&Torus::new(&board), pacmen), expected.is_some(), "{}", board);
            let expected = expected.filter(|moves| limits.allows(moves.len()));
            let report = solve(&board, order, limits, &mut LayerBuffers::default());
            prop_assert_eq!(report.outcome, expected.map_or(Outcome::Impossible, Outcome::Solved), "{}", board);
        }
    }
}
