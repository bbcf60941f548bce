//! A judgement for people, in about a screen.

use itertools::{Itertools, chain};
use lockstep_judge::{ChangedLine, Counterexample, Judgement, WrongStep, line_words};
use lockstep_puzzle::{AnyProblem, Game};
use lockstep_trial::Verdict;
use lockstep_words::{Locale, say};

use crate::{TextStyle, escape, frames, frames::pictures};

/// The most lines of an input, of a compiler's errors, and of anything else that a program says.
const INPUT_LINES: usize = 14;
const COMPILER_LINES: usize = 20;
const OUTPUT_LINES: usize = 8;
const LINE_CHARACTERS: usize = 200;
/// A longer replay is left to `show`.
const REPLAY_LINES: usize = 24;

/// A judgement in words, for any front end to lay out. What the program said is escaped and cut.
pub struct Explanation<'a> {
    /// The verdict's name.
    pub verdict: String,
    /// Why, or nothing.
    pub reason: String,
    /// The evidence, each piece under a title or none.
    pub sections: Vec<(Option<String>, Body<'a>)>,
    /// Each likely mistake, with its advice.
    pub mistakes: Vec<(String, &'static str)>,
    /// What else is worth knowing.
    pub notes: Vec<String>,
}

/// One piece of evidence.
pub enum Body<'a> {
    /// Lines to show as they are.
    Text(String),
    /// Moves on the board at fault.
    Replay(Game<'a>),
    /// The first wrong step of this failure.
    Step(&'a Counterexample, &'a WrongStep),
}

/// The [`Explanation`] as text, with the time and memory used. `problem` has the time limit that was in
/// force.
pub fn report(judgement: &Judgement, problem: &AnyProblem, style: TextStyle) -> String {
    let locale = style.locale;
    let Explanation { verdict, reason, sections, mistakes, notes } =
        Explanation::of(locale, judgement, problem);
    let wrapped = |text: &str| textwrap::fill(text, style.width.max(40));
    let sections = sections.into_iter().filter_map(|(title, body)| {
        let body = match body {
            Body::Text(text) => text,
            Body::Replay(game) => {
                let replay: String = frames(&game, &problem.input.legend, style).collect();
                (replay.lines().count() <= REPLAY_LINES)
                    .then(|| format!("\n{}", replay.trim_end()))?
            }
            Body::Step(found, step) => {
                let board = &found.key.boards()[found.board];
                let scene = step.scene(board, locale);
                let pictures = pictures(board, &scene.pictures, &problem.input.legend, style);
                let line = step.line.zip(found.source_of_step.as_deref());
                let quoted = line.map(|(number, source)| quote(locale, number, source));
                chain!(
                    [wrapped(&escape(&scene.text))],
                    quoted,
                    [format!("\n{}", pictures.trim_end())]
                )
                .join("\n")
            }
        };
        Some(title.map(|title| title + ":\n").unwrap_or_default() + &body)
    });
    let mistakes =
        mistakes.iter().map(|(name, advice)| format!("{}\n{}", wrapped(name), wrapped(advice)));
    let usage = judgement.compile_error.is_none().then(|| {
        let used = format!("{:.2}", judgement.cpu.as_secs_f64());
        let allowed = problem.time_limit.as_secs_f64();
        // A browser does not measure memory.
        if judgement.peak_bytes == 0 {
            return say!(
                locale,
                "Time: at most {used} s of the {allowed} s allowed.",
                used,
                allowed
            );
        }
        say!(
            locale,
            "Time and memory: at most {used} s of the {allowed} s allowed, and {memory} MiB.",
            used,
            allowed,
            memory = judgement.peak_bytes.div_ceil(1 << 20),
        )
    });
    let flag =
        judgement.sibling().map(|problem| say!(locale, "Try `--problem {problem}`.", problem));
    let last = chain!(notes.iter().map(|note| wrapped(note)), flag, usage).join("\n");
    // Baekjoon's word for a pass ends in its own marks.
    let colon = if verdict.ends_with('!') { "" } else { ":" };
    let first = format!("{verdict}{colon} {reason}").trim_end().to_owned();
    format!("{}\n", chain!([first], sections, mistakes, [last]).join("\n\n").trim_end())
}

impl<'a> Explanation<'a> {
    /// The report on a `judgement` for `problem`.
    pub fn of(locale: Locale, judgement: &'a Judgement, problem: &AnyProblem) -> Self {
        let puzzle = problem.puzzle();
        let Judgement { tests, compile_error, counterexample, notes, .. } = judgement;
        let (reason, mut sections) = match (counterexample, compile_error) {
            (Some(found), _) => {
                (escape(&found.reason.words(puzzle, locale)), evidence(locale, found))
            }
            (None, Some(said)) if said.is_empty() => (String::new(), Vec::new()),
            (None, Some(said)) => (
                String::new(),
                vec![(None, Body::Text(excerpt(locale, said, COMPILER_LINES, false)))],
            ),
            (None, None) => (
                say!(
                    locale,
                    "all {tests} tests of problem {problem} passed.",
                    tests,
                    problem = escape(&problem.name(locale))
                ),
                Vec::new(),
            ),
        };
        if let Some(fix) = &judgement.fix {
            sections.push((
                Some(say!(locale, "With this edit it passes every test")),
                Body::Text(diff(locale, fix)),
            ));
        }
        let is_elsewhere =
            counterexample.as_ref().is_some_and(|it| it.are_mistakes_of_other_boards);
        let mistakes = counterexample.iter().flat_map(|found| &found.mistakes).map(|mistake| {
            let name = mistake.name(locale);
            let name = if mistake.narrows_another() {
                say!(locale, "And {name}.", name)
            } else if is_elsewhere {
                say!(locale, "Likely mistake, on other boards: it behaves as if {name}.", name)
            } else {
                say!(locale, "Likely mistake: it behaves as if {name}.", name)
            };
            (name, mistake.advice(locale))
        });
        let notes = notes
            .iter()
            .map(|note| say!(locale, "Note: {note}", note = escape(&note.words(puzzle, locale))));
        let verdict = verdict_name(locale, judgement);
        Self { verdict, reason, sections, mistakes: mistakes.collect(), notes: notes.collect() }
    }
}

pub(crate) fn verdict_name(locale: Locale, judgement: &Judgement) -> String {
    match judgement.verdict() {
        Some(verdict) => locale.phrase(verdict.name()).into(),
        None => say!(locale, "Accepted"),
    }
}

fn evidence(locale: Locale, found: &Counterexample) -> Vec<(Option<String>, Body<'_>)> {
    let Counterexample { verdict, key, run, .. } = found;
    let mut sections = Vec::new();
    let text = |text: &str, most| Body::Text(excerpt(locale, text, most, false));
    let mut add = |title, body| sections.push((Some(title), body));
    if !run.is_unread {
        add(
            say!(locale, "Input (shrunk from test `{test}`)", test = escape(&found.test)),
            text(&key.input(), INPUT_LINES),
        );
        add(say!(locale, "Expected"), text(&key.output(), OUTPUT_LINES));
    }
    if !(run.is_unread && run.output.is_empty()) {
        add(say!(locale, "Your output"), text(&found.actual(), OUTPUT_LINES));
    }
    if *verdict == Verdict::RuntimeError || !run.errors.trim().is_empty() {
        let errors = excerpt(locale, cause(&run.errors), OUTPUT_LINES, true);
        add(say!(locale, "The end of its standard error"), Body::Text(errors));
    }
    for line in &found.lines {
        add(
            escape(&say!(locale, "On this input, {fault}", fault = line_words(locale, line))),
            Body::Text(quote(locale, line.number, &line.source)),
        );
    }
    if let Some(step) = &found.step {
        add(say!(locale, "The first wrong step of your search"), Body::Step(found, step));
    }
    if !run.is_unread && *verdict == Verdict::WrongAnswer {
        let board = &key.boards()[found.board];
        if let Some(moves) = key.solution(found.board) {
            add(
                say!(locale, "The right answer, step by step"),
                Body::Replay(Game::replay(board, moves)),
            );
        }
        if let Some(turns) = found.belief.clone() {
            add(
                say!(locale, "What your program seems to think happens"),
                Body::Replay(Game::of_turns(board, turns)),
            );
        }
    }
    sections
}

/// The line of this `number` in the user's source.
fn quote(locale: Locale, number: usize, source: &str) -> String {
    excerpt(locale, &format!("{number:>4} | {}", source.trim()), 1, false)
}

fn diff(locale: Locale, fix: &[ChangedLine]) -> String {
    let hunk = |ChangedLine { number, old, new, .. }: &_| {
        format!("@@ -{number} +{number} @@\n-{old}\n+{new}")
    };
    excerpt(locale, &fix.iter().map(hunk).join("\n"), usize::MAX, false)
}

/// `errors` up to the third line of a stack trace that follows its message, as Java's and node's do.
fn cause(errors: &str) -> &str {
    let mut frames =
        errors.match_indices('\n').filter(|&(at, _)| errors[at..].trim_start().starts_with("at "));
    frames.nth(2).map_or(errors, |(at, _)| &errors[..at])
}

/// The first or the last `most` lines of `text`, made harmless.
fn excerpt(locale: Locale, text: &str, most: usize, is_the_end: bool) -> String {
    let shorten = |line: &str| {
        let start: String = line.chars().take(LINE_CHARACTERS).collect();
        escape(&start.replace('\t', "    ")) + if start.len() < line.len() { "..." } else { "" }
    };
    let lines = text.trim_end().lines();
    let left_out = lines.clone().count().saturating_sub(most);
    let gap = (left_out > 0).then(|| say!(locale, "({count} more)", count = left_out));
    match text.trim() {
        "" => say!(locale, "(nothing)"),
        _ if is_the_end => chain!(gap, lines.skip(left_out).map(shorten)).join("\n"),
        _ => chain!(lines.take(most).map(shorten), gap).join("\n"),
    }
}
