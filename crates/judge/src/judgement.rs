//! The result of a judging.

use std::time::Duration;

use lockstep_grid::Direction;
use lockstep_puzzle::{Mistake, Puzzle, Turn};
use lockstep_repair::ChangedLine;
use lockstep_runner::FaultyLine;

use crate::{AnswerKey, Note, Reason, Run, Verdict};

/// How far past the length of the right output the contestant's is shown.
const EXCESS_SHOWN: usize = 400;

/// All that the judge found out about a contestant.
#[non_exhaustive]
pub struct Judgement<P: Puzzle> {
    /// How many tests there are.
    pub tests: usize,
    /// What the compiler said, if the source does not compile.
    pub compile_error: Option<String>,
    /// The failure, if there is one.
    pub counterexample: Option<Counterexample<P>>,
    /// What else is worth knowing.
    pub notes: Vec<Note>,
    /// The most CPU time that a test took, of those that count.
    pub cpu: Duration,
    /// The most memory that one took.
    pub peak_bytes: u64,
    /// The lines to change, if a fix was asked for and found. With them the program is accepted.
    pub fix: Option<Vec<ChangedLine>>,
}

/// A small input that a contestant gets wrong.
#[non_exhaustive]
pub struct Counterexample<P: Puzzle> {
    /// The name of the test that it was shrunk from.
    pub test: String,
    /// The input and its answers. They are not to blame if the run [is unread](Run::is_unread).
    pub key: AnswerKey<P>,
    /// The index of the board at fault.
    pub board: usize,
    /// What the contestant did with it.
    pub run: Run,
    /// How that is wrong.
    pub verdict: Verdict,
    /// Why, in English. It can quote the contestant's output.
    pub reason: String,
    /// Why, as a value.
    pub cause: Reason,
    /// The first of `mistakes`.
    pub mistake: Option<&'static Mistake<P::Cell>>,
    /// The fewest known mistakes that explain its outputs on small boards, or else those that are
    /// certain.
    pub mistakes: Vec<&'static Mistake<P::Cell>>,
    /// What a program with those mistakes takes to happen on the board, if that is not the right
    /// replay.
    pub belief: Option<Vec<(Direction, Turn<P::Cell>)>>,
    /// The lines of its source that go wrong on the input.
    pub lines: Vec<FaultyLine>,
}

impl<P: Puzzle> Judgement<P> {
    /// The judgement of a source that does not compile, and so ran none of the `tests`.
    pub fn not_compiled(tests: usize, compiler_output: String) -> Self {
        Self { compile_error: Some(compiler_output), ..Self::new(tests) }
    }

    pub(crate) fn new(tests: usize) -> Self {
        let (notes, cpu) = Default::default();
        Self {
            tests,
            compile_error: None,
            counterexample: None,
            notes,
            cpu,
            peak_bytes: 0,
            fix: None,
        }
    }

    /// The number of another problem that the contestant seems to be written for.
    pub fn sibling(&self) -> Option<u32> {
        self.notes.iter().find_map(|note| match note {
            Note::Sibling { problem, .. } => Some(*problem),
            _ => None,
        })
    }

    /// How the contestant failed. `None` means accepted.
    pub fn verdict(&self) -> Option<Verdict> {
        let found = self.counterexample.as_ref().map(|found| found.verdict);
        found.or(self.compile_error.as_ref().map(|_| Verdict::CompileError))
    }
}

impl<P: Puzzle> Counterexample<P> {
    /// The contestant's output, cut a little past the length of the right one.
    pub fn actual(&self) -> String {
        let output = &self.run.output;
        let shown = &output[..output.floor_char_boundary(self.key.output().len() + EXCESS_SHOWN)];
        format!("{shown}{}", if shown.len() < output.len() { "...\n" } else { "" })
    }
}
