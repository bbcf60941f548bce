//! Both solvers under every mix of memory, move limit and threads.

use std::{
    collections::HashSet,
    ops::ControlFlow,
    sync::{Condvar, Mutex},
    thread,
    time::Duration,
};

use itertools::{Itertools, iproduct};
use lockstep_bfs::{Halt, Outcome, Report};
use lockstep_grid::Direction;
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Puzzle, Settings, plain_search};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;

struct Boards(Vec<AnyBoard>);

impl Source for Boards {
    fn batch(&mut self, _: bool, _: impl Fn(usize, usize) -> bool) -> Vec<AnyBoard> {
        self.0.drain(..self.0.len().min(5)).collect()
    }

    fn is_over(&self) -> bool {
        self.0.is_empty()
    }
}

struct Reports(Vec<Report<Direction>>);

impl Sink for Reports {
    type Error = ();

    fn take(&mut self, case: usize, _: &AnyBoard, report: &Report<Direction>) -> Result<(), ()> {
        self.0.push(report.clone());
        if case == self.0.len() { Ok(()) } else { Err(()) }
    }

    fn flush(&mut self) -> Result<(), ()> {
        Ok(())
    }
}

/// The threads are started whatever the number of cores.
fn solve(
    boards: &[AnyBoard],
    (memory, threads, limit): (usize, usize, Option<u32>),
    watch: Watch,
) -> Vec<Outcome<Direction>> {
    let puzzle = boards[0].puzzle();
    let settings = Settings { max_moves: limit, order: puzzle.order(), memory };
    let threads = || threads;
    let mut reports = Reports(Vec::new());
    let mut batch = Batch::new(puzzle, settings, watch).threads(&threads, Duration::ZERO);
    batch.solve(&mut Boards(boards.to_vec()), &mut reports).unwrap();
    assert!(reports.0.iter().all(|report| report.stats.bytes <= memory));
    reports.0.into_iter().map(|report| report.outcome).collect()
}

fn check<P: Puzzle>(boards: &[AnyBoard], limit: Option<u32>) {
    let budgets = std::iter::successors(Some(500), |bytes| Some(bytes * 3 / 2)).take(28);
    let runs = iproduct!(budgets, [1, 3]).map(|(memory, threads)| {
        solve(boards, (memory, threads, limit), &|_, _| ControlFlow::Continue(()))
    });
    let runs = runs.collect_vec();
    assert!(runs.iter().tuples().all(|(alone, together)| alone == together));
    for (index, board) in boards.iter().enumerate() {
        let outcomes = runs.iter().map(|run| run[index].clone()).dedup().collect_vec();
        let ([answer] | [Outcome::Halted(Halt::OutOfMemory), answer]) = &outcomes[..] else {
            panic!("{board}{outcomes:?}");
        };
        match plain_search::<P>(&board.to_string().parse().unwrap(), P::ALPHABET.order()) {
            Some(moves) if limit.is_none_or(|limit| moves.len() as u32 <= limit) => {
                assert_eq!(*answer, Outcome::Solved(moves), "{board}");
            }
            None if *answer == Outcome::Impossible => {}
            _ => assert!(*answer == Outcome::OverLimit && limit.is_some(), "{board}{answer:?}"),
        }
    }
}

/// Six square boards that have `pieces`, on a ground drawn from `ground`.
fn boards(
    puzzle: AnyPuzzle,
    kinds: &'static [(usize, &str, &str)],
) -> impl Strategy<Value = Vec<AnyBoard>> {
    let board = select(kinds).prop_flat_map(move |(side, pieces, ground)| {
        let ground = prop::collection::vec(select(ground.as_bytes()), side * side - pieces.len());
        let cells = ground.prop_map(|ground| [pieces.as_bytes(), &ground].concat()).prop_shuffle();
        cells.prop_map(move |cells| {
            let rows = cells.chunks(side).map(String::from_utf8_lossy).join("\n");
            puzzle.parse(&rows).unwrap()
        })
    });
    prop::collection::vec(board, 6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    })]

    #[test]
    fn marble_answers_depend_on_neither_memory_nor_threads(
        boards in boards(lockstep_marble::PUZZLE, &[(6, "ORRBB", ".....#"), (7, "ORRRB", "......#"), (13, "ORB", "....#")]),
        limit in prop::option::of(0..16u32),
    ) {
        check::<Marble>(&boards, limit);
    }

    #[test]
    fn pacman_answers_depend_on_neither_memory_nor_threads(
        boards in boards(lockstep_pacman::PUZZLE, &[
            (7, "PPP", "......XG"),
            (8, "PPPX", "....G"),
            (5, "PPPP", "......XG"),
            (16, "PP", "...XX"),
            (12, "PPX", "......G"),
        ]),
        limit in prop::option::of(0..40u32),
    ) {
        check::<Pacman>(&boards, limit);
    }
}

#[test]
fn two_boards_are_searched_at_once_even_on_one_core() {
    let text = include_str!("../../../../testdata/marble/crowded.in");
    let board = lockstep_marble::PUZZLE.parse(text).unwrap();
    let threads = Mutex::new(HashSet::new());
    let arrival = Condvar::new();
    let meet = |_, _| {
        threads.lock().unwrap().insert(thread::current().id());
        arrival.notify_all();
        let timeout = Duration::from_mins(1);
        let waited =
            arrival.wait_timeout_while(threads.lock().unwrap(), timeout, |all| all.len() < 2);
        if waited.unwrap().1.timed_out() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let outcomes = solve(&vec![board; 4], (1 << 30, 2, None), &meet);
    assert!(outcomes.iter().all(|outcome| outcome.moves().is_some()));
    assert_eq!(threads.into_inner().unwrap().len(), 2);
}
