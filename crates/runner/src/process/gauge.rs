//! What a run has used so far, and whether that is over a limit.

use std::{
    io::ErrorKind,
    path::Path,
    process::ExitStatus,
    time::{Duration, Instant},
};

use walkdir::WalkDir;

use crate::{
    Limits,
    process::tree::{Sample, free_memory},
};

/// A longer gap between two samples means that the whole machine was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// A program with no memory limit may take 1/6 of what is free, since several run at once.
const MEMORY_PARTS: u64 = 6;
const LEAST_MEMORY_BYTES: u64 = 1 << 30;
const ASSUMED_FREE_BYTES: u64 = 8 << 30;

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, within its limits.
    Exited(ExitStatus),
    /// It took more time than it may.
    TimedOut,
    /// Likewise, and it slept for most of that time.
    Idle,
    /// It took more memory than it may.
    OutOfMemory,
    /// It was killed for printing far more than any answer needs.
    Flooded,
    /// It wrote more to its scratch folder than it may.
    FilledItsFolder,
    /// It had more processes and threads than it may.
    Multiplied,
}

pub(crate) struct Gauge<'a> {
    limits: Limits,
    memory_limit: u64,
    folder: &'a Path,
    /// What was in the folder before the program started.
    given: Contents,
    contents: Contents,
    last: Sample,
    pub(crate) sampled_at: Instant,
    /// Whether the last sample found it at rest.
    was_quiet: bool,
    pub(crate) cpu: Duration,
    pub(crate) asleep: Duration,
    pub(crate) peak_bytes: u64,
}

/// What is in a scratch folder, apart from the streams at its top.
#[derive(Clone, Copy, Default)]
struct Contents {
    files: u64,
    bytes: u64,
}

impl<'a> Gauge<'a> {
    /// For a run that is about to start, with this scratch `folder`.
    pub(crate) fn new(limits: Limits, folder: &'a Path) -> Self {
        let share = || free_memory().unwrap_or(ASSUMED_FREE_BYTES) / MEMORY_PARTS;
        let given = Contents::of(folder, u64::MAX);
        Self {
            limits,
            memory_limit: limits.memory.unwrap_or_else(|| share().max(LEAST_MEMORY_BYTES)),
            folder,
            given,
            contents: given,
            last: Sample::default(),
            sampled_at: Instant::now(),
            was_quiet: false,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            peak_bytes: 0,
        }
    }

    pub(crate) fn add(&mut self, sample: Sample) {
        // One look can fall between two busy processes, so sleep is counted only between two quiet looks.
        let is_quiet = !sample.is_busy && sample.cpu <= self.cpu;
        if is_quiet && self.was_quiet {
            self.asleep += self.sampled_at.elapsed().min(LONGEST_GAP);
        }
        self.was_quiet = is_quiet;
        self.sampled_at = Instant::now();
        self.cpu = self.cpu.max(sample.cpu);
        self.peak_bytes = self.peak_bytes.max(sample.bytes);
        self.contents = Contents::of(self.folder, self.given.files + self.limits.files + 1);
        self.last = sample;
    }

    /// The limit that the run is over, if any.
    pub(crate) fn excess(&self) -> Option<End> {
        let Self { limits, given, contents, last, .. } = self;
        let written_bytes = contents.bytes.saturating_add(last.deleted_bytes);
        if last.tasks > limits.tasks {
            Some(End::Multiplied)
        } else if self.peak_bytes > self.memory_limit {
            Some(End::OutOfMemory)
        } else if written_bytes > given.bytes.saturating_add(limits.file_bytes)
            || contents.files > given.files + limits.files
        {
            Some(End::FilledItsFolder)
        } else if self.cpu + self.asleep > limits.time {
            Some(if self.asleep > self.cpu { End::Idle } else { End::TimedOut })
        } else {
            None
        }
    }
}

impl Contents {
    /// It stops counting at `most_files`.
    fn of(folder: &Path, most_files: u64) -> Self {
        let mut contents = Self::default();
        for entry in WalkDir::new(folder).min_depth(2) {
            let bytes = match entry.and_then(|entry| entry.metadata()) {
                Ok(file) if file.is_file() => file.len(),
                // A folder that its program has locked could hold any amount.
                Err(error) if cfg!(unix) && is_locked(&error) => u64::MAX,
                _ => 0,
            };
            contents.bytes = contents.bytes.saturating_add(bytes);
            contents.files += 1;
            if contents.files == most_files {
                break;
            }
        }
        contents
    }
}

fn is_locked(error: &walkdir::Error) -> bool {
    error.io_error().is_some_and(|cause| cause.kind() == ErrorKind::PermissionDenied)
}
