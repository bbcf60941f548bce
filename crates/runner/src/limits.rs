use std::time::Duration;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The CPU time of all its processes and threads.
    pub time: Duration,
    /// Their resident bytes. With `None`, only a share of the machine's free memory bounds them.
    pub memory: Option<u64>,
    /// Whether `time` is on the wall clock instead.
    pub(crate) is_wall_clock: bool,
}

impl Limits {
    /// A program that prints more than this is stopped.
    pub const OUTPUT_BYTES: u64 = 16 << 20;

    /// So much CPU `time`, and this many bytes of `memory`.
    pub fn new(time: Duration, memory: Option<u64>) -> Self {
        Self { time, memory, is_wall_clock: false }
    }

    /// How long a program may sleep or wait. Waiting for a free core does not count.
    pub(crate) fn idle_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(2)
    }
}
