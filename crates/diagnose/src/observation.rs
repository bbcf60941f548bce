//! What a program's outputs show that is no named mistake.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_puzzle::AnyPuzzle;
use lockstep_words::{Locale, say};

/// Something that is certain about a program's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    /// It prints more than the answers, which may be right otherwise.
    ExtraOutput { is_right: bool },
    /// Its outputs suit the `problem` of this number better, and may all be right for it.
    Sibling { problem: u32, is_right: bool },
    /// It called every board unsolved.
    NeverSolves,
    /// It printed the same for every board, and that is no answer.
    NeverAnswers,
    /// It was right on all of this many small `boards` that lack a `feature`.
    RightWithout { feature: Feature, boards: usize },
}

/// Something that can happen on a board, on the way to its shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// One piece stops another.
    Touch,
    /// A piece crosses an edge.
    Wrap,
    /// A move loses.
    Loss,
    /// It has more rows than columns, or fewer.
    Oblong,
    /// It is not solved in this many moves.
    Longer(usize),
    /// It is not the first of its input.
    Later,
}

impl Observation {
    /// The observation, as a sentence or two.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        match self {
            Self::ExtraOutput { is_right: true } => say!(
                locale,
                "Its answers are right but for extra output, such as debug lines. Print only the \
                 answer."
            ),
            Self::ExtraOutput { is_right: false } => say!(
                locale,
                "It prints more than the answer, such as debug lines, and some answers are wrong \
                 as well."
            ),
            Self::Sibling { problem, is_right: true } => {
                say!(locale, "Its answers are right for problem {problem}.", problem)
            }
            Self::Sibling { problem, is_right: false } => {
                say!(locale, "It seems to be written for problem {problem}.", problem)
            }
            Self::NeverSolves => {
                say!(locale, "It never found a solution, on any of the boards that it answered.")
            }
            Self::NeverAnswers => say!(
                locale,
                "It printed the same for every board, and that is no answer. Print the result of the search, and no prompt."
            ),
            Self::RightWithout { feature, boards } => say!(
                locale,
                "It was right on all {boards} boards tried {kind}.",
                boards,
                kind = without(puzzle, locale, *feature)
            ),
        }
    }
}

fn without(puzzle: AnyPuzzle, locale: Locale, feature: Feature) -> String {
    let noun = puzzle.move_name(locale);
    match feature {
        Feature::Touch => say!(locale, "on which the pieces never touch"),
        Feature::Wrap => say!(locale, "on which no {noun} crosses an edge", noun),
        Feature::Loss => say!(locale, "on which no {noun} loses", noun),
        Feature::Oblong => say!(locale, "that are square"),
        Feature::Longer(moves) => {
            say!(locale, "that take at most {moves}", moves = puzzle.count(locale, moves))
        }
        Feature::Later => say!(locale, "that come first in their input"),
    }
}
