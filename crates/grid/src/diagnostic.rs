use lockstep_words::Locale;

use crate::cause::Cause;

/// An error or a warning about a place in some text.
///
/// Its text and its cause can hold any character, so escape them before they reach a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {}", cause.message(Locale::English))]
pub struct Diagnostic {
    /// What is wrong.
    pub cause: Box<Cause>,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1. It may be just past the end of the line.
    pub column: usize,
    /// The text of that line.
    pub text: String,
}

impl Diagnostic {
    /// Points at `column` of the line numbered `line`, which reads `text`.
    pub fn new(cause: Cause, line: usize, column: usize, text: &str) -> Self {
        Self { cause: Box::new(cause), line, column, text: text.to_owned() }
    }
}
