//! One test.

use lockstep_puzzle::AnyBoard;

/// One input file of a suite.
#[derive(Clone)]
pub struct Case {
    /// What it tests. The built-in names are safe as file names.
    pub name: String,
    /// Where it comes from.
    pub kind: CaseKind,
    /// Its boards, which must be official.
    pub boards: Vec<AnyBoard>,
}

/// Where a test comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseKind {
    /// The user gave it. It is never excused from the limits for being heavier than the jury's.
    Own,
    /// It is made to try one rule or one extreme.
    Designed,
    /// It was chosen for the wrong programs that it catches.
    Chosen,
    /// It is one of the suite's random tests.
    Random,
    /// It was drawn for one class, and is in no export.
    Private,
    /// It was drawn after the suite.
    Fresh,
}

impl Case {
    /// Its size. A suite sorted by this fails on a small input first.
    pub fn cells(&self) -> usize {
        self.boards.iter().map(|board| board.cells().len()).sum()
    }

    /// A test of each of `inputs`, named `prefix-1` and so on.
    pub(crate) fn numbered(
        prefix: &'static str,
        kind: CaseKind,
        inputs: impl IntoIterator<Item = Vec<AnyBoard>>,
    ) -> impl Iterator<Item = Self> {
        let case =
            move |(number, boards)| Self { name: format!("{prefix}-{number}"), kind, boards };
        (1u64..).zip(inputs).map(case)
    }
}

/// The boards of each of `cases`.
pub(crate) fn inputs(cases: &[Case]) -> Vec<Vec<AnyBoard>> {
    cases.iter().map(|case| case.boards.clone()).collect()
}
