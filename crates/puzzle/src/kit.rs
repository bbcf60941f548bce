use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{AnyCell, Board, Piece};

/// Finds the hardest start that the pieces of a board can have on its layout, if any has a solution.
pub type Survey<C> = fn(&Board<C>, Limits) -> Result<Option<Start<C>>, SurveyError>;

/// Takes the [`Census`] of a board.
pub type TakeCensus<C> = fn(&Board<C>, Limits) -> Result<Census<C>, SurveyError>;

/// Why a [`Survey`] or a [`TakeCensus`] has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurveyError {
    /// The board has too many cells or pieces for this method.
    TooLarge,
    /// The work ended early.
    Halted(Halt),
}

impl From<Halt> for SurveyError {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

type MovesLeft<C> = dyn Fn(&[Piece<C>]) -> Option<u32>;

/// The unsolved positions that the start of a board leads to, with itself.
pub struct Census<C = AnyCell> {
    /// How many there are.
    pub states: usize,
    /// How many of them have no solution.
    pub dead_ends: usize,
    moves_left: Box<MovesLeft<C>>,
}

impl<C> Census<C> {
    /// See [`Census::moves_left`].
    pub fn new(
        states: usize,
        dead_ends: usize,
        moves_left: impl Fn(&[Piece<C>]) -> Option<u32> + 'static,
    ) -> Self {
        Self { states, dead_ends, moves_left: Box::new(moves_left) }
    }

    /// The fewest moves that solve one of them, or `None` for a dead end.
    pub fn moves_left(&self, pieces: &[Piece<C>]) -> Option<u32> {
        (self.moves_left)(pieces)
    }
}

/// What a puzzle offers a designer. Every tool also works with [`Kit::EMPTY`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Kit<C> {
    /// The levels that `play` opens when it is given no file.
    pub pack: &'static str,
    /// The rules for a player, in a few sentences.
    pub rules: &'static str,
    /// Whether the edges of a board are joined, so that shifting it changes nothing.
    pub wraps: bool,
    /// A faster way to the hardest start than the literal rules.
    pub survey: Survey<C>,
    /// Likewise, to the moves that each position needs.
    pub census: TakeCensus<C>,
}

/// Places for the pieces, and the length of the shortest solution from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start<C = AnyCell> {
    /// The length.
    pub length: usize,
    /// The pieces.
    pub pieces: Vec<Piece<C>>,
}

impl<C> Kit<C> {
    /// No pack, no words and no shortcut.
    pub const EMPTY: Self = Self::new("", "", |_, _| Err(SurveyError::TooLarge));

    /// A kit for boards whose edges are not joined.
    pub const fn new(pack: &'static str, rules: &'static str, survey: Survey<C>) -> Self {
        Self { pack, rules, wraps: false, survey, census: |_, _| Err(SurveyError::TooLarge) }
    }

    /// Adds a faster way to count positions than the literal rules.
    #[must_use]
    pub const fn with_census(self, census: TakeCensus<C>) -> Self {
        Self { census, ..self }
    }

    /// Says that the edges are joined.
    #[must_use]
    pub const fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }
}
