use std::time::Duration;

use crate::process::gauge::End;

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Execution {
    /// Its standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// How it ended.
    pub end: End,
    /// The CPU time that it used.
    pub cpu: Duration,
    /// How long it slept, or waited for anything but a core or the disk.
    pub asleep: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
    /// Whether it is known to have read none of the input.
    pub is_unread: bool,
}

impl Execution {
    /// Whether the program ended by itself, and reported no error.
    pub(crate) fn has_succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}
