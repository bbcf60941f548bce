use lockstep_grid::{Board, Direction, Piece};

use crate::Turn;

/// A version of [`Puzzle::turn`](crate::Puzzle::turn).
pub type Rule<C> = fn(&Board<C>, &[Piece<C>], Direction) -> Turn<C>;

/// A version of the rules in which each of four parts has a choice, where 0 is the right one.
pub type RuleInParts<C> = fn(&Board<C>, &[Piece<C>], Direction, [u8; 4]) -> Turn<C>;

/// A mistake that learners make, described well enough to predict their program's output.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mistake<C: 'static> {
    /// Its name for programs, which never changes. It is `name`, unless another was given.
    pub id: &'static str,
    /// What is wrong, in a few words.
    pub name: &'static str,
    /// How to put it right, in a sentence.
    pub advice: &'static str,
    /// The ways in which it is commonly written. A program has one of them.
    pub forms: &'static [Flaw<C>],
}

/// One way in which a textbook breadth-first search differs from a correct one. It is how a
/// [`Mistake`] shows in a program's behaviour.
///
/// A puzzle's author leaves the last two parameters at their defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw<C, Whole = Rule<C>, InParts = RuleInParts<C>> {
    /// It moves the pieces by another rule.
    Rule(Whole),
    /// It gets one part of the rules wrong. Flaws in different parts can come together, and each
    /// can be in one direction only.
    Part {
        /// The rules, which are the same for all of a puzzle's parts.
        rule: InParts,
        /// Which part, from 0 to 3.
        part: usize,
        /// The choice that it makes there.
        choice: u8,
    },
    /// It never tries one of the directions.
    SkipsDirection,
    /// Another of its flaws is in this direction only.
    Only(Direction),
    /// It finds some solutions of this length and not others, by their place in the queue.
    RaggedLimit(u32),
    /// It has this move limit, where the problem has another.
    Limit(Option<u32>),
    /// It has this move limit, where the problem has none.
    NeedlessLimit(u32),
    /// It skips a state if this piece has been on its cell before.
    SeenByPiece(C),
    /// It skips a state if the piece of this rank, in reading order, has been on its cell before.
    SeenByRank(usize),
    /// It skips a state if every piece has been on its cell before, each at any time.
    SeenByEvery,
    /// It skips a state if any piece has been on its cell before.
    SeenByAny,
    /// It keeps its visited states from one board to the next.
    KeepsSeen,
    /// It marks the start with rows and columns swapped, for the pieces in this mask of ranks.
    StartTransposed(u8),
    /// It numbers the cells as if a row were as long as a column.
    SeenByWrongWidth,
    /// It takes the newest state, and may give up at the first that is as deep as the limit.
    Stack {
        /// Whether it gives up there.
        gives_up: bool,
    },
    /// It recurses, and so searches depth first.
    Recursion {
        /// Whether it skips the states that it has seen on any branch.
        shares_seen: bool,
        /// Whether it goes on after a solution, to keep the shortest.
        keeps_best: bool,
    },
    /// Each move starts from where the one tried before it ended.
    SharesBoard {
        /// Whether that is in a recursion, and not among the moves from one state of a queue.
        is_recursive: bool,
    },
    /// It reads the columns before the rows, or otherwise fails where they differ.
    SwapsSides,
    /// It expects one of [`Cell::LOOKALIKES`](lockstep_grid::Cell::LOOKALIKES) for a cell.
    ExpectsLookalike,
    /// It adds this to every length.
    Miscounts(i8),
    /// It prints nothing, or its language's word for nothing, for a board that it does not solve.
    Silent,
    /// It prints some other word or number for such a board.
    WrongWord,
    /// It gives up as soon as any move loses.
    GivesUpOnLoss,
    /// It queues a state that has lost, and gives up on taking it out.
    GivesUpLater,
    /// After a move that loses, it tries no further move from that state.
    BreaksOnLoss,
    /// It prints the wrong letters for the right moves.
    MixesLetters,
    /// It prints the moves from last to first.
    ReversesMoves,
    /// Another of its flaws is only in this direction and its opposite.
    OnlyAxis(Direction),
    /// It has a move limit of any size that no other form gives.
    AnyLimit,
    /// It gives up once all the moves of one depth are tried, if one of them lost.
    GivesUpAfterLevel {
        /// Whether a win at that depth still counts.
        keeps_win: bool,
    },
    /// It reads a count of cases, where the problem has none.
    ExpectsCount,
}

impl<C> Mistake<C> {
    /// A mistake with its advice and its forms.
    pub const fn new(name: &'static str, advice: &'static str, forms: &'static [Flaw<C>]) -> Self {
        Self { id: name, name, advice, forms }
    }

    /// Gives it a name for programs.
    #[must_use]
    pub const fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }
}

/// Declares the wrong choices for each part of a [`RuleInParts`], as enums that have a `flaw` and
/// can be read back with `chosen`.
#[doc(hidden)]
#[macro_export]
macro_rules! rule_parts {
    ($rule:ident, $cell:ty; $($part:literal => $name:ident { $($(#[$doc:meta])* $choice:ident),+ $(,)? })+) => {$(
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum $name { $($(#[$doc])* $choice),+ }

        impl $name {
            pub(super) const fn flaw(self) -> $crate::Flaw<$cell> {
                $crate::Flaw::Part { rule: $rule, part: $part, choice: self as u8 + 1 }
            }

            fn chosen(choices: [u8; 4]) -> Option<Self> {
                [$(Self::$choice),+].get(usize::from(choices[$part].checked_sub(1)?)).copied()
            }
        }
    )+};
}
