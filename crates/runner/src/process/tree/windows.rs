//! Keeps a process tree in a job object, which kills it when it is closed.

use std::{
    io,
    os::windows::io::AsRawHandle,
    process::{Child, Command},
    time::{Duration, Instant},
};

use win32job::{ExtendedLimitInfo, Job, utils::get_process_memory_info};

use super::sample::Sample;

/// Windows does not say whether a program sleeps or waits for a core. One that gets no CPU time for this
/// long is taken to sleep.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_secs(2);

pub(super) struct Members {
    job: Job,
    cpu: Duration,
    /// When that last rose.
    has_run_at: Instant,
}

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails for a process that has ended already.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { job, cpu: Duration::ZERO, has_run_at: Instant::now() }))
    }

    /// The memory is that of the first process.
    pub(super) fn sample(&mut self, root: &Child) -> Sample {
        let account = self.job.query_basic_and_io_accounting_info();
        let cpu = account.map_or(self.cpu, |all| all.total_user_time + all.total_kernel_time);
        let memory = get_process_memory_info(root.as_raw_handle() as isize);
        let bytes = memory.map_or(0, |memory| memory.working_set_size as u64);
        if cpu > self.cpu {
            self.cpu = cpu;
            self.has_run_at = Instant::now();
        }
        let is_busy = self.has_run_at.elapsed() < LONGEST_WAIT_FOR_A_CORE;
        Sample { cpu, bytes, is_busy, ..Sample::default() }
    }
}

/// Has all that this process starts die with it. A family's own job misses whatever its head starts
/// in the moment before it is assigned.
pub(crate) fn take_descendants_along() {
    if let Ok(job) = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
    {
        _ = job.assign_current_process();
        // The system closes it when this process ends.
        job.into_handle();
    }
}

pub(crate) fn free_memory() -> Option<u64> {
    None
}
