//! A moment's grace after a stop, in which to check the best path so far, or to draw it.

use std::{cell::Cell, time::Duration};

/// Short enough that a check and a picture together end within a second.
const GRACE: Duration = Duration::from_millis(300);

/// Lets work go on for a moment after it is first told to stop.
pub struct Grace {
    clock: fn() -> Duration,
    end: Cell<Option<Duration>>,
}

impl Grace {
    /// `clock` gives the time since any fixed moment.
    pub fn new(clock: fn() -> Duration) -> Self {
        Self { clock, end: Cell::new(None) }
    }

    /// Whether the work must end now. The moment begins with the first call in which it `is_stopped`.
    pub fn is_over(&self, is_stopped: bool) -> bool {
        if is_stopped && self.end.get().is_none() {
            self.end.set(Some((self.clock)() + GRACE));
        }
        self.end.get().is_some_and(|end| (self.clock)() > end)
    }
}
