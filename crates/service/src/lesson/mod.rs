//! A breadth-first search on a small board, one move at a time, for somebody who has never seen one.

mod question;
mod search;
mod solution;
mod wording;

use lockstep_puzzle::AnyPuzzle;
pub use question::{Choice, Question};
use serde::Serialize;
pub use solution::{Solution, comments};
use ts_rs::TS;

use crate::{Context, Error, Result, Turn, replay::parse};

/// The steps of a search, and then its code.
#[derive(Debug, Serialize, TS)]
pub struct Lesson {
    /// The board, at its start.
    pub board: String,
    /// Each state in the order of its discovery. Sentences number them from 1.
    pub states: Vec<LessonState>,
    /// What is explained, asked and done.
    pub steps: Vec<LessonStep>,
    /// The search in some languages, for the puzzle's first problem.
    pub solutions: Vec<Solution>,
}

/// Where the pieces are.
#[derive(Debug, Serialize, TS)]
pub struct LessonState {
    /// The pieces, at rest.
    pub pieces: Turn,
    /// The index of the state that it was reached from, unless it is the start.
    pub parent: Option<usize>,
    /// The arrow of the move from there.
    pub arrow: Option<char>,
}

/// One page of the lesson. The first `visited` states have been visited, and those of them from `front` on
/// are in the queue.
#[derive(Debug, Serialize, TS)]
pub struct LessonStep {
    /// What it is about, in a few words.
    pub title: String,
    /// The state that is shown.
    pub state: usize,
    /// The move that is tried from there.
    pub turn: Option<Turn>,
    /// What comes of it.
    pub outcome: LessonOutcome,
    /// Why.
    pub text: String,
    /// What the student is to predict. The next step shows it.
    pub question: Option<Question>,
    /// See above.
    pub front: usize,
    /// See above.
    pub visited: usize,
}

/// What comes of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LessonOutcome {
    /// Something is explained or asked, and the search stands still.
    Waits,
    /// The state at the front of the queue is taken out.
    Takes,
    /// The state of this index joins the queue.
    Adds(usize),
    /// The move is refused, since it leads to the state of this index again.
    Repeats(usize),
    /// The move is refused, since it breaks a rule.
    Loses,
    /// The move solves the board.
    Wins,
}

/// The lesson of `puzzle`.
pub fn lesson(puzzle: AnyPuzzle, context: &Context) -> Result<Lesson> {
    let course = puzzle.course().ok_or(Error::NoCourse)?;
    let board = parse(puzzle, course.lesson)?;
    let (states, steps) = search::narrate(&board, context.locale());
    let solution = |&(language, source)| Solution::new(language, source, context.locale());
    let solutions = course.solutions.iter().map(solution).collect();
    Ok(Lesson { board: board.to_string(), states, steps, solutions })
}
