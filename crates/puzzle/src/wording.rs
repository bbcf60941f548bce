//! The words for work that has no result.

use lockstep_bfs::Halt;
use lockstep_words::{Locale, say};

use crate::SurveyError;

/// Why work ended early, as the end of a sentence.
pub fn why_halted(locale: Locale, halt: Halt) -> String {
    match halt {
        Halt::OutOfMemory => say!(locale, "memory ran out"),
        Halt::QuotaSpent => say!(locale, "the search used up its quota of states"),

        Halt::Overflow => {
            say!(locale, "a distance or a count of states is too large for the search's tables")
        }
        Halt::Stopped => say!(locale, "it was stopped"),
    }
}

impl SurveyError {
    /// Why there is no result, as the end of a sentence.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::TooLarge => say!(locale, "the pieces have too many starts to try each"),
            Self::Halted(halt) => why_halted(locale, halt),
        }
    }
}
