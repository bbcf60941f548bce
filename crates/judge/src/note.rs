//! What the judge says beside a verdict, as values that any language can word.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use std::time::Duration;

use lockstep_diagnose::Observation;
use lockstep_runner::Habit;
use lockstep_trial::Verdict;

/// Something worth knowing that is not the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The source has something that must go before it is submitted.
    Habit(Habit),
    /// It is C++, but was compiled as C.
    CppAsC,
    /// The compiler was stopped at its limit.
    CompilerStopped,
    /// Its outputs show this.
    Observed(Observation),
    /// It read none of its input, so no board is to blame.
    Unread,
    /// It failed on an input, and then passed on the same one.
    DoesNotRepeat,
    /// Its tokens are right on this test, but not laid out as the problem's.
    Layout(String),
    /// It was over a limit, with this `verdict`, on `tests` that are heavier than the jury's.
    Excused { verdict: Verdict, tests: Vec<String> },
    /// It was right on this many tests before it went over a limit.
    RightSoFar(usize),
    /// After the whole suite, it `ran` only so many `of` the fresh tests in the time for them.
    FreshRanOut { ran: usize, of: usize },
    /// Its running time ran out before the failure was as small as it can be made.
    ShrinkingRanOut,
    /// Likewise, before its search was watched on enough boards.
    WatchingRanOut,
    /// Likewise, before a mistake could be named.
    NamingRanOut,
    /// Likewise, before every edit was tried.
    FixingRanOut,
    /// It is right if a count of cases is put before the board.
    ExpectsCount,
    /// It is right for the problem of this number, of which this one is a variant.
    SolvesBase(u32),
    /// It writes moves with other letters than the puzzle's.
    Letters,
    /// Every edit was tried, and none is a fix.
    NoFix,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Running the suite. So many `of` its tests have `passed`, and the time `left` may be known.
    Testing { passed: usize, of: usize, left: Option<Duration> },
    /// Running fresh boards, after this many tests.
    Exploring(usize),
    /// Making the failing input smaller.
    Shrinking,
    /// Looking for the mistakes.
    Diagnosing,
    /// Trying the edit of this `number`, `of` this many.
    Fixing { number: usize, of: usize },
}
