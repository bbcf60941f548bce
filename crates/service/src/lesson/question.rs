//! What the student is asked to predict. The wrong answers are what the puzzle's known mistakes give.

use std::ops::Range;

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, AnyFlaw, Flaw, Motion, Status};
use lockstep_words::say;
use serde::Serialize;
use ts_rs::TS;

use super::wording::Teacher;
use crate::Turn;

const MAX_WRONG_CHOICES: usize = 2;

/// The answers to choose from. One is right.
#[derive(Debug, Serialize, TS)]
pub struct Question(pub Vec<Choice>);

/// One answer.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The answer in words.
    pub label: String,
    /// Its picture, if it has one.
    pub pieces: Option<Turn>,
    /// Whether it is the right one.
    pub is_right: bool,
    /// Why.
    pub why: String,
}

/// What makes a move worth a question, the first time that it happens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trap {
    Loss,
    Wrap,
    Stack,
    Touch,
    SeenBefore,
}

impl Trap {
    /// Those of `turn`, which is a move in `direction` on `board`.
    pub(super) fn all_in(
        board: &AnyBoard,
        direction: Direction,
        turn: &lockstep_puzzle::Turn,
        is_seen_before: bool,
    ) -> Vec<Self> {
        let wraps = |it: &Motion| {
            it.steps > 0 && !it.falls_off && board.step(it.piece.at, direction).is_none()
        };
        let is_stopped = |it: &Motion| board.turn(&[it.piece], direction).motions[0].to != it.to;
        let traps = [
            matches!(turn.status, Status::Lost(_)).then_some(Self::Loss),
            turn.motions.iter().any(wraps).then_some(Self::Wrap),
            (!turn.pieces().iter().map(|piece| piece.at).all_unique()).then_some(Self::Stack),
            turn.motions.iter().any(is_stopped).then_some(Self::Touch),
            is_seen_before.then_some(Self::SeenBefore),
        ];
        traps.into_iter().flatten().collect()
    }
}

impl Question {
    /// What the move in `direction` does to `pieces`, unless no known mistake gets it wrong. The right answer's
    /// place goes round with the `rank` of the question.
    pub(super) fn of_move(
        teacher: Teacher,
        board: &AnyBoard,
        pieces: &[Piece],
        direction: Direction,
        rank: usize,
    ) -> Option<Self> {
        let locale = teacher.locale;
        let right = board.turn(pieces, direction);
        let mut results = vec![(right.clone(), teacher.what_happens(&right))];
        for mistake in teacher.puzzle.mistakes() {
            let name = mistake.name(locale);
            let why = say!(
                locale,
                "A program gets that if {name}. {advice}",
                name,
                advice = mistake.advice(locale)
            );
            let turns =
                mistake.forms.iter().filter_map(|&flaw| wrong_turn(board, flaw, pieces, direction));
            results.extend(turns.map(|turn| (turn, why.clone())));
        }
        // Where the game ends, what is left on the board does not matter.
        let look = |turn: &lockstep_puzzle::Turn| match turn.status {
            Status::Playing => {
                (teacher.standing(turn.status), turn.pieces().into_iter().sorted().collect())
            }
            status => (teacher.standing(status), Vec::new()),
        };
        let different =
            results.into_iter().unique_by(|(turn, _)| look(turn)).take(1 + MAX_WRONG_CHOICES);
        let choice = |(index, (turn, why)): (usize, (lockstep_puzzle::Turn, String))| Choice {
            label: teacher.standing(turn.status),
            pieces: (turn.status == Status::Playing).then(|| Turn::at_rest(board, &turn.pieces())),
            is_right: index == 0,
            why,
        };
        let mut choices = different.enumerate().map(choice).collect_vec();
        let place = (rank + 1) % choices.len();
        choices.rotate_right(place);
        (choices.len() > 1).then_some(Self(choices))
    }

    /// Whether a move that leads to a visited state is queued. The `reason` says why it is not.
    pub(super) fn of_outcome(teacher: Teacher, reason: &str) -> Self {
        let locale = teacher.locale;
        let choice = |label, is_right| Choice { label, pieces: None, is_right, why: reason.into() };
        Self(vec![
            choice(say!(locale, "A new state, which joins the queue"), false),
            choice(say!(locale, "A state that is visited already"), true),
        ])
    }

    /// Which of the `waiting` states is taken next.
    pub(super) fn of_queue(teacher: Teacher, waiting: Range<usize>) -> Self {
        let locale = teacher.locale;
        let number = waiting.start + 1;
        let why = say!(
            locale,
            "State {number} has waited the longest, so it is at the front of the queue. To take a newer one would skip ahead, and could find a long solution first.",
            number
        );
        let choice = |state: usize| Choice {
            label: say!(locale, "State {number}", number = state + 1),
            pieces: None,
            is_right: state == waiting.start,
            why: why.clone(),
        };
        Self(waiting.clone().map(choice).collect())
    }
}

/// The move as a program with `flaw` makes it, if that is a flaw in the rules.
fn wrong_turn(
    board: &AnyBoard,
    flaw: AnyFlaw,
    pieces: &[Piece],
    direction: Direction,
) -> Option<lockstep_puzzle::Turn> {
    let mut choices = [0; 4];
    let rule = match flaw {
        Flaw::Rule(rule) => rule,
        Flaw::Part { rule, part, choice } => {
            choices[part] = choice;
            rule
        }
        _ => return None,
    };
    Some(board.wrong_turn(rule, choices, pieces, direction))
}
