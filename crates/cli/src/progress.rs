//! A line of progress on standard error, shown only if that is a terminal.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, MutexGuard, PoisonError},
};

use indicatif::ProgressBar;

pub(crate) struct Progress {
    pub(crate) is_visible: bool,
    line: Mutex<Option<ProgressBar>>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self { is_visible: io::stderr().is_terminal(), line: Mutex::new(None) }
    }

    pub(crate) fn show(&self, text: String) {
        if self.is_visible {
            let mut line = self.line();
            let spinner = line.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(text);
            spinner.tick();
        }
    }

    pub(crate) fn clear(&self) {
        if let Some(spinner) = self.line().take() {
            spinner.finish_and_clear();
        }
    }

    fn line(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
