//! What the commands lend to the service: the clock, the languages, standard error and Ctrl-C.

use std::{
    sync::{LazyLock, atomic::Ordering::Relaxed},
    time::Instant,
};

use lockstep_puzzle::Puzzle;
use lockstep_service::Context;

use crate::{interrupt, locale, progress, stderr};

/// For a command that Ctrl-C simply ends. With no `memory`, it has the default.
pub(crate) fn plain<'a, P: Puzzle>(memory: Option<usize>) -> Context<'a> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let mut context = Context::new(|| START.elapsed());
    context.on_progress = &|progress| progress::report::<P>(progress);
    context.on_note = &|note| stderr::note::<P>(&note);
    context.file_locale = locale::of_files();
    context.memory = memory.unwrap_or(context.memory);
    context
}

/// For a command that has something to finish after Ctrl-C. Its sentences go to standard error.
pub(crate) fn interruptible<'a, P: Puzzle>(memory: Option<usize>) -> Context<'a> {
    let mut context = plain::<P>(memory);
    context.is_cancelled = &|| interrupt::flag().load(Relaxed);
    context.layout.locale = locale::of_errors();
    context
}
