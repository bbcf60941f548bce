use std::{ops::RangeInclusive, time::Duration};

/// One numbered problem of the online judge: its move limit and its output format. With the puzzle's
/// [`Official`] input, it makes an [`AnyProblem`](crate::AnyProblem).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Its number on Baekjoon.
    pub number: u32,
    /// A board that needs more moves than this counts as unsolved.
    pub max_moves: Option<u32>,
    /// What is printed for a solved board.
    pub solved: Answer,
    /// What is printed for any other board.
    pub unsolved: &'static str,
    /// The time limit, before a language's allowance.
    pub time_limit: Duration,
    /// The memory limit in bytes, before a language's allowance.
    pub memory_limit: u64,
}

/// What a problem wants to know about a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Only that it is solved, as `1`.
    One,
    /// The number of moves.
    Length,
    /// The number of moves, this separator, and the moves.
    Moves(char),
}

/// The input that a puzzle's problems promise.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Official<C: 'static> {
    /// The range of rows, and of columns.
    pub sides: RangeInclusive<usize>,
    /// The cell that lines the edge, if one does.
    pub border: Option<C>,
    /// The cells of which there is an exact number. Any others may appear freely.
    pub exactly: &'static [(C, usize)],
    /// Whether an input is a count and that many boards, rather than one board.
    pub is_counted: bool,
    /// The jury's heaviest input, if the format allows far heavier ones.
    pub heaviest: Option<Load>,
}

/// How much work an input is for a textbook search.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// Its boards.
    pub boards: usize,
    /// The states that the search stores for all of them.
    pub states: u64,
    /// The moves of its longest solution.
    pub moves: usize,
}

impl<C: Copy> Official<C> {
    /// One board to an input, with no border.
    pub const fn new(sides: RangeInclusive<usize>, exactly: &'static [(C, usize)]) -> Self {
        Self { sides, border: None, exactly, is_counted: false, heaviest: None }
    }

    /// Lines the edge with `cell`.
    #[must_use]
    pub const fn bordered(self, cell: C) -> Self {
        Self { border: Some(cell), ..self }
    }

    /// Starts each input with a count of its boards.
    #[must_use]
    pub const fn counted(self) -> Self {
        Self { is_counted: true, ..self }
    }

    /// Sets the [`Load`] past which no program has to keep its limits.
    #[must_use]
    pub const fn with_heaviest(self, boards: usize, states: u64, moves: usize) -> Self {
        Self { heaviest: Some(Load { boards, states, moves }), ..self }
    }
}

impl Problem {
    /// A problem with no move limit, 2 seconds and 512 MiB.
    pub const fn new(number: u32, solved: Answer, unsolved: &'static str) -> Self {
        let time_limit = Duration::from_secs(2);
        let memory_limit = 512 << 20;
        Self { number, max_moves: None, solved, unsolved, time_limit, memory_limit }
    }

    /// The same problem with another move limit.
    #[must_use]
    pub const fn with_limit(self, max_moves: Option<u32>) -> Self {
        Self { max_moves, ..self }
    }
}
