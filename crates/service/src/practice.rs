//! What helps a student between two judgings: code to start from, a check of one run, and the lines
//! that an error names.

use itertools::Itertools;
use lockstep_judge::line_words;
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{FaultyLine, Language, faulty_lines};
use lockstep_trial::{AnswerKey, validate};
use lockstep_words::say;
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Error, Input, Result, Translated};

/// Each is under a line `== EXTENSION`. A line that starts with `+` is only for input with a count of
/// boards, and one that starts with `-` only for other input.
const STARTERS: &str = include_str!("starters.txt");

/// A program's output beside the right one.
#[derive(Debug, Serialize, TS)]
pub struct Comparison {
    /// One right output.
    pub expected: String,
    /// What is wrong with the program's, if anything.
    pub fault: Option<Translated<String>>,
    /// Why the problem would not allow this input, if it would not.
    pub unofficial: Option<Translated<String>>,
}

/// A line of a source at which something is wrong.
#[derive(Debug, Serialize, TS)]
pub struct Mark {
    /// Its number, from 1.
    pub line: usize,
    /// What is wrong there.
    pub text: Translated<String>,
}

/// A program in `language` that only reads the input of `problem`.
pub fn starter(problem: &AnyProblem, language: &Language, context: &Context) -> String {
    let heading = format!("== {}", language.extensions[0]);
    let own = STARTERS.lines().skip_while(|&line| line != heading).skip(1);
    let [kept, dropped] = if problem.input.is_counted { ['+', '-'] } else { ['-', '+'] };
    let own =
        own.take_while(|line| !line.starts_with("== ")).filter(|line| !line.starts_with(dropped));
    let text = own.map(|line| line.strip_prefix(kept).unwrap_or(line)).join("\n") + "\n";
    let task = if problem.label.is_some() {
        say!(
            context.locale(),
            "Find the answer for this board, and print it after the label that the statement gives."
        )
    } else {
        say!(context.locale(), "Find the answer for this board, and print it.")
    };
    text.replace("TASK", &task)
}

/// Checks what a program printed for `input`, which may be in any form that `solve` reads.
pub fn compare(
    problem: &AnyProblem,
    input: &str,
    output: &str,
    context: &Context,
) -> Result<Comparison> {
    let boards = Input::of_text(input).boards(&problem.input, &context.silent()).all()?;
    let key = AnswerKey::new(problem, boards).map_err(Error::NoKey)?;
    let fault = key.check(output).err();
    let irregular = validate(&problem.input, &format!("{}\n", input.trim_end())).err();
    Ok(Comparison {
        expected: key.output(),
        fault: fault
            .map(|fault| Translated::new(|locale| fault.reason.words(problem.puzzle(), locale))),
        unofficial: irregular.map(|why| Translated::new(|locale| why.cause.message(locale))),
    })
}

/// The lines of `source` that the `errors` of its compiler or of a run blame.
pub fn marks(errors: &str, source: &str, language: &Language) -> Vec<Mark> {
    faulty_lines(errors, &language.file_name(), source, &[]).iter().map(Mark::of).collect()
}

impl Mark {
    pub(crate) fn of(line: &FaultyLine) -> Self {
        Self { line: line.number, text: Translated::new(|locale| line_words(locale, line)) }
    }
}
