//! The right answers to one input.

use lockstep_bfs::{Halt, Limits};
use lockstep_grid::Direction;
use lockstep_puzzle::{Problem, Puzzle, why_halted};
use lockstep_words::{Locale, say};

use crate::{Board, Reason, claim::Claim};

/// The boards of one input, each with its shortest solution within a problem's limit.
pub struct AnswerKey<P: Puzzle> {
    pub(crate) problem: Problem,
    pub(crate) boards: Vec<Board<P>>,
    pub(crate) solutions: Vec<Option<Vec<Direction>>>,
}

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Whether it is not even in the problem's format.
    pub is_malformed: bool,
    /// The index of the board whose answer is at fault.
    pub board: usize,
    /// Why, in English. It can quote the output, so escape it before it reaches a terminal.
    pub reason: String,
    /// Why, as a value.
    pub cause: Reason,
}

/// The search ended early on the board with this number, from 1, so there is no key.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.words(Locale::English))]
pub struct Unsolved(usize, Halt);

impl Unsolved {
    /// What went wrong.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self(number, Halt::OutOfMemory) => {
                say!(locale, "there is not enough memory to solve board {number}", number)
            }
            Self(number, halt) => {
                say!(locale, "board {number}: {reason}", number, reason = why_halted(locale, halt))
            }
        }
    }
}

impl<P: Puzzle> AnswerKey<P> {
    /// Solves `boards`.
    ///
    /// # Errors
    /// If one needs more than the default memory, as no official board does.
    pub fn new(problem: Problem, boards: Vec<Board<P>>) -> Result<Self, Unsolved> {
        let (mut solver, limits) =
            (P::Solver::default(), Limits::default().max_moves(problem.max_moves));
        let solve = |(number, board)| {
            let report = P::solve(&mut solver, board, P::ALPHABET.order(), limits);
            report.into_solution().map_err(|halt| Unsolved(number, halt))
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
        self.problem.input::<P>().write(&self.boards)
    }

    /// One right output.
    pub fn output(&self) -> String {
        let mut text = String::new();
        for (case, solution) in (1..).zip(&self.solutions) {
            self.problem.write_case(&mut text, case, P::ALPHABET, solution.as_deref());
        }
        text
    }

    /// `output` with only its answers.
    pub(crate) fn without_labels(&self, output: &str) -> String {
        let labels = (1..=self.boards.len()).filter_map(|case| self.problem.label(case));
        labels.fold(output.into(), |text, label| text.replacen(&(label + " "), "", 1))
    }

    /// Whether an output with the right tokens also has the problem's lines and spaces. Baekjoon
    /// overlooks only spaces at the end of a line, and blank lines at the end.
    pub(crate) fn is_laid_out(&self, output: &str) -> bool {
        let shape = |text: &str| {
            text.trim_end()
                .lines()
                .map(|line| line.trim_end().split(char::is_whitespace).count())
                .collect::<Vec<_>>()
        };
        shape(output) == shape(&self.output())
    }

    /// Checks an output token by token, as testlib does. Every shortest solution is accepted.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check(&self, output: &str) -> Result<(), Fault> {
        let fault = |is_malformed, board: usize, cause| {
            let is_one_of_many = self.boards.len() > 1;
            let cause =
                if is_one_of_many { Reason::OnBoard(board + 1, Box::new(cause)) } else { cause };
            Fault { is_malformed, board, reason: cause.words::<P>(Locale::English), cause }
        };
        let mut tokens = output.split_ascii_whitespace();
        for (index, board) in self.boards.iter().enumerate() {
            if let Some(label) = self.problem.label(index + 1)
                && !label.split(' ').all(|word| tokens.next() == Some(word))
            {
                return Err(fault(true, index, Reason::NoLabel(label)));
            }
            let claim =
                Claim::read(self.problem, &mut tokens).map_err(|why| fault(true, index, why))?;
            let verified = claim.verify::<P>(self.problem, board, self.solution(index));
            verified.map_err(|why| fault(false, index, why))?;
        }
        let last = self.boards.len().saturating_sub(1);
        tokens.next().map_or(Ok(()), |extra| Err(fault(true, last, Reason::Surplus(extra.into()))))
    }
}
