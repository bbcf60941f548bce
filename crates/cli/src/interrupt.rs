//! Lets a command finish tidily on Ctrl-C, or when it is told to terminate.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::failure::{Failure, Result};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, an interrupt only sets the flag that this returns.
pub(crate) fn catch() -> Result<&'static AtomicBool> {
    let caught = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
    caught
        .map(|()| &INTERRUPTED)
        .map_err(|error| Failure::new(format!("cannot catch Ctrl-C: {error}"), ""))
}
