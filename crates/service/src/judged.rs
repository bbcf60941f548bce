//! The result of a judging, for a program, for a terminal and for a page.

use itertools::Itertools;
use lockstep_judge::{Counterexample, Judgement, line_words};
use lockstep_puzzle::AnyProblem;
use lockstep_render::{Body, Explanation};
use lockstep_runner::Language;
use lockstep_trial::Verdict;
use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Mark, Replay, SearchScene, Translated, watched::StepSummary};

/// All that the judge found out about a program.
#[derive(Debug, Serialize, TS)]
pub struct Judged {
    /// The machine-readable summary.
    pub summary: JudgeSummary,
    /// The report as text, in about a screen.
    pub text: String,
    /// The same report in parts, for the page to lay out.
    pub report: Translated<JudgeReport>,
    /// Another problem that the program seems to be written for.
    pub sibling: Option<u32>,
    /// The lines of its source that are blamed.
    pub marks: Vec<Mark>,
    /// The small test that the program fails, if its input is to blame.
    pub test: Option<TestFiles>,
}

/// A judgement whose keys, ids and words are the same in every language.
#[derive(Debug, Serialize, TS)]
pub struct JudgeSummary {
    /// The verdict's id.
    pub verdict: &'static str,
    /// How many tests there are.
    pub tests: usize,
    /// The language's id.
    pub language: Option<&'static str>,
    /// The most CPU time that a test took.
    pub cpu_seconds: f64,
    /// The most memory that one took.
    pub peak_bytes: u64,
    /// What else is worth knowing.
    pub notes: Vec<String>,
    step: Option<StepSummary>,
    mistakes: Vec<NamedMistake>,
    lines: Vec<AtLine>,
    fix: Option<Vec<AtLine>>,
    /// How it failed, unless it is accepted.
    #[serde(flatten)]
    #[ts(skip)]
    pub failure: Option<FailureSummary>,
}

#[derive(Debug, Serialize, TS)]
struct NamedMistake {
    id: &'static str,
    text: String,
}

#[derive(Debug, Serialize, TS)]
struct AtLine {
    /// The file, unless it is the main one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    file: Option<String>,
    line: usize,
    text: String,
}

/// The evidence of a failure. What does not apply is empty.
#[derive(Debug, Serialize, TS)]
pub struct FailureSummary {
    /// The name of the test that failed.
    pub test: String,
    /// Why it failed.
    pub reason: String,
    /// The input that it was shrunk to.
    pub input: String,
    /// One right output.
    pub expected: String,
    /// The program's output.
    pub actual: String,
    /// The end of its standard error, or the compiler's.
    pub stderr: String,
    /// Each mistake with its advice, a line each.
    pub likely_mistake: Option<String>,
}

/// An input and one right output.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct TestFiles {
    /// The input.
    pub input: String,
    /// The output.
    pub output: String,
    /// The board at fault, by itself.
    pub board: String,
}

/// A judgement in one language, for a front end to lay out.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JudgeReport {
    /// Whether every test passed.
    pub is_accepted: bool,
    /// The verdict's name.
    pub verdict: String,
    /// Why, or nothing.
    pub reason: String,
    /// The evidence.
    pub sections: Vec<Section>,
    /// Each likely mistake, with its advice.
    pub mistakes: Vec<(String, &'static str)>,
    /// What else is worth knowing.
    pub notes: Vec<String>,
}

/// One piece of evidence: a text, a replay or a search.
#[derive(Debug, Serialize, TS)]
pub struct Section {
    /// What it is.
    pub title: Option<String>,
    /// Lines to show as they are.
    pub text: Option<String>,
    /// Moves on the board at fault.
    pub replay: Option<Replay>,
    /// The program's own search there, which ends with its first wrong step.
    pub search: Option<Vec<SearchScene>>,
}

