//! A line of progress on standard error, shown only if that is a terminal. Other output clears it.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use lockstep_puzzle::Puzzle;
use lockstep_service::Progress;

use crate::locale;

/// A search is shown only after this long with no output.
const QUIET_FOR: Duration = Duration::from_secs(1);

struct Line {
    spinner: Option<ProgressBar>,
    /// When the first search since the last output reported.
    searching_since: Option<Instant>,
}

pub(crate) fn report<P: Puzzle>(progress: Progress) {
    let is_early = || line().searching_since.get_or_insert_with(Instant::now).elapsed() < QUIET_FOR;
    if !(matches!(progress, Progress::Searching { .. }) && is_early()) {
        show(progress.words::<P>(locale::of_errors()));
    }
}

pub(crate) fn show(text: String) {
    if io::stderr().is_terminal() {
        let mut line = line();
        let spinner = line.spinner.get_or_insert_with(ProgressBar::new_spinner);
        spinner.set_message(text);
        spinner.tick();
    }
}

pub(crate) fn clear() {
    let mut line = line();
    line.searching_since = None;
    if let Some(spinner) = line.spinner.take() {
        spinner.finish_and_clear();
    }
}

fn line() -> MutexGuard<'static, Line> {
    static LINE: Mutex<Line> = Mutex::new(Line { spinner: None, searching_since: None });
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}
