//! A process and everything that it starts, measured and killed together.

mod sample;
#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
#[cfg(not(any(target_os = "linux", windows)))]
#[path = "other.rs"]
mod system;

#[cfg(all(test, target_os = "linux"))]
#[expect(dead_code, reason = "it is compiled here only to be tested")]
mod other;

use std::{
    io,
    process::{Child, Command},
};

pub(crate) use sample::Sample;
pub(crate) use system::free_memory;
#[cfg(windows)]
pub(crate) use system::take_descendants_along;
use wait4::{ResUse, Wait4};

pub(crate) struct ProcessTree {
    root: Child,
    is_reaped: bool,
    members: system::Members,
}

impl ProcessTree {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let (root, members) = system::Members::start(command)?;
        Ok(Self { root, is_reaped: false, members })
    }

    pub(crate) fn sample(&mut self) -> Sample {
        self.members.sample(&self.root)
    }

    /// How the first process ended, if it has.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        let ended = self.root.try_wait4()?;
        self.is_reaped = ended.is_some();
        Ok(ended)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.root),
            rustix::process::Signal::KILL,
        );
        // Once it is reaped, its number may be another process's.
        if !self.is_reaped {
            _ = self.root.kill();
            _ = self.root.wait();
        }
    }
}
