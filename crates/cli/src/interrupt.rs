//! Lets a command finish tidily on Ctrl-C, or when it is told to terminate.

use std::{
    ffi::c_int,
    sync::{Arc, LazyLock, Once, atomic::AtomicBool},
};

use signal_hook::{consts, flag};

/// From the first call on, an interrupt only sets this flag. Until then, as while a command waits for
/// its input, an interrupt ends the process.
pub(crate) fn flag() -> &'static AtomicBool {
    static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let interrupted = Arc::<AtomicBool>::default();
        for signal in interrupts() {
            // Only a signal that the system lacks is refused.
            _ = flag::register(signal, interrupted.clone());
        }
        interrupted
    });
    &FLAG
}

/// From now on, an interrupt runs `handler` on another thread.
#[cfg(unix)]
pub(crate) fn handle(handler: fn()) -> std::io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(interrupts())?;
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

/// Under `nohup` a hang-up is ignored, and catching it would undo that. A child inherits the ignoring,
/// which shows it on any Unix with no `unsafe` call.
#[cfg(unix)]
fn is_hangup_fatal() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|probe| !probe.status.success())
}
