//! A problem as a student reads it.

use std::fmt::Write;

use itertools::Itertools;
use lockstep_judge::topics;
use lockstep_package::{Statement as Prose, samples, summary};
use lockstep_puzzle::{AnyProblem, Game, Topic};
use lockstep_render::{TextStyle, frames};
use lockstep_trial::AnswerKey;
use lockstep_words::{Locale, say};
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Error, GroupSummary, LanguageInfo, Replay, Result, languages};

/// The statement of the exported packages, with their samples.
#[derive(Debug, Serialize, TS)]
pub struct Statement {
    /// The puzzle's name and the problem's number.
    pub title: String,
    /// The limits of time and memory, as a sentence.
    pub limits: String,
    /// The story, the input and the output, as HTML in which all that a user wrote is escaped.
    pub html: String,
    /// The tests that a student is shown.
    pub samples: Vec<Sample>,
    /// Each of the puzzle's problems, by its number, in a sentence. A variant has none.
    pub family: Vec<(u32, String)>,
    /// All of that as one page of Markdown.
    pub text: String,
}

/// A test that a student is shown.
#[derive(Debug, Serialize, TS)]
pub struct Sample {
    /// Its input.
    pub input: String,
    /// One right output.
    pub output: String,
    /// Each board with the moves of that output, or none.
    pub replays: Vec<Replay>,
}

/// The statement of `problem`. That of a variant gives the points of its `groups`, which take seconds to make.
/// Without them it gives only the points that its file names.
pub fn statement(
    problem: &AnyProblem,
    groups: &[GroupSummary],
    context: &Context,
) -> Result<Statement> {
    let locale = context.locale();
    let mut prose = Prose::of(locale, problem);
    let keys = samples(problem).map_err(Error::NoKey)?;
    let mut explanation = String::new();
    if problem.variant.is_some() {
        prose.markdown += &points(locale, problem, groups);
        prose.markdown += &times(locale, problem);
        explanation = keys.first().and_then(|(_, key)| explained(locale, key)).unwrap_or_default();
    }
    let samples: Vec<_> = keys.iter().map(|(_, key)| Sample::of(key)).collect();
    let family = problem.puzzle().problems().filter(|_| problem.variant.is_none());
    let family: Vec<_> = family.map(|other| (other.number, summary(locale, &other))).collect();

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
    text += &explanation;
    if family.len() > 1 {
        _ = writeln!(text, "\n## {}\n", say!(locale, "How the problems differ"));
        for (number, words) in &family {
            _ = writeln!(text, "- {number}: {words}");
        }
    }
    let html = prose.html();
    let Prose { title, limits, .. } = prose;
    Ok(Statement { title, limits, html, samples, family, text })
}

fn points(locale: Locale, problem: &AnyProblem, groups: &[GroupSummary]) -> String {
    let item = |topic: Topic| {
        let of_the_tests =
            groups.iter().find(|group| group.id == topic.id).map(|group| group.points);
        let of_the_file =
            problem.points.iter().find(|(id, _)| *id == topic.id).map(|&(_, points)| points);
        let points = of_the_tests.or(of_the_file).filter(|&points| points > 0)?;
        Some(format!("- {points}: {}\n", locale.phrase(topic.name)))
    };
    let list = topics(problem).into_iter().filter_map(item).join("");
    let rule = say!(
        locale,
        "Each group of tests earns its points only if all of it is passed. Some of the tests are private."
    );
    format!("\n## {}\n\n{rule}\n\n{list}", say!(locale, "Points")).trim_end().to_owned() + "\n"
}

fn times(locale: Locale, problem: &AnyProblem) -> String {
    let item = |language: &LanguageInfo| {
        let limits = say!(
            locale,
            "{seconds} s and {memory} MiB",
            seconds = language.seconds,
            memory = language.memory.unwrap_or_default() >> 20
        );
        format!("- `{}`: {limits}\n", language.id)
    };
    format!(
        "\n## {}\n\n{}",
        say!(locale, "Languages"),
        languages(problem).iter().map(item).join("")
    )
}

/// The solution of the first board of `key`, step by step.
fn explained(locale: Locale, key: &AnswerKey) -> Option<String> {
    let problem = key.problem();
    let moves = key.solution(0)?;
    let sentence = say!(
        locale,
        "It takes {moves}, and no fewer will do. Each picture shows the board after one, with arrows where the pieces have passed.",
        moves = problem.puzzle().count(locale, moves.len())
    );
    let game = Game::replay(&key.boards()[0], moves);
    let style = TextStyle { locale, ..TextStyle::default() };
    let pictures: String = frames(&game, &problem.input.legend, style).collect();
    let heading = say!(locale, "Sample 1, explained");
    Some(format!("\n## {heading}\n\n{sentence}\n\n```\n{}\n```\n", pictures.trim_end()))
}

impl Sample {
    fn of(key: &AnswerKey) -> Self {
        let replay = |(index, board)| {
            Replay::of(&Game::replay(board, key.solution(index).unwrap_or_default()))
        };
        Self {
            input: key.input(),
            output: key.output(),
            replays: key.boards().iter().enumerate().map(replay).collect(),
        }
    }
}
