//! A problem as a teacher has changed it.

use std::{any::Any, panic::AssertUnwindSafe};

use lockstep_grid::{Alphabet, Direction};
use lockstep_words::{Locale, say};

use crate::{Official, Problem, Puzzle};

/// What a variant has beyond the fields of its [`Problem`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Variant {
    /// The problem that it is made from.
    pub base: Problem,
    /// The text of its file.
    pub text: String,
    /// Its name.
    pub title: Option<String>,
    /// The words before each answer, in which `{case}` stands for the board's number.
    pub label: Option<String>,
    /// What each group of tests is worth, by its id. With none, they have their usual points.
    pub points: Vec<(&'static str, u32)>,
    /// Its [`Official`]. A problem does not know the type of its puzzle's cells.
    input: AssertUnwindSafe<Box<dyn Any + Send + Sync>>,
}

impl Variant {
    /// The most states that a textbook search may need for one of a variant's tests.
    pub const MAX_STATES: u64 = 20_000;

    /// One that changes only the `input` of `base`.
    pub fn new<P: Puzzle>(base: Problem, text: String, input: Official<P::Cell>) -> Self {
        let input = AssertUnwindSafe(Box::new(input) as Box<_>);
        Self { base, text, title: None, label: None, points: Vec::new(), input }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Variant {}

impl Problem {
    /// The input that it promises.
    pub fn input<P: Puzzle>(&self) -> Official<P::Cell> {
        let own = self.variant.and_then(|variant| variant.input.0.downcast_ref());
        own.cloned().unwrap_or(P::OFFICIAL)
    }

    /// Whether it is a variant with another move limit than its base.
    pub fn has_own_limit(&self) -> bool {
        self.variant.is_some_and(|variant| variant.base.max_moves != self.max_moves)
    }

    /// What a sentence calls it, after the word "problem".
    pub fn name(&self, locale: Locale) -> String {
        match self.variant {
            None => self.number.to_string(),
            Some(Variant { title: Some(title), .. }) => format!("“{title}”"),
            Some(_) => say!(locale, "{number} (variant)", number = self.number),
        }
    }

    /// The words before the answer for the board numbered `case`.
    pub fn label(&self, case: usize) -> Option<String> {
        Some(self.variant?.label.as_ref()?.replace("{case}", &case.to_string()))
    }

    /// [`Problem::write`], after any label of the board numbered `case`.
    pub fn write_case(
        &self,
        out: &mut String,
        case: usize,
        alphabet: Alphabet,
        solution: Option<&[Direction]>,
    ) {
        if let Some(label) = self.label(case) {
            out.extend([&label, " "]);
        }
        self.write(out, alphabet, solution);
    }
}
