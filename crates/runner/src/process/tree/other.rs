//! On other systems a process tree is its process group, and is measured only when it has ended.

use std::{
    io,
    process::{Child, Command},
    time::Duration,
};

pub(super) struct Members;

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self))
    }

    #[expect(clippy::unused_self, reason = "every system has the same methods")]
    pub(super) fn sample(&mut self, _: &Child) -> (Duration, u64, bool) {
        (Duration::ZERO, 0, false)
    }
}

pub(crate) fn free_memory() -> Option<u64> {
    None
}
