//! What an output says about one board, held against the key and the literal rules.

use std::str::SplitAsciiWhitespace;

use lockstep_grid::Direction;
use lockstep_puzzle::{Answer, Game, Problem, Puzzle, Status};

use crate::{Board, Reason};

/// What an output says about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Unsolved,
    /// With as much as the problem asks for.
    Solved {
        length: Option<i64>,
        state: Option<String>,
    },
}

impl Claim {
    pub(crate) fn read(
        problem: Problem,
        tokens: &mut SplitAsciiWhitespace,
    ) -> Result<Self, Reason> {
        let first = tokens.next().ok_or(Reason::NoAnswer)?;
        if first == problem.unsolved {
            return Ok(Self::Unsolved);
        }
        // As in testlib, `+1` and `01` are not numbers.
        let length = first.parse::<i64>().ok().filter(|number| number.to_string() == first);
        let length = length.ok_or_else(|| Reason::NotANumber {
            found: first.to_owned(),
            unsolved: problem.unsolved,
        })?;
        Ok(match problem.solved {
            Answer::One if length == 1 => Self::Solved { length: None, state: None },
            Answer::Moves(_) if length > 0 => {
                let state = tokens.next().ok_or(Reason::NoMoves)?;
                Self::Solved { length: Some(length), state: Some(state.to_owned()) }
            }
            _ => Self::Solved { length: Some(length), state: None },
        })
    }

    /// The length that it gives, if it gives one.
    pub(crate) fn length(&self) -> Option<usize> {
        match self {
            Self::Solved { length, .. } => usize::try_from((*length)?).ok(),
            Self::Unsolved => None,
        }
    }

    /// Whether it says what a program would that had found a solution of `length`, or none.
    pub(crate) fn agrees_with(&self, problem: Problem, length: Option<usize>) -> bool {
        match (self, length) {
            (Self::Unsolved, None) | (Self::Solved { length: None, .. }, Some(_)) => true,
            (Self::Solved { length: Some(said), .. }, Some(length)) => {
                problem.solved != Answer::One && usize::try_from(*said) == Ok(length)
            }
            _ => false,
        }
    }

    pub(crate) fn verify<P: Puzzle>(
        &self,
        problem: Problem,
        board: &Board<P>,
        solution: Option<&[Direction]>,
    ) -> Result<(), Reason> {
        if let Self::Solved { length: Some(length), state: Some(state) } = self {
            verify_moves::<P>(board, *length, state)?;
        }
        if self.agrees_with(problem, solution.map(<[_]>::len)) {
            return Ok(());
        }
        let printed = match self {
            Self::Unsolved => problem.unsolved.to_owned(),
            Self::Solved { length, .. } => length.unwrap_or(1).to_string(),
        };
        Err(match solution {
            Some(moves) => Reason::NotShortest { printed, shortest: moves.len() },
            None => Reason::Unsolvable { printed, limit: problem.max_moves },
        })
    }
}

fn verify_moves<P: Puzzle>(board: &Board<P>, length: i64, state: &str) -> Result<(), Reason> {
    let moves = P::ALPHABET.read(state).map_err(Reason::NoSuchMove)?;
    if usize::try_from(length) != Ok(moves.len()) {
        return Err(Reason::Miscounted { length, moves: moves.len() });
    }
    let game = Game::<P>::replay(board, &moves);
    let played = game.turns().len();
    match game.status() {
        Status::Lost(how) => Err(Reason::Loses { at: played, how }),
        Status::Playing => Err(Reason::StopsShort(played)),
        Status::Won if played < moves.len() => Err(Reason::GoesOn(played)),
        Status::Won => Ok(()),
    }
}
