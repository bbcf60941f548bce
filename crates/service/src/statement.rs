//! A problem as a student reads it.

use std::fmt::Write;

use lockstep_judge::AnswerKey;
use lockstep_package::{Statement as Prose, samples, summary};
use lockstep_puzzle::{Course, Game, Problem, Puzzle};
use lockstep_words::say;
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Error, Replay, Result};

/// The statement of the exported packages, with their samples.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Statement {
    /// The puzzle's name and the problem's number.
    pub title: String,
    /// The limits of time and memory, as a sentence.
    pub limits: String,
    /// Paragraphs, `##` headings and `code`, and no other markup.
    pub markdown: String,
    /// The tests that a student is shown.
    pub samples: Vec<Sample>,
    /// Each of the puzzle's problems, by its number, in a sentence. A variant has none.
    pub family: Vec<(u32, String)>,
    /// All of that as one page of Markdown.
    pub text: String,
}

/// A test that a student is shown.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Sample {
    /// Its input.
    pub input: String,
    /// One right output.
    pub output: String,
    /// Each board with the moves of that output, or none.
    pub replays: Vec<Replay>,
}

/// The statement of `problem`.
pub fn statement<P: Puzzle>(
    problem: Problem,
    course: &Course,
    context: &Context,
) -> Result<Statement> {
    let locale = context.locale();
    let prose = Prose::of::<P>(locale, problem, course).ok_or(Error::NoCourse)?;
    let samples = samples::<P>(problem).map_err(Error::NoKey)?;
    let samples: Vec<_> = samples.iter().map(|(_, key)| Sample::of(key)).collect();
    let family = if problem.variant.is_none() { P::PROBLEMS } else { &[] };
    let family: Vec<_> =
        family.iter().map(|&other| (other.number, summary::<P>(locale, other))).collect();

    let mut text = prose.with_title();
    for (number, Sample { input, output, .. }) in (1..).zip(&samples) {
        let headings = [
            say!(locale, "Sample input {number}", number),
            say!(locale, "Sample output {number}", number),
        ];
        for (heading, lines) in headings.iter().zip([input, output]) {
            _ = write!(text, "\n## {heading}\n\n```\n{lines}```\n");
        }
    }
    if family.len() > 1 {
        _ = writeln!(text, "\n## {}\n", say!(locale, "How the problems differ"));
        for (number, words) in &family {
            _ = writeln!(text, "- {number}: {words}");
        }
    }
    let Prose { title, limits, markdown, .. } = prose;
    Ok(Statement { title, limits, markdown, samples, family, text })
}

impl Sample {
    fn of<P: Puzzle>(key: &AnswerKey<P>) -> Self {
        let replay = |(index, board)| {
            Replay::of(&Game::<P>::replay(board, key.solution(index).unwrap_or_default()))
        };
        Self {
            input: key.input(),
            output: key.output(),
            replays: key.boards().iter().enumerate().map(replay).collect(),
        }
    }
}
