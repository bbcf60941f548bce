//! What an output says about one board, held against the key and the literal rules.

use lockstep_grid::Direction;
use lockstep_puzzle::{Answer, AnyBoard, AnyProblem, Game, Status};

use crate::Reason;

/// What an output says about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It has no solution within the limit.
    Unsolved,
    /// It has one.
    Solved {
        /// The length that was printed, unless the problem asks only whether there is a solution.
        length: Option<i64>,
        /// The moves that were printed, if the problem asks for them.
        letters: Option<String>,
    },
}

impl Claim {
    /// Reads the next answer to `problem` from the `words` of an output.
    ///
    /// # Errors
    /// If they are not in the problem's format.
    pub fn read<'a>(
        problem: &AnyProblem,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Result<Self, Reason> {
        let first = words.next().ok_or(Reason::NoAnswer)?;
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
            Answer::One if length == 1 => Self::Solved { length: None, letters: None },
            Answer::Moves(_) if length > 0 => {
                let letters = words.next().ok_or(Reason::NoMoves)?;
                Self::Solved { length: Some(length), letters: Some(letters.to_owned()) }
            }
            _ => Self::Solved { length: Some(length), letters: None },
        })
    }

    /// The length that it gives, if it gives one.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Solved { length, .. } => usize::try_from((*length)?).ok(),
            Self::Unsolved => None,
        }
    }

    /// Whether it says what a program would that had found a solution of `length`, or none.
    pub fn agrees_with(&self, problem: &AnyProblem, length: Option<usize>) -> bool {
        match (self, length) {
            (Self::Unsolved, None) | (Self::Solved { length: None, .. }, Some(_)) => true,
            (Self::Solved { length: Some(said), .. }, Some(length)) => {
                problem.solved != Answer::One && usize::try_from(*said) == Ok(length)
            }
            _ => false,
        }
    }

    /// Checks it for `board`, which has this shortest `solution` within the problem's limit.
    ///
    /// # Errors
    /// With what is wrong.
    pub fn verify(
        &self,
        problem: &AnyProblem,
        board: &AnyBoard,
        solution: Option<&[Direction]>,
    ) -> Result<(), Reason> {
        if let Self::Solved { length: Some(length), letters: Some(letters) } = self {
            verify_moves(board, *length, letters)?;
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

fn verify_moves(board: &AnyBoard, length: i64, letters: &str) -> Result<(), Reason> {
    let moves = board.puzzle().alphabet().read(letters).map_err(Reason::NoSuchMove)?;
    if usize::try_from(length) != Ok(moves.len()) {
        return Err(Reason::Miscounted { length, moves: moves.len() });
    }
    let game = Game::replay(board, &moves);
    let played = game.turns().len();
    match game.status() {
        Status::Lost(how) => Err(Reason::Loses { at: played, how }),
        Status::Playing => Err(Reason::StopsShort(played)),
        Status::Won if played < moves.len() => Err(Reason::GoesOn(played)),
        Status::Won => Ok(()),
    }
}
