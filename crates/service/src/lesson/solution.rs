//! The code that a lesson ends at, with its comments in the student's language.

use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

/// A plain solution.
#[derive(Debug, Serialize, TS)]
pub struct Solution {
    /// The id of its programming language.
    pub language: &'static str,
    /// Its source.
    pub source: String,
}

impl Solution {
    pub(super) fn new(language: &'static str, source: &str, locale: Locale) -> Self {
        // JavaScript's types are for its checker, and would puzzle a beginner.
        let lines = source.lines().filter(|line| !line.starts_with("/** @type"));
        let translated = |line: &str| match comment(line) {
            Some(english) => line.replace(english, locale.phrase(english)) + "\n",
            None => format!("{line}\n"),
        };
        Self { language, source: lines.map(translated).collect() }
    }
}

/// The comments of `source`, each of which is a key of the catalogue.
pub fn comments(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(comment)
}

fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("// ").or_else(|| line.strip_prefix("# "))
}
