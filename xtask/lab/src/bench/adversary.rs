//! `cargo xtask adversary`: makes official pacman boards as slow to solve as it can.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use itertools::Itertools;
use lockstep_bfs::Limits;
use lockstep_make::{Random, mutate};
use lockstep_pacman::PUZZLE;
use lockstep_puzzle::{AnyBoard, AnySolver};

use super::workloads::{WORKLOADS, Workload};

const KEPT: usize = 5;
/// One small change is lost in the noise of a clock, so a step makes up to this many.
const MAX_CHANGES: usize = 40;
/// The boards are ranked by the best of this many runs.
const FINAL_RUNS: usize = 9;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Start from other boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long to work on each board
    #[arg(long, default_value_t = 40)]
    seconds: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut solver = PUZZLE.solver();
    let mut random = Random::new(args.seed);
    let mut found = Vec::new();
    for workload in WORKLOADS.iter().filter(|workload| workload.is_official_pacman()) {
        let mut board = slowest_board(workload, args.seed, &mut solver)?;
        let end = Instant::now() + Duration::from_secs(args.seconds);
        while Instant::now() < end {
            let other = changed(&board, &mut random);
            if is_slower(&other, &board, &mut solver) {
                board = other;
            }
        }
        let best_time = (0..FINAL_RUNS).map(|_| time(&board, &mut solver)).min();
        eprintln!("{}: {:.1?}", workload.name, best_time.unwrap_or_default());
        found.push((best_time, board));
    }
    let worst = found.iter().k_largest_by_key(KEPT, |(time, _)| time).map(|(_, board)| board);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bench/adversary.in");
    Ok(fs::write(path, format!("{KEPT}\n{}", worst.format("")))?)
}

fn slowest_board(workload: &Workload, seed: u64, solver: &mut AnySolver) -> Result<AnyBoard> {
    let mut text = Vec::new();
    workload.write(seed, &mut text)?;
    let mut boards = PUZZLE.read_all(str::from_utf8(&text)?)?;
    boards.sort_by_cached_key(|board| time(board, solver));
    Ok(boards.swap_remove(boards.len() - 1))
}

fn changed(board: &AnyBoard, random: &mut Random) -> AnyBoard {
    let official = PUZZLE.official();
    let changes = 1 + random.below(MAX_CHANGES);
    (0..changes).fold(board.clone(), |board, _| mutate(&official, &board, random).unwrap_or(board))
}

/// A machine's speed drifts, so the two are timed side by side, and `board` must be the slower twice.
fn is_slower(board: &AnyBoard, rival: &AnyBoard, solver: &mut AnySolver) -> bool {
    (0..2).all(|_| time(board, solver) > time(rival, solver))
}

fn time(board: &AnyBoard, solver: &mut AnySolver) -> Duration {
    let start = Instant::now();
    solver.solve(board, PUZZLE.order(), Limits::default());
    start.elapsed()
}
