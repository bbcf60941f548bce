//! Words in every language, for a reader who switches after the work is done.

use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One value for each language.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
pub struct Translated<T> {
    en: T,
    ko: T,
}

impl<T> Translated<T> {
    /// What `words` gives in each language.
    pub fn new(words: impl Fn(Locale) -> T) -> Self {
        Self { en: words(Locale::English), ko: words(Locale::Korean) }
    }

    /// The value in one language.
    pub fn get(&self, locale: Locale) -> &T {
        if locale == Locale::Korean { &self.ko } else { &self.en }
    }
}
