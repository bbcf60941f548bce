//! Finds a process tree in `/proc`. This process adopts orphans in place of init, so none gets away.

use std::{
    collections::HashSet,
    fs, io,
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpgrp, getpid, kill_process,
        set_child_subreaper, waitid, waitpid,
    },
};

/// The first process of each family that is running now.
static HEADS: Mutex<Vec<i32>> = Mutex::new(Vec::new());

pub(super) struct Members {
    root: i32,
    /// When the head started, in clock ticks. No older process is of its family.
    birth: u64,
    /// Processes that need no second look.
    strangers: HashSet<i32>,
}

/// A line of `/proc/PID/stat`.
struct Stat {
    is_busy: bool,
    parent: i32,
    group: i32,
    /// Its own CPU time, and that of the children that it has waited for.
    ticks: u64,
    threads: u64,
    birth: u64,
    pages: u64,
}

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        _ = set_child_subreaper(Some(getpid()));
        let mut heads = heads();
        let child = command.spawn()?;
        let root = child.id().cast_signed();
        heads.push(root);
        let birth = stat(&root.to_string()).map_or(0, |stat| stat.birth);
        Ok((child, Self { root, birth, strangers: HashSet::new() }))
    }

    /// The CPU time, the resident bytes, and whether a thread wants to run.
    pub(super) fn sample(&mut self, _: &Child) -> (Duration, u64, bool) {
        let members = self.find();
        let sum = |of: fn(&Stat) -> u64| members.iter().map(|(_, stat)| of(stat)).sum::<u64>();
        let is_busy = members.iter().any(|(pid, process)| {
            let is_busy =
                |thread| stat(&format!("{pid}/task/{thread}")).is_some_and(|stat| stat.is_busy);
            process.is_busy
                || (process.threads > 1 && numbers(&format!("/proc/{pid}/task")).any(is_busy))
        });
        let cpu = Duration::from_millis(sum(|stat| stat.ticks) * 1000 / clock_ticks_per_second());
        (cpu, sum(|stat| stat.pages) * page_size() as u64, is_busy)
    }

    fn find(&mut self) -> Vec<(i32, Stat)> {
        let (me, my_group, heads) = (getpid().as_raw_pid(), getpgrp().as_raw_pid(), heads());
        let present: HashSet<i32> = numbers("/proc").collect();
        self.strangers.retain(|pid| present.contains(pid));
        let unknown = present.difference(&self.strangers);
        let mut others: Vec<_> =
            unknown.filter_map(|&pid| Some((pid, stat(&pid.to_string())?))).collect();
        let mut members: Vec<(i32, Stat)> = Vec::new();
        loop {
            // A child that this process started for another reason is older, or stays in its group.
            let is_orphan = |pid, stat: &Stat| {
                let is_taken = [pid, stat.group].iter().any(|id| heads.contains(id));
                stat.parent == me && stat.birth >= self.birth && stat.group != my_group && !is_taken
            };
            let is_member = |(pid, stat): &mut (i32, Stat)| {
                [*pid, stat.group].contains(&self.root)
                    || is_orphan(*pid, stat)
                    || members.iter().any(|&(member, _)| member == stat.parent)
            };
            let found: Vec<_> = others.extract_if(.., is_member).collect();
            if found.is_empty() {
                let older = others.iter().filter(|(_, stat)| stat.birth < self.birth);
                self.strangers.extend(older.map(|&(pid, _)| pid));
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
            let members = self.find().into_iter().filter_map(|(pid, _)| Pid::from_raw(pid));
            let killed: Vec<Pid> =
                members.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                break;
            }
            for pid in killed {
                _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
        heads().retain(|&root| root != self.root);
    }
}

/// The bytes that are free on the machine, and in this process's container if it has one.
pub(crate) fn free_memory() -> Option<u64> {
    let summary = fs::read_to_string("/proc/meminfo").ok()?;
    let line = summary.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let free = line.split_whitespace().next()?.parse::<u64>().ok()? << 10;
    let container = fs::read_to_string("/sys/fs/cgroup/memory.max").unwrap_or_default();
    Some(free.min(container.trim().parse().unwrap_or(u64::MAX)))
}

fn heads() -> MutexGuard<'static, Vec<i32>> {
    HEADS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn numbers(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn stat(process: &str) -> Option<Stat> {
    let line = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The name comes second, in brackets, and can hold anything.
    let after_name = line.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
    // They are numbered as in `man proc_pid_stat`.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Stat {
        is_busy: matches!(*fields.first()?, "R" | "D"),
        parent: field(4)?.try_into().ok()?,
        group: field(5)?.try_into().ok()?,
        ticks: (14..=17).map(field).sum::<Option<u64>>()?,
        threads: field(20)?,
        birth: field(22)?,
        pages: field(24)?,
    })
}
