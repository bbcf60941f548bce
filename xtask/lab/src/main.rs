//! The tasks of `cargo xtask` that link the solvers. They are a package of their own, so that the
//! other tasks start without building those.

mod bench;
mod suite;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time the solvers beside `pathfinding`, and beside any other program
    Bench(bench::Args),
    /// Make official pacman boards as slow to solve as they get, and keep them for the benchmark
    Adversary(bench::adversary::Args),
    /// Choose the judge's tests by the wrong programs that they catch, and score them
    Suite(suite::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Adversary(args) => bench::adversary::run(&args),
        Task::Suite(args) => suite::run(&args),
    }
}
