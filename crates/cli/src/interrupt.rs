//! Lets a command finish tidily on Ctrl-C, or when it is told to terminate.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::failure::{Failure, Result};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, an interrupt runs `handler` on another thread.
pub(crate) fn handle(handler: fn()) -> Result<()> {
    ctrlc::set_handler(handler)
        .map_err(|error| Failure::new(format!("cannot catch Ctrl-C: {error}"), ""))
}

/// From now on, an interrupt only sets the flag that this returns.
pub(crate) fn catch() -> Result<&'static AtomicBool> {
    handle(|| INTERRUPTED.store(true, Relaxed)).map(|()| &INTERRUPTED)
}
