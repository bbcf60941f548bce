//! Runs one command to its end or to a limit. Its three streams are files, so whatever it does with
//! them, nothing here can block.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Seek},
    path::PathBuf,
    process::{Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Limits,
    process::{
        error::Error,
        tree::{ProcessTree, free_memory},
    },
};

/// The files of the three streams, in the folder of a [`Job`].
pub(crate) const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// A program with no memory limit may take 1/6 of what is free: several run at once.
const MEMORY_PARTS: u64 = 6;
const ASSUMED_FREE_BYTES: u64 = 8 << 30;

pub(crate) struct Job {
    pub(crate) command: Vec<OsString>,
    pub(crate) streams: PathBuf,
    /// Where a source file's compiler or program runs. A plain command runs where this process does.
    pub(crate) home: Option<PathBuf>,
    pub(crate) limits: Limits,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By itself, within its limits.
    Exited(ExitStatus),
    /// It took more time than it may.
    TimedOut,
    /// It was killed for sleeping or waiting far longer than its time limit.
    Idle,
    /// It took more memory than it may.
    OutOfMemory,
    /// It was killed for printing far more than any answer needs.
    Flooded,
}

#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) end: End,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
    /// Whether its place in standard input has moved.
    pub(crate) has_advanced: bool,
}

pub(crate) fn watch(job: &Job, interrupted: &AtomicBool) -> Result<Usage, Error> {
    let open = |name| File::options().read(true).write(true).open(job.streams.join(name));
    let open_twice =
        |name| open(name).and_then(|file| Ok((file.try_clone()?, file))).map_err(Error::scratch);
    let [stdin, stdout, stderr] = STREAMS.map(open_twice);
    let (mut stdin, stdout, stderr) = (stdin?, stdout?, stderr?);
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).stdin(stdin.1).stdout(stdout.1).stderr(stderr.1);
    if let Some(home) = &job.home {
        command.current_dir(home).env("PYTHONUTF8", "1").env_remove("FORCE_COLOR");
        // Java takes the encoding of file names from the locale.
        command.envs(cfg!(target_os = "linux").then_some(("LC_ALL", "C.UTF-8")));
    }
    let started = ProcessTree::start(&mut command);
    let mut tree = started.map_err(|error| Error::Start(job.command[0].clone().into(), error))?;
    let usage = wait(&mut tree, job.limits, [&stdout.0, &stderr.0], interrupted);
    let usage = usage.map_err(Error::Keeper)?.ok_or(Error::Interrupted)?;
    Ok(Usage { has_advanced: stdin.0.stream_position().is_ok_and(|place| place > 0), ..usage })
}

/// `None` if it was interrupted.
fn wait(
    tree: &mut ProcessTree,
    limits: Limits,
    [stdout, mut stderr]: [&File; 2],
    interrupted: &AtomicBool,
) -> io::Result<Option<Usage>> {
    let share = || free_memory().unwrap_or(ASSUMED_FREE_BYTES) / MEMORY_PARTS;
    let memory = limits.memory.unwrap_or_else(|| share().max(1 << 30));
    let (start, mut cpu, mut peak_bytes) = (Instant::now(), Duration::ZERO, 0);
    let (mut sampled, mut idle) = (start, Duration::ZERO);
    while !interrupted.load(Relaxed) {
        let ended = tree.try_wait()?;
        if let Some(wait4::ResUse { rusage, .. }) = ended {
            cpu = cpu.max(rusage.utime + rusage.stime);
            peak_bytes = peak_bytes.max(rusage.maxrss);
        } else if let gap = sampled.elapsed()
            && gap > SAMPLE_EVERY
        {
            let sample = tree.sample();
            (cpu, peak_bytes) = (cpu.max(sample.cpu), peak_bytes.max(sample.bytes));
            // A long gap means that this process was kept waiting, and says nothing of the process tree.
            idle += if sample.is_busy { Duration::ZERO } else { gap.min(SAMPLE_EVERY * 4) };
            sampled = Instant::now();
        }
        let is_late = if limits.is_wall_clock {
            ended.is_none() && start.elapsed() > limits.time
        } else {
            cpu > limits.time
        };
        let end = match ended {
            _ if stdout.metadata()?.len() > Limits::OUTPUT_BYTES => Some(End::Flooded),
            _ if peak_bytes > memory && !limits.is_wall_clock => Some(End::OutOfMemory),
            _ if is_late => Some(End::TimedOut),
            Some(ended) => Some(End::Exited(ended.status)),
            None => (idle > limits.idle_time()).then_some(End::Idle),
        };
        if let Some(end) = end {
            return Ok(Some(Usage { end, cpu, peak_bytes, has_advanced: false }));
        }
        // Any amount of debugging output is allowed, but it must not fill the disk.
        if stderr.metadata()?.len() > Limits::OUTPUT_BYTES {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        thread::sleep((start.elapsed() / 16).clamp(Duration::from_micros(100), SAMPLE_EVERY / 3));
    }
    Ok(None)
}
