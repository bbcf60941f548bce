//! The right answers to one input.

use lockstep_bfs::{Halt, Limits};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnyProblem, Load, textbook_states, why_halted};
use lockstep_words::{Locale, say};

use crate::{Claim, Reason};

/// The boards of one input, each with its shortest solution within a problem's limit.
#[derive(Clone)]
pub struct AnswerKey {
    problem: AnyProblem,
    boards: Vec<AnyBoard>,
    solutions: Vec<Option<Vec<Direction>>>,
}

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Whether it is not even in the problem's format.
    pub is_malformed: bool,
    /// The index of the board whose answer is at fault.
    pub board: usize,
    /// Why.
    pub reason: Reason,
}

/// The search of a board ended early, so there is no key.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.words(Locale::English))]
pub struct Unsolved {
    /// The board's number, from 1.
    number: usize,
    halt: Halt,
}

impl Unsolved {
    /// What went wrong.
    pub fn words(self, locale: Locale) -> String {
        let Self { number, halt } = self;
        if halt == Halt::OutOfMemory {
            say!(locale, "there is not enough memory to solve board {number}", number)
        } else {
            say!(locale, "board {number}: {reason}", number, reason = why_halted(locale, halt))
        }
    }
}

impl AnswerKey {
    /// Solves `boards`.
    ///
    /// # Errors
    /// If one needs more than the default memory, as no official board does.
    pub fn new(problem: &AnyProblem, boards: Vec<AnyBoard>) -> Result<Self, Unsolved> {
        let puzzle = problem.puzzle();
        let mut solver = puzzle.solver();
        let limits = Limits::default().max_moves(problem.max_moves);
        let solve = |(number, board)| {
            let report = solver.solve(board, puzzle.order(), limits);
            report.into_solution().map_err(|halt| Unsolved { number, halt })
        };
        let solutions = (1..).zip(&boards).map(solve).collect::<Result<_, _>>()?;
        Ok(Self { problem: problem.clone(), boards, solutions })
    }

    /// The problem that it answers.
    pub fn problem(&self) -> &AnyProblem {
        &self.problem
    }

    /// The boards.
    pub fn boards(&self) -> &[AnyBoard] {
        &self.boards
    }

    /// The first shortest solution of the board at `index`, if it has one within the limit.
    pub fn solution(&self, index: usize) -> Option<&[Direction]> {
        self.solutions[index].as_deref()
    }

    /// Whether every board has one.
    pub fn is_all_solved(&self) -> bool {
        self.solutions.iter().all(Option::is_some)
    }

    /// The boards as an official input file.
    pub fn input(&self) -> String {
        self.problem.input.write(&self.boards)
    }

    /// One right output.
    pub fn output(&self) -> String {
        let mut text = String::new();
        for (case, solution) in (1..).zip(&self.solutions) {
            self.problem.write(&mut text, case, solution.as_deref());
        }
        text
    }

    /// Whether it has more boards or a longer solution than the jury's heaviest input, or would
    /// take a textbook search more than `1 / divisor` of its states.
    pub fn is_heavy(&self, divisor: u64) -> bool {
        self.problem.input.heaviest.is_some_and(|Load { boards, states, moves, .. }| {
            self.boards.len() > boards
                || self.solutions.iter().flatten().any(|solution| solution.len() > moves)
                || textbook_states(&self.boards, states / divisor.max(1)).is_none()
        })
    }

    /// Whether an output with the right tokens also has the problem's lines and spaces. Baekjoon
    /// overlooks only spaces at the end of a line, and blank lines at the end.
    pub fn is_laid_out(&self, output: &str) -> bool {
        let words_in = |line: &str| line.trim_end().split(char::is_whitespace).count();
        let expected = self.output();
        output.trim_end().lines().map(words_in).eq(expected.trim_end().lines().map(words_in))
    }

    /// Checks an output token by token, as testlib does. Every shortest solution is accepted.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check(&self, output: &str) -> Result<(), Fault> {
        let mut words = output.split_ascii_whitespace();
        for (index, board) in self.boards.iter().enumerate() {
            if let Some(label) = self.problem.label(index + 1)
                && !label.split(' ').all(|word| words.next() == Some(word))
            {
                return Err(self.malformed(index, Reason::NoLabel(label)));
            }
            let claim = Claim::read(&self.problem, &mut words)
                .map_err(|reason| self.malformed(index, reason))?;
            claim
                .verify(&self.problem, board, self.solution(index))
                .map_err(|reason| self.wrong(index, reason))?;
        }
        let last = self.boards.len().saturating_sub(1);
        words
            .next()
            .map_or(Ok(()), |extra| Err(self.malformed(last, Reason::Surplus(extra.into()))))
    }

    /// `output` with only its answers.
    pub(crate) fn without_labels(&self, output: &str) -> String {
        let labels = (1..=self.boards.len()).filter_map(|case| self.problem.label(case));
        labels.fold(output.into(), |text, label| text.replacen(&(label + " "), "", 1))
    }

    fn wrong(&self, board: usize, mut reason: Reason) -> Fault {
        if self.boards.len() > 1 {
            reason = Reason::OnBoard(board + 1, Box::new(reason));
        }
        Fault { is_malformed: false, board, reason }
    }

    fn malformed(&self, board: usize, reason: Reason) -> Fault {
        Fault { is_malformed: true, ..self.wrong(board, reason) }
    }
}
