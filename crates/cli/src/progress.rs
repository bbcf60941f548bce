//! A line of progress on standard error, which other output clears. Where that is no terminal, as in
//! an editor's panel, only a slow program's judging is told of.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use lockstep_puzzle::AnyPuzzle;
use lockstep_service::Progress;

use crate::locale;

/// A search is shown only after this long with no output.
const QUIET_FOR: Duration = Duration::from_secs(1);
/// Where the line cannot be redrawn, a new one is written this often.
const NEW_LINE_EVERY: Duration = Duration::from_secs(15);

struct Line {
    spinner: Option<ProgressBar>,
    /// When the first search since the last output reported.
    searching_since: Option<Instant>,
    written_at: Option<Instant>,
}

pub(crate) fn report(puzzle: AnyPuzzle, progress: &Progress) {
    let mut line = line();
    let is_early = matches!(progress, Progress::Searching { .. })
        && line.searching_since.get_or_insert_with(Instant::now).elapsed() < QUIET_FOR;
    if is_early {
        return;
    }
    let text = progress.words(puzzle, locale::of_errors());
    if io::stderr().is_terminal() {
        let spinner = line.spinner.get_or_insert_with(ProgressBar::new_spinner);
        spinner.set_message(text);
        spinner.tick();
    } else if progress.tells_time_left()
        && line.written_at.is_none_or(|at| at.elapsed() >= NEW_LINE_EVERY)
    {
        line.written_at = Some(Instant::now());
        _ = writeln!(io::stderr(), "{text}");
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
    static LINE: Mutex<Line> =
        Mutex::new(Line { spinner: None, searching_since: None, written_at: None });
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}
