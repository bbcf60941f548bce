//! Runs many inputs in one start of a runtime. Starting it, with a supervisor and a folder, is most of the
//! time of a small test.
//!
//! A harness in the program's language is run like any program, under the same supervisor and sandbox.
//! Its arguments are what was built, the milliseconds for the batch and for one run, and the names
//! that the input is served under. It reads jobs, each `NAME SIZE\n` and the input. For each it prints
//! `ENDING MICROSECONDS SIZE\n` and the output, where the ending is 0 for finished, 1 for crashed and 2
//! for too slow. It stops early when the batch's time is up, or when a run has left something behind.
//!
//! A warm run can only pass a test. So a harness reports a crash wherever it is not sure to behave as
//! the real runtime does, and the test is then left to a process.

use std::{io::Write, path::PathBuf, time::Duration};

use crate::{
    Limits,
    language::JAVA,
    process::{error::Error, folder::Folder, gauge::End, toolchain::Toolchain},
};

const HARNESSES: [(&str, &str); 4] = [
    ("warm.c", include_str!("warm.c")),
    ("warm.py", include_str!("warm.py")),
    ("Warm.java", include_str!("Warm.java")),
    ("warm.cjs", include_str!("warm.cjs")),
];
const BATCH_TIME: Duration = Duration::from_secs(2);
/// What the runtime may take to start.
const START_TIME: Duration = Duration::from_secs(1);

/// What a program did with one input of a batch. Its time is only a guide.
#[derive(Clone, Debug)]
pub struct WarmRun {
    /// Its standard output.
    pub output: Vec<u8>,
    /// Whether it ended with an error.
    pub has_crashed: bool,
    /// The time that it took.
    pub time: Duration,
}

/// The programs in one built folder, and what each of their runs is given.
pub(crate) struct Batch<'a> {
    pub(crate) toolchain: &'a Toolchain<'a>,
    pub(crate) built: &'a Folder,
    pub(crate) served: &'a [PathBuf],
    pub(crate) run_time: Duration,
}

impl Batch<'_> {
    /// The runs of the first of `jobs`, each a program's name and an input. One that was too slow is
    /// `None`. There are none if no harness works here.
    pub(crate) fn execute(&self, jobs: &[(&str, &[u8])]) -> Result<Vec<Option<WarmRun>>, Error> {
        let Self { toolchain, built, served, run_time } = *self;
        let Some((file, template)) = toolchain.language.warm else { return Ok(Vec::new()) };
        let Some(harness) = toolchain.harness.get_or_init(|| prepare(toolchain, file)) else {
            return Ok(Vec::new());
        };
        let limits = Limits::new(START_TIME + BATCH_TIME + run_time, toolchain.limits.memory);
        let mut command = toolchain.command(template, built, &[], limits);
        command.launcher =
            command.launcher.with_sandbox(|sandbox| sandbox.showing([harness.home()]));
        command
            .words
            .extend([BATCH_TIME, run_time].map(|time| time.as_millis().to_string().into()));
        command.words.extend(served.iter().map(Into::into));

        let mut request = Vec::new();
        for (name, input) in jobs {
            _ = writeln!(request, "{name} {}", input.len());
            request.extend(*input);
        }
        let folder = Folder::serving(&request, served).map_err(Error::scratch)?;
        let execution = command.run_in(&folder, 0)?;
        // Nothing shows which run slept or took too much, so none of them counts.
        let is_within_limits = matches!(execution.end, End::Exited(_) | End::TimedOut);
        if !is_within_limits || execution.asleep > run_time {
            return Ok(Vec::new());
        }
        let mut rest = &execution.output[..];
        Ok(std::iter::from_fn(|| read_run(&mut rest).ok()).take(jobs.len()).collect())
    }
}

/// A folder with the harness in `file`, ready to run.
fn prepare(toolchain: &Toolchain, file: &str) -> Option<Folder> {
    let (_, text) = HARNESSES.iter().find(|(name, _)| *name == file)?;
    let needs_fork = ["warm.c", "warm.py"].contains(&file);
    let folder = Folder::new(b"").ok().filter(|_| cfg!(unix) || !needs_fork)?;
    folder.put(file.as_ref(), text.as_bytes()).ok()?;
    match file {
        "warm.c" => toolchain.compile("{tool} -x c warm.c -o warm", &folder, &[]).ok()?,
        "Warm.java" => {
            let javac = toolchain.of_another(&JAVA).ok()?;
            javac.compile(JAVA.compile, &folder, &[("{source}", file)]).ok()?;
        }
        _ => {}
    }
    Some(folder)
}

fn read_run(rest: &mut &[u8]) -> Result<Option<WarmRun>, ()> {
    let end = rest.iter().position(|&byte| byte == b'\n').ok_or(())?;
    let header = String::from_utf8_lossy(&rest[..end]);
    let numbers: Result<Vec<usize>, _> = header.split(' ').map(str::parse).collect();
    let Ok(&[ending, micros, size]) = numbers.as_deref() else { return Err(()) };
    let output;
    (output, *rest) = rest[end + 1..].split_at_checked(size).ok_or(())?;
    let time = Duration::from_micros(micros as u64);
    Ok((ending < 2).then(|| WarmRun { output: output.into(), has_crashed: ending == 1, time }))
}
