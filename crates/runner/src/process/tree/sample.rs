use std::time::Duration;

/// What a process tree uses now, as far as the system tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) cpu: Duration,
    /// Its resident memory, with the files that it keeps in memory alone.
    pub(crate) bytes: u64,
    /// The size of the files that it has deleted but keeps open, which no folder shows.
    pub(crate) deleted_bytes: u64,
    /// Its processes and threads.
    pub(crate) tasks: u64,
    /// Whether a thread is running, or waiting for a core or the disk.
    pub(crate) is_busy: bool,
}
