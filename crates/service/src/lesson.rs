//! A breadth-first search on a small board, one move at a time, by the literal rules.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_package::solution;
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Game, Status};
use lockstep_words::{Locale, say};
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Error, Replay, Result, Turn, replay::parse};

/// The steps of a search, and then its code.
#[derive(Debug, Serialize, TS)]
pub struct Lesson {
    /// Each state in the order of its discovery. Sentences number them from 1.
    pub states: Vec<LessonState>,
    /// What the search does.
    pub steps: Vec<LessonStep>,
    /// The search in Python, for the puzzle's first problem.
    pub python: String,
    /// The textbook example, in Rust.
    pub textbook: &'static str,
}

/// Where the pieces are.
#[derive(Debug, Serialize, TS)]
pub struct LessonState {
    /// The board with the pieces there.
    pub board: String,
    /// Their rows and columns, from 1.
    pub places: String,
    /// The letters of the moves that lead there.
    pub moves: String,
}

/// One thing that the search does. The first `visited` states have been visited, and those of them from
/// `front` on are in the queue.
#[derive(Debug, Serialize, TS)]
pub struct LessonStep {
    /// The state that it is about.
    pub state: usize,
    /// The move that it tries from there.
    pub turn: Option<Turn>,
    /// What comes of it.
    pub outcome: LessonOutcome,
    /// Why.
    pub text: String,
    /// See above.
    pub front: usize,
    /// See above.
    pub visited: usize,
}

/// What comes of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LessonOutcome {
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

type Pieces = Vec<Piece>;

/// The lesson of `puzzle`.
pub fn lesson(puzzle: AnyPuzzle, context: &Context) -> Result<Lesson> {
    let course = puzzle.course().ok_or(Error::NoCourse)?;
    let board = parse(puzzle, course.lesson)?;
    let locale = context.locale();
    let mut states = vec![(board.pieces().into_iter().sorted().collect_vec(), Vec::new())];
    let text = say!(
        locale,
        "A state is where the pieces are, since nothing else changes. The start is state 1. Put it in the queue, and mark it as visited."
    );
    let mut steps = vec![LessonStep {
        state: 0,
        turn: None,
        outcome: LessonOutcome::Adds(0),
        text,
        front: 0,
        visited: 1,
    }];
    let mut state = 0;
    'search: while state < states.len() {
        let front = state + 1;
        let path = states[state].1.clone();
        let text = say!(
            locale,
            "Take state {number} from the front of the queue. It is {moves} from the start, and no state in the queue is nearer. Try each move from it.",
            number = state + 1,
            moves = puzzle.count(locale, path.len())
        );
        steps.push(LessonStep {
            state,
            turn: None,
            outcome: LessonOutcome::Takes,
            text,
            front,
            visited: states.len(),
        });
        for direction in puzzle.order().directions() {
            let moves = [&path[..], &[direction]].concat();
            let game = Game::replay(&board, &moves);
            let outcome = try_move(&game, &moves, &mut states);
            let turn = Replay::of(&game).turns.pop();
            let text = words(locale, &game, &moves, outcome, state);
            steps.push(LessonStep { state, turn, outcome, text, front, visited: states.len() });
            if outcome == LessonOutcome::Wins {
                break 'search;
            }
        }
        state += 1;
    }
    Ok(Lesson {
        states: states
            .iter()
            .map(|(pieces, moves)| LessonState::of(&board, pieces, moves))
            .collect(),
        steps,
        python: solution(&puzzle.default_problem()).unwrap_or_default(),
        textbook: course.textbook,
    })
}

fn try_move(
    game: &Game,
    moves: &[Direction],
    states: &mut Vec<(Pieces, Vec<Direction>)>,
) -> LessonOutcome {
    let pieces = game.pieces().into_iter().sorted().collect_vec();
    match (game.status(), states.iter().position(|(known, _)| *known == pieces)) {
        (Status::Won, _) => LessonOutcome::Wins,
        (Status::Lost(_), _) => LessonOutcome::Loses,
        (Status::Playing, Some(known)) => LessonOutcome::Repeats(known),
        (Status::Playing, None) => {
            states.push((pieces, moves.into()));
            LessonOutcome::Adds(states.len() - 1)
        }
    }
}

fn words(
    locale: Locale,
    game: &Game,
    moves: &[Direction],
    outcome: LessonOutcome,
    from: usize,
) -> String {
    let puzzle = game.puzzle();
    let letter = puzzle.alphabet().spell(&moves[moves.len() - 1..]);
    match (outcome, game.status()) {
        (LessonOutcome::Adds(state), _) => say!(
            locale,
            "{letter} leads to a new state, {number}. Mark it as visited now, so that it is queued only once, and put it at the back of the queue.",
            letter,
            number = state + 1
        ),
        (LessonOutcome::Repeats(state), _) if state == from => {
            say!(
                locale,
                "{letter} is refused: it changes nothing, and this state is visited.",
                letter
            )
        }
        (LessonOutcome::Repeats(state), _) => say!(
            locale,
            "{letter} is refused: it leads to state {number}, which is visited, and was reached in no more moves.",
            letter,
            number = state + 1
        ),
        (_, Status::Lost(why)) => say!(
            locale,
            "{letter} is refused: it {why}. Only this move is lost, so the search goes on.",
            letter,
            why = locale.phrase(why)
        ),
        _ => say!(
            locale,
            "{letter} solves the board. States leave the queue nearest first, so nothing is shorter than {path}: {moves}.",
            letter,
            path = puzzle.alphabet().spell(moves),
            moves = puzzle.count(locale, moves.len())
        ),
    }
}

impl LessonState {
    fn of(board: &AnyBoard, pieces: &[Piece], moves: &[Direction]) -> Self {
        let puzzle = board.puzzle();
        let place = |Piece { cell, at }: &Piece| {
            format!("{}({},{})", puzzle.kind(*cell).symbol, at.row + 1, at.column + 1)
        };
        Self {
            board: board.with_pieces(pieces).text(&puzzle.legend()),
            places: pieces.iter().map(place).join(" "),
            moves: puzzle.alphabet().spell(moves),
        }
    }
}
