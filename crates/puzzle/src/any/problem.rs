use std::{fmt::Write, sync::Arc, time::Duration};

use lockstep_grid::Direction;
use lockstep_words::{Locale, say};

use super::{AnyPuzzle, InputFormat};
use crate::{Answer, Problem};

/// A problem with all that it needs: its input, its output and its limits. It is one of a puzzle's
/// stock problems, or a teacher's variant of one.
#[derive(Clone, Debug)]
pub struct AnyProblem {
    /// Its number on Baekjoon, or that of the problem that it is made from.
    pub number: u32,
    /// What an input looks like.
    pub input: InputFormat,
    /// A board that needs more moves than this counts as unsolved.
    pub max_moves: Option<u32>,
    /// The words before each answer, in which `{case}` stands for the board's number.
    pub label: Option<String>,
    /// What is printed for a solved board.
    pub solved: Answer,
    /// What is printed for any other board.
    pub unsolved: &'static str,
    /// The time limit, before a language's allowance.
    pub time_limit: Duration,
    /// The memory limit in bytes, before a language's allowance.
    pub memory_limit: u64,
    /// What each group of tests is worth, by its id. With none, they have their usual points.
    pub points: Vec<(&'static str, u32)>,
    /// Where it comes from, if it is a variant.
    pub variant: Option<Variant>,
}

/// The file in which a teacher has set a problem.
#[derive(Clone, Debug)]
pub struct Variant {
    /// The name that it gives the problem.
    pub title: Option<String>,
    /// The teacher's own words for the statement, as plain text.
    pub introduction: Option<String>,
    /// The ids of the languages that may be used. With none, all may.
    pub languages: Vec<&'static str>,
    /// Whether students are told the number of the problem that it is made from.
    pub shows_base: bool,
    /// Its whole text.
    pub text: Arc<str>,
}

impl Variant {
    /// The most states that a textbook search may need for one of a variant's tests.
    pub const MAX_STATES: u64 = 20_000;
}

impl AnyProblem {
    pub(super) fn stock(problem: &Problem, input: InputFormat) -> Self {
        let Problem { number, max_moves, solved, unsolved, time_limit, memory_limit } = *problem;
        Self {
            number,
            input,
            max_moves,
            label: None,
            solved,
            unsolved,
            time_limit,
            memory_limit,
            points: Vec::new(),
            variant: None,
        }
    }

    /// The puzzle that it is set on.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.input.puzzle
    }

    /// A copy with another move limit.
    #[must_use]
    pub fn with_limit(&self, max_moves: Option<u32>) -> Self {
        Self { max_moves, ..self.clone() }
    }

    /// The stock problem that it is made from, if it is a variant.
    pub fn base(&self) -> Option<Self> {
        self.variant.as_ref().and_then(|_| self.puzzle().problem(self.number))
    }

    /// Its move limit, if it is a variant and its base has another.
    pub fn own_limit(&self) -> Option<u32> {
        self.max_moves.filter(|_| self.base().is_some_and(|base| base.max_moves != self.max_moves))
    }

    /// What a sentence calls it, after the word "problem".
    pub fn name(&self, locale: Locale) -> String {
        match &self.variant {
            None => self.number.to_string(),
            Some(Variant { title: Some(title), .. }) => format!("“{title}”"),
            Some(Variant { shows_base: false, .. }) => say!(locale, "(variant)"),
            Some(_) => say!(locale, "{number} (variant)", number = self.number),
        }
    }

    /// The words before the answer for the board numbered `case`.
    pub fn label(&self, case: usize) -> Option<String> {
        Some(self.label.as_ref()?.replace("{case}", &case.to_string()))
    }

    /// Appends the output for the board numbered `case`, with its final newline.
    pub fn write(&self, out: &mut String, case: usize, solution: Option<&[Direction]>) {
        if let Some(label) = self.label(case) {
            out.extend([&label, " "]);
        }
        match (solution, self.solved) {
            (None, _) => out.push_str(self.unsolved),
            (Some(_), Answer::One) => out.push('1'),
            (Some(moves), Answer::Length) => _ = write!(out, "{}", moves.len()),
            (Some(moves), Answer::Moves(separator)) => {
                let letters = self.puzzle().alphabet().spell(moves);
                _ = write!(out, "{}{separator}{letters}", moves.len());
            }
        }
        out.push('\n');
    }
}
