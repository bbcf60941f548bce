//! Why a person should look at a row.

use lockstep_class::Refusal;
use lockstep_words::{Locale, say};

use crate::Translated;

#[derive(Clone)]
pub(super) enum Review {
    /// Some or all of what was handed in could not be graded.
    NotGraded(Refusal),
    /// This machine could not run the program of this name.
    NotRun(String),
    /// The page cannot run the program of this name, or cannot be sure of its marks, for this reason.
    Unsure(String, Translated<String>),
    /// These attempts are the newest, and their scores differ.
    SameTime(Vec<String>),
    /// It would have this score without its extra output.
    Untidy(u32),
    /// They could be any of these on the roster, or another student could.
    Namesakes(Vec<String>),
    NotOnTheRoster,
    /// The roster's first row matches nobody.
    MayBeAHeading,
}

impl Review {
    pub(super) fn words(&self, locale: Locale) -> String {
        match self {
            Self::NotGraded(why) => why.words(locale),
            Self::NotRun(path) => say!(locale, "`{path}` could not be run on this machine", path),
            Self::Unsure(path, why) => format!("`{path}`: {}", why.get(locale)),
            Self::SameTime(names) => say!(
                locale,
                "these attempts have the same time, so the best was taken: {names}",
                names = names.join(", ")
            ),
            Self::Untidy(score) => say!(
                locale,
                "it would score {score} without its prompts, debug lines or wait for Enter",
                score
            ),
            Self::Namesakes(names) => say!(
                locale,
                "the roster does not show for sure whose work this is, so no mark is entered for: {names}",
                names = names.join(", ")
            ),
            Self::NotOnTheRoster => say!(locale, "not on the roster"),
            Self::MayBeAHeading => say!(locale, "this first row of the roster may be a heading"),
        }
    }
}
