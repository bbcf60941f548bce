//! A command or a built source file, ready to run on one input after another.

use std::{
    ffi::OsString,
    io,
    path::PathBuf,
    sync::{OnceLock, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    Limits,
    process::{
        error::Error,
        execution::Execution,
        folder::{Folder, was_read},
        sandbox::{Sandbox, inner_status},
        source::{Habit, Source},
        supervisor::delegate,
        toolchain::Toolchain,
        warm::{Batch, WarmRun},
        watch::{End, Job, STREAMS, Usage, watch},
    },
};

const KEPT_ERROR_BYTES: u64 = 2000;
/// With less room than this left, a run may have lost some of its output.
const DISK_BYTES: u64 = 256 << 10;
/// A warm run that takes longer gains nothing, and is left to a process of its own.
const WARM_TIME: Duration = Duration::from_secs(1);
/// What the runtimes say when they are refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "runtime: out of memory",
];

/// A command, run with no shell in between. It is confined only by a [`Sandbox`].
///
/// After each run, everything that it started is killed.
#[derive(Debug)]
pub struct Program<'a> {
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: Limits,
    pub(crate) source: Option<(Source, Toolchain<'a>)>,
    /// The input and output of its first good run. Warm runs count only if they repeat it.
    pub(crate) control: OnceLock<(Vec<u8>, Vec<u8>)>,
    pub(crate) supervisor: Option<PathBuf>,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) interrupted: &'a AtomicBool,
}

impl<'a> Program<'a> {
    /// A program that gets `time_limit` on the wall clock, and is killed once `interrupted` is set.
    ///
    /// [`Runner`](crate::Runner) makes one with limits on CPU time and memory.
    pub fn new(
        path: OsString,
        arguments: Vec<OsString>,
        time_limit: Duration,
        interrupted: &'a AtomicBool,
    ) -> Self {
        let limits = Limits { is_wall_clock: true, ..Limits::new(time_limit, None) };
        let command = [vec![path], arguments].concat();
        Self {
            command,
            limits,
            source: None,
            control: OnceLock::new(),
            supervisor: None,
            sandbox: None,
            interrupted,
        }
    }

    /// What each run may use.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// What its source was seen to do that the online judge would not allow.
    pub fn habits(&self) -> Vec<Habit> {
        self.source.as_ref().map(|(source, _)| source.habits()).unwrap_or_default()
    }

    /// Whether its judging may go on.
    ///
    /// # Errors
    /// If it was interrupted.
    pub fn proceed(&self) -> Result<(), Error> {
        if self.interrupted.load(std::sync::atomic::Ordering::Relaxed) {
            Err(Error::Interrupted)
        } else {
            Ok(())
        }
    }

    /// Runs it on `input`.
    ///
    /// # Errors
    /// If it could not be run at all, or was interrupted.
    pub fn execute(&self, input: &[u8]) -> Result<Execution, Error> {
        let Some((source, _)) = &self.source else {
            return self.execute_in(
                &Folder::new(input).map_err(Error::scratch)?,
                None,
                KEPT_ERROR_BYTES,
            );
        };
        let execution = source.execute(input, |folder| {
            self.execute_in(folder, Some(folder.home()), KEPT_ERROR_BYTES)
        })?;
        if matches!(execution.end, End::Exited(status) if status.success()) {
            self.control.get_or_init(|| (input.into(), execution.output.clone()));
        }
        Ok(execution)
    }

    /// Runs it on the first of `inputs` in one start of its runtime, for a few seconds at most. A run
    /// that was slow is `None`. There are no runs if the language has no harness, if no
    /// [`execute`](Self::execute) has ended well yet, or if the program behaves otherwise when warm.
    ///
    /// # Errors
    /// If it could not be run at all, or was interrupted.
    pub fn execute_warm(&self, inputs: &[&[u8]]) -> Result<Vec<Option<WarmRun>>, Error> {
        let (Some((source, toolchain)), Some((input, output))) = (&self.source, self.control.get())
        else {
            return Ok(Vec::new());
        };
        let name = if toolchain.language.runtime.is_empty() { &source.file } else { &source.class };
        let jobs: Vec<_> =
            [&[&input[..]], inputs].concat().into_iter().map(|input| (&**name, input)).collect();
        let run_time = WARM_TIME.min(self.limits.time / 2);
        let batch = Batch { toolchain, built: &source.built, served: &source.served(), run_time };
        let mut runs = batch.execute(&jobs)?.into_iter();
        let repeats =
            runs.next().flatten().is_some_and(|run| !run.has_crashed && run.output == *output);
        Ok(runs.take_while(|_| repeats).map(|run| run.filter(|run| run.time <= run_time)).collect())
    }

    /// The text of its source, if it has one.
    pub fn text(&self) -> Option<&str> {
        self.source.as_ref().map(|(source, _)| &*source.text)
    }

    /// The language of its source, if it has one.
    pub fn language(&self) -> Option<&crate::Language> {
        self.source.as_ref().map(|(_, toolchain)| &toolchain.language)
    }

    /// Builds another `text` of its source, with the same tools, limits and sandbox.
    ///
    /// # Errors
    /// If that does not compile, or it has no source.
    pub fn edited(&self, text: &str) -> Result<Self, Error> {
        let (source, toolchain) = self.source.as_ref().ok_or(Error::Compile(String::new()))?;
        toolchain.build(source.edited(text, &toolchain.language).map_err(Error::scratch)?)
    }

    pub(crate) fn execute_in(
        &self,
        folder: &Folder,
        home: Option<PathBuf>,
        error_bytes: u64,
    ) -> Result<Execution, Error> {
        let confine = |sandbox: &Sandbox| {
            sandbox.wrap(
                &self.command,
                folder,
                &home.clone().map_or_else(std::env::current_dir, Ok)?,
            )
        };
        let confined = self.sandbox.as_ref().map(confine).transpose().map_err(Error::scratch)?;
        let command = confined.unwrap_or_else(|| self.command.clone());
        let job = Job { command, streams: folder.path.clone(), home, limits: self.limits };
        let usage = match &self.supervisor {
            Some(supervisor) => delegate(supervisor, &job, self.interrupted),
            None => watch(&job, self.interrupted),
        };
        self.collect(folder, usage?, error_bytes).map_err(Error::scratch)
    }

    fn collect(&self, folder: &Folder, usage: Usage, error_bytes: u64) -> io::Result<Execution> {
        let (Usage { mut end, cpu, peak_bytes, has_advanced }, [stdin, stdout, stderr]) =
            (usage, STREAMS);
        folder.require_room(DISK_BYTES)?;
        if let (End::Exited(status), Some(_)) = (&mut end, &self.sandbox) {
            *status = inner_status(*status);
        }
        let output_bytes =
            if end == End::Flooded { KEPT_ERROR_BYTES } else { Limits::OUTPUT_BYTES };
        let (output, errors) =
            (folder.read(stdout, output_bytes, false)?, folder.read(stderr, error_bytes, true)?);
        let was_refused =
            OUT_OF_MEMORY.iter().any(|words| String::from_utf8_lossy(&errors).contains(words));
        if was_refused
            && !self.limits.is_wall_clock
            && matches!(end, End::Exited(status) if !status.success())
        {
            end = End::OutOfMemory;
        }
        // On Linux, `/dev/stdin` is the file opened afresh, and reading that moves no place here.
        let is_unread =
            !has_advanced && !was_read(&folder.path.join(stdin)) && folder.notices_reads();
        Ok(Execution { output, errors, end, cpu, peak_bytes, is_unread })
    }
}
