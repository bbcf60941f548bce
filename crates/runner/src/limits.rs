use std::time::Duration;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The CPU time of all its processes and threads, with the time for which all of them sleep.
    /// Waiting for a free core does not count.
    pub time: Duration,
    /// The bytes that they hold in memory. With `None`, only a share of what is free bounds them.
    pub memory: Option<u64>,
    /// The bytes of all the files that it writes in its scratch folder.
    pub(crate) file_bytes: u64,
    /// How many files and folders it may make there.
    pub(crate) files: u64,
    /// How many processes and threads it may have at once.
    pub(crate) tasks: u64,
}

impl Limits {
    /// A program that prints more than this is stopped. So is one that writes more to files.
    pub const OUTPUT_BYTES: u64 = 16 << 20;

    /// Those of a compiler, which needs far more than the program that it builds.
    pub(crate) const COMPILER: Self = Self {
        time: Duration::from_mins(2),
        memory: Some(3 << 30),
        file_bytes: 1 << 30,
        files: 20_000,
        tasks: 4096,
    };

    /// So much `time`, and this many bytes of `memory`.
    pub fn new(time: Duration, memory: Option<u64>) -> Self {
        Self { time, memory, file_bytes: Self::OUTPUT_BYTES, files: 1000, tasks: 256 }
    }
}
