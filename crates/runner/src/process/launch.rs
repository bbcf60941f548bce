//! Runs one command once, under its limits, and collects what it wrote.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use crate::{
    Limits,
    process::{
        error::Error,
        execution::Execution,
        folder::{Folder, was_read},
        gauge::End,
        meter::Meter,
        sandbox::{Sandbox, inner_status},
        supervisor::delegate,
        watch::{Job, STREAMS, Usage, watch},
    },
};

/// How much is kept of the end of a program's standard error.
pub(crate) const KEPT_ERROR_BYTES: u64 = 2000;
/// With less room than this left, a run may have lost some of its output.
const DISK_BYTES: u64 = 256 << 10;
/// What the runtimes say when they are refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "runtime: out of memory",
];

/// How commands are watched, confined and stopped.
#[derive(Clone, Debug)]
pub(crate) struct Launcher<'a> {
    pub(crate) interrupted: &'a AtomicBool,
    pub(crate) supervisor: Option<PathBuf>,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) meter: Meter,
}

/// A command that is ready to run.
#[derive(Debug)]
pub(crate) struct Invocation<'a> {
    pub(crate) words: Vec<OsString>,
    pub(crate) limits: Limits,
    pub(crate) launcher: Launcher<'a>,
}

impl Launcher<'_> {
    /// A copy for another program, whose time is counted apart.
    pub(crate) fn with_new_meter(&self) -> Self {
        Self { meter: Meter::default(), ..self.clone() }
    }

    /// A copy whose sandbox, if it has one, has this `change`.
    pub(crate) fn with_sandbox(&self, change: impl FnOnce(Sandbox) -> Sandbox) -> Self {
        Self { sandbox: self.sandbox.clone().map(change), ..self.clone() }
    }

    /// Where tools are asked for their paths. That is outside any sandbox, so a stranger's
    /// `rust-toolchain.toml` in the current folder must have no say.
    pub(crate) fn asks_from(&self) -> &'static Path {
        Path::new(if self.sandbox.is_some() { "/" } else { "." })
    }
}

impl Invocation<'_> {
    /// Runs it inside `folder`, and keeps the last `error_bytes` of its standard error.
    pub(crate) fn run_in(&self, folder: &Folder, error_bytes: u64) -> Result<Execution, Error> {
        self.run(folder, Some(folder.home()), error_bytes)
    }

    /// Runs it in the current folder.
    pub(crate) fn run_here(&self, input: &[u8]) -> Result<Execution, Error> {
        self.run(&Folder::new(input).map_err(Error::scratch)?, None, KEPT_ERROR_BYTES)
    }

    /// Its standard streams are files in `folder`.
    fn run(
        &self,
        folder: &Folder,
        home: Option<PathBuf>,
        error_bytes: u64,
    ) -> Result<Execution, Error> {
        let Launcher { interrupted, supervisor, sandbox, meter } = &self.launcher;
        let command = match sandbox {
            None => self.words.clone(),
            Some(sandbox) => {
                let home = home.clone().map_or_else(std::env::current_dir, Ok);
                let wrapped = home.and_then(|home| sandbox.wrap(&self.words, folder, &home));
                wrapped.map_err(Error::scratch)?
            }
        };
        let job = Job { command, streams: folder.path.clone(), home, limits: self.limits };
        let usage = match supervisor {
            Some(supervisor) => delegate(supervisor, &job, interrupted),
            None => watch(&job, interrupted),
        }?;
        meter.add_run(usage.cpu + usage.asleep);
        self.collect(folder, usage, error_bytes).map_err(Error::scratch)
    }

    fn collect(&self, folder: &Folder, usage: Usage, error_bytes: u64) -> io::Result<Execution> {
        let Usage { mut end, cpu, asleep, peak_bytes, has_advanced } = usage;
        let [stdin, stdout, stderr] = STREAMS;
        // A full disk is the machine's fault, unless the program wrote more than it may.
        if ![End::FilledItsFolder, End::Flooded].contains(&end) {
            folder.require_room(DISK_BYTES)?;
        }
        if let (End::Exited(status), Some(_)) = (&mut end, &self.launcher.sandbox) {
            *status = inner_status(*status);
        }
        let output_bytes =
            if end == End::Flooded { KEPT_ERROR_BYTES } else { Limits::OUTPUT_BYTES };
        let output = folder.read(stdout, output_bytes, false)?;
        let errors = folder.read(stderr, error_bytes, true)?;
        let was_refused =
            OUT_OF_MEMORY.iter().any(|words| String::from_utf8_lossy(&errors).contains(words));
        if was_refused && matches!(end, End::Exited(status) if !status.success()) {
            end = End::OutOfMemory;
        }
        // On Linux, `/dev/stdin` is the file opened afresh, and reading that moves no place here.
        let is_unread =
            !has_advanced && !was_read(&folder.path.join(stdin)) && folder.notices_reads();
        Ok(Execution { output, errors, end, cpu, asleep, peak_bytes, is_unread })
    }
}
