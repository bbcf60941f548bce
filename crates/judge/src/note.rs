//! What the judge says beside a verdict, as values that any language can word.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_grid::Direction;

use crate::Verdict;

/// Something worth knowing that is not the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The source opens this file for its input.
    ReadsFile(String),
    /// The source writes its output to this file.
    WritesFile(String),
    /// Java's `main` is in this class.
    NamesClass(String),
    /// The source compiles only with this flag for another standard of its language.
    NeedsStandard(&'static str),
    /// It read none of its input, so no board is to blame.
    Unread,
    /// It failed on an input, and then passed on the same one.
    DoesNotRepeat,
    /// Its tokens are right on this test, but not laid out as the problem's.
    Layout(String),
    /// It prints more than the answers, which may be `right` otherwise.
    ExtraOutput { is_right: bool },
    /// Its outputs suit the `problem` of this number better, and may all be `right` for it.
    Sibling { problem: u32, is_right: bool },
    /// It was over a limit, with this `verdict`, on `tests` that are heavier than the jury's.
    Excused { verdict: Verdict, tests: Vec<String> },
    /// This many such tests were stopped long before the limit, to save time.
    CutShort(usize),
    /// It was right on this many tests before it went over a limit.
    RightSoFar(usize),
    /// It is so slow that it `ran` only so many `of` the suite's tests.
    OutOfTime { ran: usize, of: usize },
    /// It is right if a count of cases is put before the board.
    ExpectsCount,
    /// It is right for the problem of this number, of which this one is a variant.
    SolvesBase(u32),
    /// It writes moves with other letters than the puzzle's.
    Letters,
    /// A fix was looked for, and none was found.
    NoFix,
    /// It called every board unsolved.
    NeverSolves,
    /// It was right on all of this many small `boards` that lack a `feature`.
    RightWithout { feature: Feature, boards: usize },
}

/// Something that can happen on a board, on the way to its shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// One piece stops another, in this direction or in any.
    Touch(Option<Direction>),
    /// A piece crosses an edge, in this direction or in any.
    Wrap(Option<Direction>),
    /// A move loses, in this direction or in any.
    Loss(Option<Direction>),
    /// Every shortest solution has a move in this direction.
    Needs(Direction),
    /// It has more rows than columns, or fewer.
    Oblong,
    /// It has a solution within the limit.
    Solvable,
    /// It has none.
    Unsolvable,
    /// It is not solved in this many moves.
    Longer(usize),
    /// It is not the first of its input.
    Later,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Running the test of this `number`, `of` this many.
    Testing { number: usize, of: usize },
    /// Running fresh boards, after this many tests.
    Exploring(usize),
    /// Making the failing input smaller.
    Shrinking,
    /// Looking for the mistakes.
    Diagnosing,
    /// Trying the edit of this `number`, `of` this many.
    Fixing { number: usize, of: usize },
}
