//! How long the rest of a suite will take.

use std::time::Duration;

use crate::Stage;

/// An estimate from a shorter time is not worth showing.
const MIN_TIME_SEEN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    clock: fn() -> Duration,
    tests: usize,
    started_at: Option<Duration>,
}

impl Pace {
    /// For a suite of this many `tests`.
    pub(crate) fn new(clock: fn() -> Duration, tests: usize) -> Self {
        Self { clock, tests, started_at: None }
    }

    /// Call it after the first test, which may have waited for a download or a compiler.
    pub(crate) fn start(&mut self) {
        self.started_at.get_or_insert_with(self.clock);
    }

    /// Where a program stands that has `passed` this many tests.
    pub(crate) fn stage(self, passed: usize) -> Stage {
        let seen = self.started_at.map(|start| (self.clock)().saturating_sub(start));
        let timed_tests = passed.saturating_sub(1) as u32;
        let each =
            seen.filter(|&seen| seen >= MIN_TIME_SEEN).and_then(|it| it.checked_div(timed_tests));
        let left = each.map(|each| each * self.tests.saturating_sub(passed) as u32);
        Stage::Testing { passed, of: self.tests, left }
    }
}