impl Judged {
    pub(crate) fn of(
        judgement: &Judgement,
        problem: &AnyProblem,
        language: Option<&Language>,
        context: &Context,
    ) -> Self {
        // A program that read nothing would fail on any input.
        let blamed = judgement.counterexample.as_ref().filter(|found| !found.run.is_unread);
        let test = blamed.map(|Counterexample { key, board, .. }| TestFiles {
            input: key.input(),
            output: key.output(),
            board: key.boards()[*board].to_string(),
        });

        Self {
            summary: JudgeSummary::of(
                problem,
                judgement,
                language,
                test.clone().unwrap_or_default(),
            ),
            text: lockstep_render::report(judgement, problem, context.style),
            report: Translated::new(|locale| JudgeReport::of(locale, judgement, problem)),
            sibling: judgement.sibling(),
            marks: judgement
                .counterexample
                .iter()
                .flat_map(|found| &found.lines)
                .map(Mark::of)
                .collect(),
            test,
        }
    }
}

impl JudgeSummary {
    fn of(
        problem: &AnyProblem,
        judgement: &Judgement,
        language: Option<&Language>,
        test: TestFiles,
    ) -> Self {
        let puzzle = problem.puzzle();
        let found = judgement.counterexample.as_ref();
        let opening = match found {
            Some(found) if found.are_mistakes_of_other_boards => {
                "On other boards, it behaves as if"
            }
            _ => "It behaves as if",
        };
        let said = judgement.compile_error.clone().unwrap_or_default();
        let mistakes = found
            .iter()
            .flat_map(|found| &found.mistakes)
            .map(|mistake| NamedMistake {
                id: mistake.id,
                text: format!(
                    "{} {}. {}",
                    if mistake.narrows_another() { "And" } else { opening },
                    mistake.name,
                    mistake.advice
                ),
            })
            .collect_vec();
        let failure = judgement.verdict().map(|_| FailureSummary {
            test: found.map(|found| found.test.clone()).unwrap_or_default(),
            reason: found.map_or(said.clone(), |found| found.reason.words(puzzle, Locale::English)),
            input: test.input,
            expected: test.output,
            actual: found.map(Counterexample::actual).unwrap_or_default(),
            stderr: found.map_or(&said, |found| &found.run.errors).clone(),
            likely_mistake: (!mistakes.is_empty())
                .then(|| mistakes.iter().map(|mistake| &mistake.text).join("\n")),
        });
        let lines = found.iter().flat_map(|found| &found.lines);
        Self {
            verdict: judgement.verdict().map_or("accepted", Verdict::id),
            tests: judgement.tests,
            language: language.map(|language| language.id),
            cpu_seconds: judgement.cpu.as_secs_f64(),
            peak_bytes: judgement.peak_bytes,
            notes: judgement.notes.iter().map(|note| note.words(puzzle, Locale::English)).collect(),
            step: found.and_then(|found| StepSummary::of(found, problem)),
            mistakes,
            lines: lines
                .map(|line| AtLine {
                    file: line.file.clone(),
                    line: line.number,
                    text: line_words(Locale::English, line),
                })
                .collect(),
            fix: judgement.fix.as_ref().map(|fix| {
                fix.iter()
                    .map(|line| AtLine { file: None, line: line.number, text: line.new.clone() })
                    .collect()
            }),
            failure,
        }
    }
}

impl JudgeReport {
    fn of(locale: Locale, judgement: &Judgement, problem: &AnyProblem) -> Self {
        let Explanation { verdict, reason, sections, mistakes, notes, .. } =
            Explanation::of(locale, judgement, problem);
        let section = |(title, body)| {
            let empty = Section { title, text: None, replay: None, search: None };
            match body {
                Body::Text(text) => Section { text: Some(text), ..empty },
                Body::Replay(game) => Section { replay: Some(Replay::of(&game)), ..empty },
                Body::Step(found, step) => {
                    Section { search: Some(SearchScene::all(found, step, locale)), ..empty }
                }
            }
        };
        let sections = sections.into_iter().map(section).collect();
        Self {
            is_accepted: judgement.verdict().is_none(),
            verdict,
            reason,
            sections,
            mistakes,
            notes,
        }
    }
}
