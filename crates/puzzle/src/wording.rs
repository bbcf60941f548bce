//! A puzzle's own words, in a reader's language.

use lockstep_bfs::Halt;
use lockstep_words::{Locale, say};

use crate::{Mistake, Puzzle};

/// A number of moves in words: [`Puzzle::count`], if that is the language.
pub fn count<P: Puzzle>(locale: Locale, count: usize) -> String {
    if locale == Locale::English { P::count(count) } else { say!(locale, "{count} moves", count) }
}

/// Why work ended early, as the end of a sentence.
pub fn why_halted(locale: Locale, halt: Halt) -> String {
    match halt {
        Halt::OutOfMemory => say!(locale, "memory ran out"),
        Halt::QuotaSpent => say!(locale, "the search used up its quota of states"),
        Halt::Unsuitable => say!(locale, "the method does not suit this board"),
        Halt::TooManyStarts => say!(locale, "the pieces have too many starts to try each"),
        Halt::Overflow => {
            say!(locale, "a distance or a count of states is too large for the search's tables")
        }
        _ => say!(locale, "it was stopped"),
    }
}

impl<C> Mistake<C> {
    /// Its name and its advice.
    pub fn words(&self, locale: Locale) -> (&'static str, &'static str) {
        (locale.phrase(self.name), locale.phrase(self.advice))
    }
}
