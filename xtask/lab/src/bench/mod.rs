//! `cargo xtask bench`: whole processes, one thread each, taking turns on the same input.

pub(crate) mod adversary;
mod gather;
mod grade;
mod judge;
mod workloads;

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use wait4::Wait4;

use workloads::{Peers, WORKLOADS, Workload};

/// Programs take turns until this has passed, and at least twice.
const TIME_PER_WORKLOAD: Duration = Duration::from_secs(2);
const OWN_RUNS_PER_TURN: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the workloads whose names contain this, such as `pacman`. `gather`, `grade` and `judge` are tables of their own
    #[arg(default_value = "")]
    filter: String,
    /// Also time this command on the workloads of official boards. It reads standard input. For `judge`, another `marble-escape`
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// Make other boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The best of a program's runs.
struct Measure {
    time: Duration,
    peak_bytes: u64,
    /// The first word of each line, since any shortest path will do.
    answers: String,
    errors: String,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if args.filter == "gather" {
        return gather::run(args.seed, &xtask::build("--release --bin pacman-meet")?);
    }
    if args.filter == "grade" {
        return grade::run(&xtask::build("--release --bin marble-escape")?);
    }
    if args.filter == "judge" {
        return judge::run(&args.peer, &xtask::build("--release --bin marble-escape")?);
    }
    let chosen =
        WORKLOADS.iter().filter(|workload| workload.name.contains(&args.filter)).collect_vec();
    ensure!(!chosen.is_empty(), "no workload has `{}` in its name", args.filter);
    let one_puzzle = chosen.iter().map(|workload| workload.binary()).all_equal();
    ensure!(
        args.peer.is_empty() || one_puzzle,
        "say which puzzle --peer solves, as in `bench pacman`"
    );
    let folder =
        xtask::build("--release --bin marble-escape --bin pacman-meet --bin two-coins --bin peer")?;

    let peers = args.peer.iter().map(|peer| format!(" `{peer}` |")).join("");
    println!("| Workload | Time | States | Peak memory | `pathfinding` |{peers}");
    println!("|---|{}", "--:|".repeat(4 + args.peer.len()));
    for workload in chosen {
        println!(
            "{}",
            row(workload, args, &folder).with_context(|| format!("on {}", workload.name))?
        );
    }
    Ok(())
}

fn row(workload: &Workload, args: &Args, folder: &Path) -> Result<String> {
    let input = folder.join("bench.in");
    workload.write(args.seed, File::create(&input)?)?;
    let command = |program: &Path, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace());
        command
    };
    let limit = workload.max_moves.map(|most| format!("--max-moves {most}")).unwrap_or_default();
    let mut ours = command(
        &folder.join(workload.binary()),
        &format!("--threads 1 --stats --problem {} {limit}", workload.problem),
    );
    let mut peers = vec![
        (workload.peers != Peers::None)
            .then(|| command(&folder.join("peer"), &format!("{} {limit}", workload.problem))),
    ];
    peers.extend(args.peer.iter().map(|peer| {
        let (program, arguments) = peer.split_once(' ').unwrap_or((peer, ""));
        (workload.peers == Peers::Any).then(|| command(program.as_ref(), arguments))
    }));

    let start = Instant::now();
    let mut turns = 0;
    let mut own_runs = Vec::new();
    let mut peer_runs = peers.iter().map(|_| Vec::new()).collect_vec();
    while turns < 2 || start.elapsed() < TIME_PER_WORKLOAD {
        turns += 1;
        for _ in 0..OWN_RUNS_PER_TURN {
            own_runs.push(measure(&mut ours, &input)?);
        }
        for (peer, runs) in peers.iter_mut().zip(&mut peer_runs) {
            runs.extend(peer.as_mut().map(|peer| measure(peer, &input)).transpose()?);
        }
    }

    let best = |runs: Vec<Measure>| runs.into_iter().min_by_key(|run| run.time);
    let own = best(own_runs).context("no run")?;
    let states = own
        .errors
        .split(", ")
        .find_map(|part| part.strip_prefix("states: "))
        .context("no statistics")?;
    let mut row = format!(
        "| {} | {:.1?} | {states} | {} MiB |",
        workload.name,
        own.time,
        own.peak_bytes >> 20
    );
    for (peer, command) in peer_runs.into_iter().map(best).zip(peers) {
        ensure!(
            peer.as_ref().is_none_or(|peer| peer.answers == own.answers),
            "the answers of {command:?} differ"
        );
        row += &peer.map_or(" |".into(), |peer| {
            format!(
                " {:.1}×, {} MiB |",
                peer.time.div_duration_f64(own.time),
                peer.peak_bytes >> 20
            )
        });
    }
    Ok(row)
}

fn measure(command: &mut Command, input: &Path) -> Result<Measure> {
    let [output, errors] = ["out", "err"].map(|extension| input.with_extension(extension));
    command.stdin(File::open(input)?).stdout(File::create(&output)?).stderr(File::create(&errors)?);
    let start = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
    let time = start.elapsed();
    let errors = fs::read_to_string(errors)?;
    ensure!(ended.status.success(), "{command:?} failed: {errors}");
    let answers = fs::read_to_string(output)?
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .join(" ");
    Ok(Measure { time, peak_bytes: ended.rusage.maxrss, answers, errors })
}
