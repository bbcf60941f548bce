//! The right answers to one input.

use lockstep_bfs::{Limits, Outcome};
use lockstep_grid::Direction;
use lockstep_puzzle::{Problem, Puzzle};

use crate::{Board, Fault, check, official_input};

/// The boards of one input, each with its shortest solution within a problem's limit.
pub struct Key<P: Puzzle> {
    pub(crate) problem: Problem,
    pub(crate) boards: Vec<Board<P>>,
    pub(crate) solutions: Vec<Option<Vec<Direction>>>,
}

/// The search ran out of memory on the board with this number, from 1, so there is no key.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there is not enough memory to solve board {0}")]
pub struct Unsolved(usize);

impl<P: Puzzle> Key<P> {
    /// Solves `boards`.
    ///
    /// # Errors
    /// If one needs more than the default memory, as no official board does.
    pub fn new(problem: Problem, boards: Vec<Board<P>>) -> Result<Self, Unsolved> {
        let (mut solver, limits) =
            (P::Solver::default(), Limits::default().max_moves(problem.max_moves));
        let solve =
            |(number, board)| match P::solve(&mut solver, board, P::ALPHABET.order(), limits)
                .outcome
            {
                Outcome::Solved(moves) => Ok(Some(moves)),
                Outcome::Impossible | Outcome::OverLimit => Ok(None),
                Outcome::OutOfMemory | Outcome::Stopped => Err(Unsolved(number)),
            };
        let solutions = (1..).zip(&boards).map(solve).collect::<Result<_, _>>()?;
        Ok(Self { problem, boards, solutions })
    }

    /// The boards.
    pub fn boards(&self) -> &[Board<P>] {
        &self.boards
    }

    /// The first shortest solution of the board at `index`, if it has one within the limit.
    pub fn solution(&self, index: usize) -> Option<&[Direction]> {
        self.solutions[index].as_deref()
    }

    /// The boards as an official input file.
    pub fn input(&self) -> String {
        official_input::<P>(&self.boards)
    }

    /// One right output.
    pub fn output(&self) -> String {
        let mut text = String::new();
        for solution in &self.solutions {
            self.problem.write(&mut text, P::ALPHABET, solution.as_deref());
        }
        text
    }

    /// Checks an output token by token, as testlib does. Every shortest solution is accepted.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check(&self, output: &str) -> Result<(), Fault> {
        check::check(self, output)
    }
}
