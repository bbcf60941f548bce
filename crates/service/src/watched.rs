//! A program's own search up to its first wrong step, for a program and for a page.

use lockstep_judge::{Counterexample, Picture, Scene, WrongStep};
use lockstep_puzzle::{AnyBoard, AnyProblem};
use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

use crate::Turn;

/// The first wrong step, in keys and words that are the same in every language.
#[derive(Debug, Serialize, TS)]
pub(crate) struct StepSummary {
    kind: &'static str,
    /// The rows of the board, with the pieces where they stood before the step.
    from: Vec<String>,
    /// The letter of the move.
    #[serde(rename = "move")]
    letter: Option<char>,
    line: Option<usize>,
    text: String,
}

/// One moment of a program's search.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SearchScene {
    /// What happens.
    pub text: String,
    /// The line of the source that does it.
    pub line: Option<usize>,
    /// Whether that is against the rules.
    pub is_wrong: bool,
    /// The boards to show side by side.
    pub pictures: Vec<ScenePicture>,
}

/// One board of a [`SearchScene`].
#[derive(Debug, Serialize, TS)]
pub struct ScenePicture {
    /// A few words above it.
    pub caption: String,
    /// The board, for its layout.
    pub board: String,
    /// Its pieces, and any move that they make.
    pub turn: Turn,
}

impl StepSummary {
    pub(crate) fn of(found: &Counterexample, problem: &AnyProblem) -> Option<Self> {
        let step = found.step.as_ref()?;
        let board = &found.key.boards()[found.board];
        let text = board.with_pieces(&step.from).text(&problem.input.legend);
        Some(Self {
            kind: step.fault.id(),
            from: text.lines().skip(1).map(String::from).collect(),
            letter: step.direction.map(|direction| board.puzzle().alphabet().letter(direction)),
            line: step.line,
            text: step.scene(board, Locale::English).text,
        })
    }
}

impl SearchScene {
    /// The moments of the search on the board of `found`. The last is the wrong `step`.
    pub(crate) fn all(found: &Counterexample, step: &WrongStep, locale: Locale) -> Vec<Self> {
        let board = &found.key.boards()[found.board];
        let before = step.moments.iter().map(|moment| moment.scene(board, locale));
        before.chain([step.scene(board, locale)]).map(|scene| Self::of(board, scene)).collect()
    }

    fn of(board: &AnyBoard, Scene { text, line, is_wrong, pictures }: Scene) -> Self {
        let picture = |Picture { caption, pieces, turn }| ScenePicture {
            caption,
            board: board.to_string(),
            turn: match turn {
                Some((direction, turn)) => Turn::of(board, direction, &turn),
                None => Turn::at_rest(board, &pieces),
            },
        };
        Self { text, line, is_wrong, pictures: pictures.into_iter().map(picture).collect() }
    }
}
