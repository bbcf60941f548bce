/// Why a run failed, as a value that any language can word.
///
/// Its strings can quote the contestant, so escape them before they reach a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Reason {
    /// The output ends before an answer.
    NoAnswer,
    /// The output ends after a length.
    NoMoves,
    /// `found` is neither a number nor `unsolved`.
    NotANumber { found: String, unsolved: &'static str },
    /// This follows the last answer.
    Surplus(String),
    /// This letter is no move.
    NoSuchMove(char),
    /// It printed `length`, and then this many `moves`.
    Miscounted { length: i64, moves: usize },
    /// The move numbered `at` breaks a rule, `how`.
    Loses { at: usize, how: &'static str },
    /// This many moves leave the board unsolved.
    StopsShort(usize),
    /// The moves go on after this one solves the board.
    GoesOn(usize),
    /// It `printed` something other than the `shortest` length.
    NotShortest { printed: String, shortest: usize },
    /// It `printed` a length, but there is no solution within the `limit`.
    Unsolvable { printed: String, limit: Option<u32> },
    /// It was still running at the time limit.
    StillRunning,
    /// It was sleeping or waiting long after the time limit.
    Waiting,
    /// It took more memory than it may.
    TooMuchMemory,
    /// It failed in this way without having read any input.
    Unread(Box<Self>),
    /// It printed far more than any answer needs.
    Floods,
    /// It ended with this exit status or signal.
    Crashed(String),
    /// The board with this number, from 1, has this fault.
    OnBoard(usize, Box<Self>),
    /// An answer does not start with this label.
    NoLabel(String),
}
