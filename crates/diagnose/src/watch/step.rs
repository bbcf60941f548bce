//! The first wrong step of a program's search, as a value.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_grid::{Direction, Piece};

/// The first step at which a program's search leaves the rules, of those that account for its answer.
#[derive(Clone)]
pub struct WrongStep {
    /// What went wrong.
    pub fault: StepFault,
    /// Where the pieces stood before the step.
    pub from: Vec<Piece>,
    /// How many moves that is from the start.
    pub depth: usize,
    /// The move, if it is certain.
    pub direction: Option<Direction>,
    /// The line of the source, if it is certain.
    pub line: Option<usize>,
    /// The start of what the program did before the step.
    pub moments: Vec<Moment>,
}

/// What a program did at a [`WrongStep`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepFault {
    /// It `reached` a position that no move gives, in this `way`. Or a move ends the game, and it went on.
    WrongMove { reached: Vec<Piece>, way: Way, goes_on_after_the_end: bool },
    /// It did not make a move that a shortest solution needs.
    MissedMove(Miss),
    /// Likewise for the move that wins.
    MissedWin(Miss),
    /// It counted a win where no move wins.
    FalseWin,
    /// It `added` something other than one to its count of moves.
    Miscounted { added: i64 },
    /// It had reached the next position by a way that `took` more moves, and kept that count.
    Detour { took: usize },
    /// It found the win, and `printed` another length.
    WrongLength { printed: usize },
}

/// How a search came to leave a move out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It went on with other moves or positions.
    Skipped,
    /// It ended while it was at the position.
    EndedHere,
    /// It ended at this other position, before it came to take that one off the queue.
    EndedAt(Vec<Piece>),
}

/// How a position shows in a program's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    /// It was put on a queue.
    Queued,
    /// It was taken off a queue, on which something else had been put.
    Taken,
    /// The function of this name was called with it.
    Called(String),
}

/// One thing that a program's search did.
#[derive(Clone)]
pub enum Moment {
    /// This `line` takes `pieces` off the queue, which are at this `depth`.
    Takes { pieces: Vec<Piece>, depth: usize, line: usize },
    /// It goes `from` a position to the one `reached`, which `is_wrong` if no move gives it.
    Reaches {
        from: Vec<Piece>,
        reached: Vec<Piece>,
        direction: Option<Direction>,
        is_wrong: bool,
        way: Way,
        line: Option<usize>,
    },
}

impl StepFault {
    /// The stable id of its kind.
    pub fn id(&self) -> &'static str {
        match self {
            Self::WrongMove { .. } => "wrong-move",
            Self::MissedMove(_) => "missed-move",
            Self::MissedWin(_) => "missed-win",
            Self::FalseWin => "false-win",
            Self::Miscounted { .. } | Self::Detour { .. } | Self::WrongLength { .. } => {
                "wrong-count"
            }
        }
    }
}
