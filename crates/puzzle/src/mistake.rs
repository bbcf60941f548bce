use lockstep_grid::{Board, Direction, Piece};

use crate::Turn;

/// A version of [`Puzzle::turn`](crate::Puzzle::turn).
pub type Rule<C> = fn(&Board<C>, &[Piece<C>], Direction) -> Turn<C>;

/// A mistake that learners make, described well enough to predict their program's output.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mistake<C: 'static> {
    /// What is wrong, in a few words.
    pub name: &'static str,
    /// How to put it right, in a sentence.
    pub advice: &'static str,
    /// The ways in which it is commonly written. A program has one of them.
    pub forms: &'static [Flaw<C>],
}

/// One way in which a textbook breadth-first search differs from a correct one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Flaw<C> {
    /// It moves the pieces by another rule.
    Rule(Rule<C>),
    /// It has this move limit, where the problem has another.
    Limit(Option<u32>),
    /// It has this move limit, where the problem has none.
    NeedlessLimit(u32),
    /// It skips a state if this piece has been on its cell before.
    SeenByPiece(C),
    /// It skips a state if every piece has been on its cell before, each at any time.
    SeenByEvery,
    /// It skips a state if any piece has been on its cell before.
    SeenByAny,
    /// It keeps its visited states from one board to the next.
    KeepsSeen,
    /// It gives up as soon as any move loses.
    GivesUpOnLoss,
    /// It prints the wrong letters for the right moves.
    MixesLetters,
    /// It prints the moves from last to first.
    ReversesMoves,
}

impl<C> Mistake<C> {
    /// A mistake with its advice and its forms.
    pub const fn new(name: &'static str, advice: &'static str, forms: &'static [Flaw<C>]) -> Self {
        Self { name, advice, forms }
    }
}
