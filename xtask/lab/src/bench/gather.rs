//! `cargo xtask bench gather`: how far `gather` is from the exact answer, where that can be had.

use std::{fs::File, path::Path, process::Command};

use anyhow::{Result, ensure};
use itertools::{Itertools, izip};
use serde_json::Value;

use super::workloads::CROWDS;

/// The default, and one too short for the exact search that it starts with.
const SECONDS: [&str; 2] = ["10", "0.2"];

pub(super) fn run(seed: u64, folder: &Path) -> Result<()> {
    println!(
        "| Workload | Shortest, in all |{}",
        SECONDS.iter().map(|seconds| format!(" `gather --seconds {seconds}` |")).join("")
    );
    println!("|---|{}", "--:|".repeat(1 + SECONDS.len()));
    for workload in CROWDS {
        let input = folder.join("bench.in");
        workload.write(seed, File::create(&input)?)?;
        let binary = folder.join(workload.binary());
        let shortest = lengths(Command::new(&binary).arg("solve").arg(&input))?;
        print!("| {} | {} |", workload.name, shortest.iter().flatten().sum::<f64>());
        for seconds in SECONDS {
            let found =
                lengths(Command::new(&binary).args(["gather", "--seconds", seconds]).arg(&input))?;
            ensure!(found.len() == shortest.len(), "`gather` left out a board");
            let mut excess = 0.0;
            let mut total = 0.0;
            let mut missed = 0;
            for pair in izip!(found, shortest.iter().copied()) {
                match pair {
                    (Some(found), Some(best)) => {
                        excess = excess + found - best;
                        total += best;
                    }
                    (found, best) => missed += usize::from(found != best),
                }
            }
            let missed = if missed > 0 { format!(", {missed} not found") } else { String::new() };
            print!(" +{:.1}%{missed} |", excess / total * 100.0);
        }
        println!();
    }
    Ok(())
}

/// The length of each board's answer, if it has one.
fn lengths(command: &mut Command) -> Result<Vec<Option<f64>>> {
    let output = command.args(["--format", "json"]).output()?;
    // 3 says that some board has no answer.
    ensure!(matches!(output.status.code(), Some(0 | 3)), "{command:?} failed");
    let length = |line| Ok(serde_json::from_str::<Value>(line)?["length"].as_f64());
    String::from_utf8(output.stdout)?.lines().map(length).collect()
}
