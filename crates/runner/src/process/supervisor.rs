//! A small process between the judge and each run.
//!
//! Every descendant of a supervisor is the contestant's, so it kills them all and nothing else. It
//! outlives a judge that is killed, and notices by the end of its standard input. And a child's
//! peak memory starts at its parent's, which is here next to nothing.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    path::Path,
    process::{Command, ExitCode, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::{
    Limits,
    process::{
        error::Error,
        gauge::End,
        watch::{Job, Usage, watch},
    },
};

const FLAG: &str = "--lockstep-keeper";
/// The ends that a supervisor causes, by their numbers in its report.
const STOPS: [End; 6] = [
    End::TimedOut,
    End::Idle,
    End::OutOfMemory,
    End::Flooded,
    End::FilledItsFolder,
    End::Multiplied,
];

/// Does a supervisor's work if this process was started as one, and otherwise returns `None` at once.
///
/// A binary that is given to [`Runner::supervised_by`](crate::Runner::supervised_by) calls this first.
pub fn serve_as_supervisor() -> Option<ExitCode> {
    static IS_ABANDONED: AtomicBool = AtomicBool::new(false);
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    let job = read_job(arguments)?;
    thread::spawn(|| {
        _ = io::stdin().read(&mut [0]);
        IS_ABANDONED.store(true, Relaxed);
    });
    #[cfg(unix)]
    set_inherited_limits(&job);
    #[cfg(windows)]
    crate::process::tree::take_descendants_along();
    let report = match watch(&job, &IS_ABANDONED) {
        Ok(usage) => write_usage(usage),
        Err(Error::Start(_, error)) => format!("unstarted {}", error.raw_os_error().unwrap_or(0)),
        Err(error) => error.to_string(),
    };
    _ = io::stdout().write_all(report.as_bytes());
    Some(ExitCode::SUCCESS)
}

/// Has the binary at `supervisor` watch `job`.
pub(crate) fn delegate(
    supervisor: &Path,
    job: &Job,
    interrupted: &AtomicBool,
) -> Result<Usage, Error> {
    let Limits { time, memory, file_bytes, files, tasks } = job.limits;
    let numbers = [time.as_micros() as u64, memory.unwrap_or(0), file_bytes, files, tasks];
    let mut command = Command::new(supervisor);
    command.arg(FLAG).args(numbers.map(|number| number.to_string()));
    command.arg(&job.streams).arg(job.home.as_deref().unwrap_or("".as_ref())).args(&job.command);
    // A signal for the judge's whole group must not end the supervisor before the contestant.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let spawned =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = spawned.map_err(Error::Keeper)?;
    let lifeline = child.stdin.take();
    let (sender, receiver) = mpsc::channel();
    let report = thread::scope(|scope| {
        scope.spawn(move || sender.send(child.wait_with_output()));
        let _until_the_end_or_an_interrupt = lifeline;
        loop {
            match receiver.recv_timeout(Duration::from_millis(10)) {
                _ if interrupted.load(Relaxed) => return Err(Error::Interrupted),
                Err(RecvTimeoutError::Timeout) => {}
                ended => {
                    return ended
                        .unwrap_or(Err(io::ErrorKind::BrokenPipe.into()))
                        .map_err(Error::Keeper);
                }
            }
        }
    })?;
    let status = report.status;
    let report = String::from_utf8_lossy(&report.stdout);
    if let Some(code) = report.strip_prefix("unstarted ").and_then(|code| code.parse().ok()) {
        let error = if code == 0 {
            io::ErrorKind::NotFound.into()
        } else {
            io::Error::from_raw_os_error(code)
        };
        return Err(Error::Start(job.command[0].clone().into(), error));
    }
    read_usage(&report)
        .ok_or_else(|| Error::Keeper(io::Error::other(format!("{report} ({status})"))))
}

fn read_job(mut arguments: impl Iterator<Item = OsString>) -> Option<Job> {
    let mut number = || arguments.next()?.to_str()?.parse::<u64>().ok();
    let limits = Limits {
        time: Duration::from_micros(number()?),
        memory: Some(number()?).filter(|&bytes| bytes > 0),
        file_bytes: number()?,
        files: number()?,
        tasks: number()?,
    };
    let streams = arguments.next()?.into();
    let home = arguments.next()?;
    let home = (!home.is_empty()).then(|| home.into());
    let command = arguments.collect::<Vec<_>>();
    (!command.is_empty()).then_some(Job { command, streams, home, limits })
}

fn write_usage(Usage { end, cpu, asleep, peak_bytes, has_advanced }: Usage) -> String {
    let stop = STOPS.iter().position(|&stop| stop == end).unwrap_or(STOPS.len());
    let status = if let End::Exited(status) = end { to_number(status) } else { 0 };
    let [cpu, asleep] = [cpu, asleep].map(|time| time.as_micros());
    format!("{stop} {status} {cpu} {asleep} {peak_bytes} {}", u8::from(has_advanced))
}

fn read_usage(report: &str) -> Option<Usage> {
    let numbers: Vec<u64> =
        report.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [stop, status, cpu, asleep, peak_bytes, has_advanced] = numbers.try_into().ok()?;
    let end = STOPS.get(stop as usize).copied().unwrap_or(End::Exited(from_number(status as u32)));
    Some(Usage {
        end,
        cpu: Duration::from_micros(cpu),
        asleep: Duration::from_micros(asleep),
        peak_bytes,
        has_advanced: has_advanced == 1,
    })
}

fn to_number(status: ExitStatus) -> u32 {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::into_raw(status).cast_unsigned();
    #[cfg(windows)]
    return status.code().unwrap_or(1).cast_unsigned();
}

fn from_number(number: u32) -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(number.cast_signed());
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(number);
}

/// Sets the limits that the system itself enforces, between two looks of the supervisor too.
#[cfg(unix)]
fn set_inherited_limits(job: &Job) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const HARD_LIMITS: [(Resource, u64); 3] =
        [(Resource::Core, 0), (Resource::Fsize, 1 << 30), (Resource::Nofile, 1024)];
    const STACK_BYTES: u64 = 256 << 20;
    let nearest = |resource, wanted: u64| {
        Some(getrlimit(resource).maximum.map_or(wanted, |maximum| wanted.min(maximum)))
    };
    for (resource, wanted) in HARD_LIMITS {
        let limit = nearest(resource, wanted);
        _ = setrlimit(resource, Rlimit { current: limit, maximum: limit });
    }
    // A source file's program gets a deep stack, as on a judge. It may raise that, which counts as memory.
    if job.home.is_some() {
        let current = nearest(Resource::Stack, STACK_BYTES);
        _ = setrlimit(Resource::Stack, Rlimit { current, ..getrlimit(Resource::Stack) });
    }
}
