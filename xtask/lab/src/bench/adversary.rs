//! `cargo xtask adversary`: makes one board of each official pacman workload as costly as it can.

use std::{fs, path::Path};

use anyhow::Result;
use itertools::Itertools;
use lockstep_make::costliest;
use rayon::prelude::*;

use super::workloads::{WORKLOADS, Workload};

const KEPT: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Start from other boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many millions of states to spend on each board
    #[arg(long, default_value_t = 2000)]
    millions: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let harden = |workload: &Workload| {
        let mut text = Vec::new();
        workload.write(args.seed, &mut text)?;
        let start = lockstep_pacman::PUZZLE.read_all(str::from_utf8(&text)?)?.swap_remove(0);
        let (states, board) = costliest(start, args.seed, args.millions * 1_000_000);
        eprintln!("{}: {states} states", workload.name);
        Ok((states, board))
    };
    let starts = WORKLOADS.par_iter().filter(|workload| workload.is_drawn_official_pacman());
    let found = starts.map(harden).collect::<Result<Vec<_>>>()?;
    let worst = found.iter().k_largest_by_key(KEPT, |(states, _)| states).map(|(_, board)| board);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bench/adversary.in");
    Ok(fs::write(path, format!("{KEPT}\n{}", worst.format("")))?)
}
