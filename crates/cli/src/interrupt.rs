//! Lets a command finish tidily on Ctrl-C, or when it is told to terminate.

use std::{
    ffi::c_int,
    ops::ControlFlow,
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use signal_hook::{consts, flag};

use crate::{failure::Result, message::Error};

/// From now on, an interrupt only sets the flag that this returns.
pub(crate) fn catch() -> Result<Arc<AtomicBool>> {
    let interrupted = Arc::<AtomicBool>::default();
    for signal in interrupts() {
        flag::register(signal, interrupted.clone()).map_err(Error::CannotCatchSignals)?;
    }
    Ok(interrupted)
}

/// What to tell a search, by the flag from [`catch`].
pub(crate) fn go_on(interrupted: &AtomicBool) -> ControlFlow<()> {
    if interrupted.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// From now on, an interrupt runs `handler` on another thread.
#[cfg(unix)]
pub(crate) fn handle(handler: fn()) -> Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new(interrupts()).map_err(Error::CannotCatchSignals)?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// From now on, a write past the limit on a file's size is an error, and does not kill the process.
pub(crate) fn survive_size_limit() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        #[cfg(unix)]
        let _ = flag::register(consts::SIGXFSZ, Arc::default());
    });
}

fn interrupts() -> Vec<c_int> {
    let signals = consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain(is_hangup_fatal().then_some(consts::SIGHUP));
    signals.collect()
}

/// Under `nohup` a hang-up is ignored, and catching it would undo that. Where the system does not
/// say, it is left alone.
#[cfg(unix)]
fn is_hangup_fatal() -> bool {
    #[cfg(target_os = "linux")]
    if let Ok(status) = procfs::process::Process::myself().and_then(|me| me.status()) {
        return status.sigign >> (consts::SIGHUP - 1) & 1 == 0;
    }
    false
}
