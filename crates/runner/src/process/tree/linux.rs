//! Finds a process tree in `/proc`. This process adopts orphans in place of init, so none gets away.

use std::{
    collections::HashSet,
    fs, io,
    os::unix::fs::MetadataExt,
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use procfs::{
    Current, Meminfo,
    process::{Process, Stat, all_processes},
};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpgrp, getpid, kill_process,
    set_child_subreaper, waitid, waitpid,
};

use super::sample::Sample;

/// The first process of each tree that is running now.
static ROOTS: Mutex<Vec<i32>> = Mutex::new(Vec::new());

pub(super) struct Members {
    root: i32,
    /// When the root started, in clock ticks. No older process is of its tree.
    birth: u64,
    /// Processes that need no second look.
    strangers: HashSet<i32>,
}

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        _ = set_child_subreaper(Some(getpid()));
        let mut roots = roots();
        let child = command.spawn()?;
        let root = child.id().cast_signed();
        roots.push(root);
        let birth = stat(root).map_or(0, |stat| stat.starttime);
        Ok((child, Self { root, birth, strangers: HashSet::new() }))
    }

    pub(super) fn sample(&mut self, _: &Child) -> Sample {
        let members = self.find();
        let ticks: u64 = members.iter().map(ticks).sum();
        let pages: u64 = members.iter().map(|stat| stat.rss).sum();
        let unnamed = UnnamedFiles::of(&members);
        Sample {
            cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
            bytes: pages * procfs::page_size() + unnamed.in_memory,
            deleted_bytes: unnamed.on_disk,
            tasks: members.iter().map(|stat| stat.num_threads.unsigned_abs()).sum(),
            is_busy: members.iter().any(wants_to_run),
        }
    }

    fn find(&mut self) -> Vec<Stat> {
        let me = getpid().as_raw_pid();
        let my_group = getpgrp().as_raw_pid();
        let roots = roots();
        let known = std::mem::take(&mut self.strangers);
        let mut others = Vec::new();
        for process in all_processes().into_iter().flatten().flatten() {
            if known.contains(&process.pid) {
                self.strangers.insert(process.pid);
            } else {
                others.extend(process.stat());
            }
        }
        let mut members: Vec<Stat> = Vec::new();
        loop {
            // A child that this process started for another reason is older, or stays in its group.
            let is_orphan = |stat: &Stat| {
                let is_taken = [stat.pid, stat.pgrp].iter().any(|id| roots.contains(id));
                stat.ppid == me
                    && stat.starttime >= self.birth
                    && stat.pgrp != my_group
                    && !is_taken
            };
            let is_member = |stat: &mut Stat| {
                [stat.pid, stat.pgrp].contains(&self.root)
                    || is_orphan(stat)
                    || members.iter().any(|member| member.pid == stat.ppid)
            };
            let found: Vec<_> = others.extract_if(.., is_member).collect();
            if found.is_empty() {
                let older = others.iter().filter(|stat| stat.starttime < self.birth);
                self.strangers.extend(older.map(|stat| stat.pid));
                return members;
            }
            members.extend(found);
        }
    }
}

impl Drop for Members {
    fn drop(&mut self) {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let has_child = || waitid(WaitId::All, peek).is_ok();
        // The bound is for a process tree that breeds as fast as it is killed.
        for _ in (0..1000).take_while(|_| has_child()) {
            let members = self.find().into_iter().filter_map(|stat| Pid::from_raw(stat.pid));
            let killed: Vec<Pid> =
                members.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                break;
            }
            for pid in killed {
                _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
        roots().retain(|&root| root != self.root);
    }
}

/// The bytes of the open files that are in no folder.
#[derive(Default)]
struct UnnamedFiles {
    in_memory: u64,
    on_disk: u64,
}

impl UnnamedFiles {
    fn of(processes: &[Stat]) -> Self {
        /// The unit in which the system counts what a file takes up.
        const BLOCK_BYTES: u64 = 512;
        let mut total = Self::default();
        let mut counted = HashSet::new();
        let folders = processes.iter().flat_map(|it| fs::read_dir(format!("/proc/{}/fd", it.pid)));
        for link in folders.flatten().flatten().map(|entry| entry.path()) {
            let Ok(file) = fs::metadata(&link) else { continue };
            if file.nlink() > 0 || !counted.insert((file.dev(), file.ino())) {
                continue;
            }
            let name = fs::read_link(&link).unwrap_or_default();
            if name.to_string_lossy().starts_with("/memfd:") {
                total.in_memory += file.blocks() * BLOCK_BYTES;
            } else {
                total.on_disk += file.blocks() * BLOCK_BYTES;
            }
        }
        total
    }
}

/// The bytes that are free on the machine, and in this process's container if it has one.
pub(crate) fn free_memory() -> Option<u64> {
    let free = Meminfo::current().ok()?.mem_available?;
    let container = fs::read_to_string("/sys/fs/cgroup/memory.max").unwrap_or_default();
    Some(free.min(container.trim().parse().unwrap_or(u64::MAX)))
}

fn roots() -> MutexGuard<'static, Vec<i32>> {
    ROOTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stat(pid: i32) -> Option<Stat> {
    Process::new(pid).ok()?.stat().ok()
}

/// Its own CPU time, and that of the children that it has waited for.
fn ticks(stat: &Stat) -> u64 {
    stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs()
}

fn wants_to_run(process: &Stat) -> bool {
    let is_busy = |stat: &Stat| matches!(stat.state, 'R' | 'D');
    let threads =
        || Process::new(process.pid).and_then(|process| process.tasks()).into_iter().flatten();
    is_busy(process)
        || process.num_threads > 1
            && threads().any(|thread| {
                thread.and_then(|thread| thread.stat()).is_ok_and(|stat| is_busy(&stat))
            })
}
