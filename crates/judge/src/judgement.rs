//! The results of a judging and of a grading.

use std::time::Duration;

use lockstep_diagnose::{Observation, WrongStep};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyMistake, Turn};
use lockstep_runner::{FaultyLine, Language};
use lockstep_source::{ChangedLine, guess_language};
use lockstep_trial::{AnswerKey, Reason, Run, Verdict};

use crate::{Group, Note};

/// How far past the length of the right output the contestant's is shown.
const EXCESS_SHOWN: usize = 400;

/// All that the judge found out about a contestant.
pub struct Judgement {
    /// How many tests there are.
    pub tests: usize,
    /// What the compiler said, if the source does not compile.
    pub compile_error: Option<String>,
    /// The failure, if there is one.
    pub counterexample: Option<Counterexample>,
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
pub struct Counterexample {
    /// The name of the test that it was shrunk from.
    pub test: String,
    /// The input and its answers. They are not to blame if the run [is unread](Run::is_unread).
    pub key: AnswerKey,
    /// The index of the board at fault.
    pub board: usize,
    /// What the contestant did with it.
    pub run: Run,
    /// How that is wrong.
    pub verdict: Verdict,
    /// Why.
    pub reason: Reason,
    /// The first step at which its own search goes wrong there, if it could be followed.
    pub step: Option<WrongStep>,
    /// The text of that step's line.
    pub source_of_step: Option<String>,
    /// The fewest known mistakes that explain its outputs on small boards, or else those that are
    /// certain.
    pub mistakes: Vec<AnyMistake>,
    /// Whether those account only for its other failures.
    pub are_mistakes_of_other_boards: bool,
    /// What a program with those mistakes takes to happen on the board, if that is not the right
    /// replay.
    pub belief: Option<Vec<(Direction, Turn)>>,
    /// The lines of its source that go wrong on the input.
    pub lines: Vec<FaultyLine>,
}

/// A contestant's marks.
pub struct Grade {
    /// What [`examine`](crate::examine) would say.
    pub judgement: Judgement,
    /// The points that it earned in each group.
    pub points: Vec<u32>,
    /// Its score without its prompts, debug lines or last wait for Enter, if that would be higher.
    pub score_if_tidy: Option<u32>,
}

impl Grade {
    /// No points in any of `groups`.
    pub fn nothing(judgement: Judgement, groups: &[Group]) -> Self {
        Self { judgement, points: vec![0; groups.len()], score_if_tidy: None }
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.points.iter().sum()
    }
}

impl Judgement {
    /// The judgement of a source that does not compile, and so ran none of the `tests`.
    pub fn not_compiled(
        tests: usize,
        compiler_output: String,
        source: &str,
        language: &Language,
    ) -> Self {
        let is_cpp_as_c = language.id == "c" && guess_language(source) == Some("cpp");
        let notes = Vec::from_iter(is_cpp_as_c.then_some(Note::CppAsC));
        Self { compile_error: Some(compiler_output), notes, ..Self::new(tests) }
    }

    /// Likewise for a source on which the compiler was stopped at its limit.
    pub fn compiler_stopped(tests: usize) -> Self {
        Self {
            compile_error: Some(String::new()),
            notes: vec![Note::CompilerStopped],
            ..Self::new(tests)
        }
    }

    pub(crate) fn new(tests: usize) -> Self {
        Self {
            tests,
            compile_error: None,
            counterexample: None,
            notes: Vec::new(),
            cpu: Duration::ZERO,
            peak_bytes: 0,
            fix: None,
        }
    }

    /// The number of another problem that the contestant seems to be written for.
    pub fn sibling(&self) -> Option<u32> {
        self.notes.iter().find_map(|note| match note {
            Note::Observed(Observation::Sibling { problem, .. }) => Some(*problem),
            _ => None,
        })
    }

    /// How the contestant failed. `None` means accepted.
    pub fn verdict(&self) -> Option<Verdict> {
        let found = self.counterexample.as_ref().map(|found| found.verdict);
        found.or(self.compile_error.as_ref().map(|_| Verdict::CompileError))
    }
}

impl Counterexample {
    /// The contestant's output, cut a little past the length of the right one.
    pub fn actual(&self) -> String {
        let output = &self.run.output;
        let shown = &output[..output.floor_char_boundary(self.key.output().len() + EXCESS_SHOWN)];
        format!("{shown}{}", if shown.len() < output.len() { "...\n" } else { "" })
    }
}
