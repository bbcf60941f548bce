//! On other systems a process tree is its process group, which `ps` measures.

use std::{
    io,
    process::{Child, Command},
    time::{Duration, Instant},
};

/// Each sample starts a process, so a short run gets none.
const SAMPLE_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Members {
    sampled: Instant,
    last: (Duration, u64, bool),
}

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self { sampled: Instant::now(), last: Default::default() }))
    }

    /// The CPU time, the resident bytes, and whether a process wants to run.
    pub(super) fn sample(&mut self, root: &Child) -> (Duration, u64, bool) {
        if self.sampled.elapsed() >= SAMPLE_EVERY {
            let table = Command::new("ps").args(["-A", "-o", "pgid=,rss=,time=,stat="]).output();
            let table = table.map(|said| said.stdout).unwrap_or_default();
            (self.last, self.sampled) =
                (total(&String::from_utf8_lossy(&table), root.id()), Instant::now());
        }
        self.last
    }
}

pub(crate) fn free_memory() -> Option<u64> {
    None
}

fn total(table: &str, group: u32) -> (Duration, u64, bool) {
    let member = |line: &str| {
        let [pgid, kib, time, state] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let seconds = time
            .split(':')
            .try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
        let time =
            Duration::try_from_secs_f64(seconds).ok().filter(|_| pgid.parse() == Ok(group))?;
        Some((time, kib.parse::<u64>().ok()? << 10, state.starts_with(['R', 'U', 'D'])))
    };
    let add = |all: (Duration, u64, bool), one: (_, u64, _)| {
        (all.0 + one.0, all.1 + one.1, all.2 || one.2)
    };
    table.lines().filter_map(member).fold(Default::default(), add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_summed() {
        let table = "  7  100 0:01.50 S\n  8 999 9:00.00 R\n  7 24 1:00.00 R+\n";
        assert_eq!(total(table, 7), (Duration::from_millis(61_500), 124 << 10, true));
    }
}
