//! What a program's outputs show that is no named mistake.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_grid::Direction;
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
    /// It was right on all of this many small `boards` that lack a `feature`.
    RightWithout { feature: Feature, boards: usize },
}

/// Something that can happen on a board, on the way to its shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// One piece stops another, in this direction or in any.
    Touch(Option<Direction>),
    /// A piece crosses an edge, in this direction or in any.
    Wrap(Option<Direction>),
    /// A move loses, in this direction or in any.
    Loss(Option<Direction>),
    /// Every shortest solution has a move in this direction.
    Needs(Direction),
    /// It has more rows than columns, or fewer.
    Oblong,
    /// It has a solution within the limit.
    Solvable,
    /// It has none.
    Unsolvable,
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
    let a_move = |direction| match direction {
        None => noun.to_owned(),
        Some(Direction::Up) => say!(locale, "{noun} upward", noun),
        Some(Direction::Down) => say!(locale, "{noun} downward", noun),
        Some(Direction::Left) => say!(locale, "{noun} leftward", noun),
        Some(Direction::Right) => say!(locale, "{noun} rightward", noun),
    };
    match feature {
        Feature::Touch(None) => say!(locale, "on which the pieces never touch"),
        Feature::Touch(direction) => {
            say!(locale, "on which no {noun} makes the pieces touch", noun = a_move(direction))
        }
        Feature::Wrap(direction) => {
            say!(locale, "on which no {noun} crosses an edge", noun = a_move(direction))
        }
        Feature::Loss(direction) => {
            say!(locale, "on which no {noun} loses", noun = a_move(direction))
        }
        Feature::Needs(direction) => {
            say!(locale, "that need no {noun}", noun = a_move(Some(direction)))
        }
        Feature::Oblong => say!(locale, "that are square"),
        Feature::Solvable => say!(locale, "that count as unsolved"),
        Feature::Unsolvable => say!(locale, "that can be solved"),
        Feature::Longer(moves) => {
            say!(locale, "that take at most {moves}", moves = puzzle.count(locale, moves))
        }
        Feature::Later => say!(locale, "that come first in their input"),
    }
}
