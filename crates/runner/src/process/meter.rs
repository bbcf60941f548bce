use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

/// What it costs to start and watch a process, which that process's own time does not show.
const COST_OF_A_START: Duration = Duration::from_millis(3);

/// Adds up the time that some runs take. Its copies share one total.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meter {
    microseconds: Arc<AtomicU64>,
}

impl Meter {
    pub(crate) fn add_run(&self, time: Duration) {
        self.microseconds.fetch_add((time + COST_OF_A_START).as_micros() as u64, Relaxed);
    }

    pub(crate) fn total(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Relaxed))
    }
}
