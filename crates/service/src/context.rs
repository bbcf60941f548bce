//! What a front end lends to every call.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use lockstep_bfs::{Limits, Stats};
use lockstep_render::TextStyle;
use lockstep_words::Locale;

use crate::{Note, Progress};

const PROGRESS_EVERY_MS: u64 = 100;

/// The callbacks, languages and resources of one call.
pub struct Context<'a> {
    /// Is asked many times a second during long work. A call that has a partial result returns it.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
    /// Is told how far long work has come, about ten times a second.
    pub on_progress: Box<dyn Fn(Progress) + Sync + 'a>,
    /// Is told what is worth saying beside the result.
    pub on_note: Box<dyn Fn(Note) + Sync + 'a>,
    /// The language of the sentences in a result, and the width and colours of its text.
    pub style: TextStyle,
    /// The language of what is saved: pictures and sheets.
    pub file_locale: Locale,
    /// The bytes that all searches together may use.
    pub memory: usize,
    /// How many threads to use. It is asked only once they would pay.
    pub threads: &'a (dyn Fn() -> usize + Sync),
    pub(crate) clock: fn() -> Duration,
    next_progress_ms: AtomicU64,
}

impl Context<'_> {
    /// In English, on one thread, and with nobody listening. `clock` gives the time since any fixed
    /// moment.
    pub fn new(clock: fn() -> Duration) -> Self {
        Self {
            is_cancelled: &|| false,
            on_progress: Box::new(|_| {}),
            on_note: Box::new(|_| {}),
            style: TextStyle::default(),
            file_locale: Locale::English,
            memory: Limits::DEFAULT_MEMORY,
            threads: &|| 1,
            clock,
            next_progress_ms: AtomicU64::new(clock().as_millis() as u64 + PROGRESS_EVERY_MS),
        }
    }

    /// For reading a text again, or on the way to something else.
    pub(crate) fn silent(&self) -> Context<'static> {
        Context::new(self.clock)
    }

    pub(crate) fn locale(&self) -> Locale {
        self.style.locale
    }

    pub(crate) fn note(&self, note: Note) {
        (self.on_note)(note);
    }

    /// Reports `progress` if that is due, and says whether to go on.
    pub(crate) fn poll(&self, progress: Progress) -> ControlFlow<()> {
        let now = (self.clock)().as_millis() as u64;
        if now >= self.next_progress_ms.load(Relaxed) {
            self.next_progress_ms.store(now + PROGRESS_EVERY_MS, Relaxed);
            (self.on_progress)(progress);
        }
        if (self.is_cancelled)() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Gives the time since this call.
    pub(crate) fn stopwatch(&self) -> impl Fn() -> Duration + Sync {
        let start = (self.clock)();
        move || (self.clock)().saturating_sub(start)
    }

    /// The watcher for the searches of the board numbered `case`.
    pub(crate) fn watcher(&self, case: usize) -> impl Fn(Stats) -> ControlFlow<()> {
        move |stats| self.poll(Progress::Searching { case, stats })
    }
}
