//! What the commands lend to the service: the clock, the languages, standard error and Ctrl-C.

use std::{
    path::Path,
    sync::{LazyLock, atomic::Ordering::Relaxed},
    time::Instant,
};

use lockstep_puzzle::AnyPuzzle;
use lockstep_runner::{Runner, Sandbox};
use lockstep_service::{Context, KnownPuzzle};

use crate::{interrupt, locale, progress, stderr};

/// For a command that Ctrl-C simply ends. With no `memory`, it has the default.
pub(crate) fn plain<'a>(puzzle: AnyPuzzle, memory: Option<usize>) -> Context<'a> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let mut context = Context::new(|| START.elapsed());
    context.on_progress = Box::new(move |update| progress::report(puzzle, &update));
    context.on_note = Box::new(move |note| stderr::note(puzzle, &note));
    context.file_locale = locale::of_files();
    context.memory = memory.unwrap_or(context.memory);
    context
}

/// For a command that has something to finish after Ctrl-C. Its sentences go to standard error.
pub(crate) fn interruptible<'a>(puzzle: AnyPuzzle, memory: Option<usize>) -> Context<'a> {
    let mut context = plain(puzzle, memory);
    context.is_cancelled = &|| interrupt::flag().load(Relaxed);
    context.style.locale = locale::of_errors();
    context
}

/// A sandbox that hides `folder`, and Lockstep's own solvers.
pub(crate) fn sandbox(folder: &Path) -> Result<Sandbox, lockstep_runner::Error> {
    Sandbox::new(folder, &KnownPuzzle::all_commands())
}

/// Runs other people's programs, and ends them on Ctrl-C or when this process is killed.
pub(crate) fn runner(sandbox: Option<Sandbox>) -> Runner<'static> {
    Runner::new(interrupt::flag()).supervised_by(std::env::current_exe().ok()).confined_to(sandbox)
}
