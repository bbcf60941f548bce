//! On other systems a process tree is its process group, which `ps` measures.

use std::{
    io,
    process::{Child, Command},
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::sample::Sample;

/// Each sample starts a process, so a short run gets none.
const SAMPLE_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Members {
    sampled: Instant,
    last: Sample,
}

impl Members {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self { sampled: Instant::now(), last: Sample::default() }))
    }

    pub(super) fn sample(&mut self, root: &Child) -> Sample {
        if self.sampled.elapsed() >= SAMPLE_EVERY {
            let table = Command::new("ps").args(["-A", "-o", "pgid=,rss=,time=,stat="]).output();
            let table = table.map(|said| said.stdout).unwrap_or_default();
            self.last = total(&String::from_utf8_lossy(&table), root.id());
            self.sampled = Instant::now();
        }
        self.last
    }
}

pub(crate) fn free_memory() -> Option<u64> {
    None
}

/// The sum of the rows of `ps` that are of this process `group`.
fn total(table: &str, group: u32) -> Sample {
    let mut total = Sample::default();
    for row in table.lines() {
        let Some((pgid, kib, time, state)) = row.split_whitespace().collect_tuple() else {
            continue;
        };
        if pgid.parse() == Ok(group) {
            total.cpu += duration(time).unwrap_or_default();
            total.bytes += kib.parse::<u64>().unwrap_or(0) << 10;
            total.tasks += 1;
            total.is_busy |= state.starts_with(['R', 'U', 'D']);
        }
    }
    total
}

/// Reads a time such as `1:02.50`.
fn duration(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_summed() {
        let table = "  7  100 0:01.50 S\n  8 999 9:00.00 R\n  7 24 1:00.00 R+\n";
        let cpu = Duration::from_millis(61_500);
        let expected = Sample { cpu, bytes: 124 << 10, deleted_bytes: 0, tasks: 2, is_busy: true };
        assert_eq!(total(table, 7), expected);
    }
}
