//! Runs one command to its end or to a limit. Its three streams are files, so whatever it does with
//! them, nothing here can block.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Seek},
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Limits,
    process::{
        error::Error,
        gauge::{End, Gauge},
        tree::{ProcessTree, Sample},
    },
};

/// The files of the three streams, in the folder of a [`Job`].
pub(crate) const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

const SAMPLE_EVERY: Duration = Duration::from_millis(10);

pub(crate) struct Job {
    pub(crate) command: Vec<OsString>,
    pub(crate) streams: PathBuf,
    /// Where a source file's compiler or program runs. A plain command runs where this process does.
    pub(crate) home: Option<PathBuf>,
    pub(crate) limits: Limits,
}

#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) end: End,
    pub(crate) cpu: Duration,
    pub(crate) asleep: Duration,
    pub(crate) peak_bytes: u64,
    /// Whether its place in standard input has moved.
    pub(crate) has_advanced: bool,
}

pub(crate) fn watch(job: &Job, interrupted: &AtomicBool) -> Result<Usage, Error> {
    let [stdin, stdout, stderr] = STREAMS.map(|name| job.streams.join(name));
    let for_writing = |path| File::options().read(true).write(true).open(path);
    let mut stdin = File::open(stdin).map_err(Error::scratch)?;
    let stdout = for_writing(stdout).map_err(Error::scratch)?;
    let stderr = for_writing(stderr).map_err(Error::scratch)?;
    let shared = |file: &File| file.try_clone().map_err(Error::scratch);
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]);
    command.stdin(shared(&stdin)?).stdout(shared(&stdout)?).stderr(shared(&stderr)?);
    if let Some(home) = &job.home {
        command.current_dir(home).env("PYTHONUTF8", "1").env_remove("FORCE_COLOR");
        // Java takes the encoding of file names from the locale.
        command.envs(cfg!(target_os = "linux").then_some(("LC_ALL", "C.UTF-8")));
    }
    let mut gauge = Gauge::new(job.limits, &job.streams);
    let started = ProcessTree::start(&mut command);
    let mut tree = started.map_err(|error| Error::Start(job.command[0].clone().into(), error))?;
    let end = wait(&mut tree, &mut gauge, &stdout, &stderr, interrupted);
    Ok(Usage {
        end: end.map_err(Error::Keeper)?.ok_or(Error::Interrupted)?,
        cpu: gauge.cpu,
        asleep: gauge.asleep,
        peak_bytes: gauge.peak_bytes,
        has_advanced: stdin.stream_position().is_ok_and(|place| place > 0),
    })
}

/// `None` if it was interrupted.
fn wait(
    tree: &mut ProcessTree,
    gauge: &mut Gauge,
    stdout: &File,
    mut stderr: &File,
    interrupted: &AtomicBool,
) -> io::Result<Option<End>> {
    let start = Instant::now();
    while !interrupted.load(Relaxed) {
        let ended = tree.try_wait()?;
        if let Some(wait4::ResUse { rusage, .. }) = ended {
            let cpu = rusage.utime + rusage.stime;
            gauge.add(Sample { cpu, bytes: rusage.maxrss, is_busy: true, ..Sample::default() });
        } else if gauge.sampled_at.elapsed() > SAMPLE_EVERY {
            gauge.add(tree.sample());
        }
        if stdout.metadata()?.len() > Limits::OUTPUT_BYTES {
            return Ok(Some(End::Flooded));
        }
        if let Some(end) = gauge.excess().or(ended.map(|ended| End::Exited(ended.status))) {
            return Ok(Some(end));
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
