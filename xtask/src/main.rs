//! `cargo xtask`: the workspace's own tasks.

mod notices;
mod packages;
mod publish;
mod tools;
mod web;
mod wine;

use anyhow::{Result, ensure};
use clap::Parser;
use xtask::cargo;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check the format, lints and docs, then run the Rust tests and golden snapshots
    Check,
    /// Run the long tests that `check` leaves out
    Sweep,
    /// Time the solvers beside `pathfinding`, and beside any other program
    Bench(LabArgs),
    /// Make official pacman boards as slow to solve as they get, and keep them for the benchmark
    Adversary(LabArgs),
    /// Choose the judge's tests by the wrong programs that they catch, and score them
    Suite(LabArgs),
    /// Build the page, which needs Node.js and Rust's WebAssembly target
    Web(web::Args),
    /// Write the licences that must go with each command
    Notices,
    /// Publish every crate, and wait where the registry asks to
    Publish(publish::Args),
    /// Build for Windows, and run the tests and some commands under Wine
    Wine,
}

// The `lab` package parses these, and prints their help. Clap would print a doc comment.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct LabArgs {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Check => run_all(&[
            "fmt --all --check",
            "clippy --locked --workspace --all-targets -- --deny warnings",
            "doc --locked --workspace --no-deps --lib",
            "test --locked --workspace --no-fail-fast",
        ]),
        Task::Sweep => run_all(&["test --locked --workspace --tests --no-fail-fast -- --ignored"]),
        Task::Web(args) => web::run(&args),
        Task::Notices => notices::run(),
        Task::Publish(args) => publish::run(&args),
        Task::Wine => wine::run(),
        Task::Bench(_) | Task::Adversary(_) | Task::Suite(_) => run_in_the_lab(),
    }
}

fn run_in_the_lab() -> Result<()> {
    let mut command = cargo("run --quiet --release --locked --package lab --");
    ensure!(command.args(std::env::args_os().skip(1)).status()?.success(), "the task failed");
    Ok(())
}

fn run_all(steps: &[&str]) -> Result<()> {
    for step in steps {
        eprintln!("$ cargo {step}");
        let mut command = cargo(step);
        // A differing snapshot must fail, and be left for `cargo insta review`.
        command.env("INSTA_UPDATE", "new").env_remove("INSTA_FORCE_PASS");
        // Windows cannot replace this running program, which the tests build again.
        if cfg!(windows) {
            command.env("CARGO_TARGET_DIR", tools::target_folder().join("check"));
        }
        ensure!(
            command.env("RUSTDOCFLAGS", "--deny warnings").status()?.success(),
            "`cargo {step}` failed"
        );
    }
    Ok(())
}
