//! What one program has earned.

use lockstep_class::Program;
use lockstep_judge::Grade;
use lockstep_render::{Results, TextStyle, feedback};
use lockstep_trial::Verdict;
use serde::{Deserialize, Serialize};

use super::exam::{Exam, hash};
use crate::Context;

/// All that is kept of a program's judging. It says nothing of whose program that is.
#[derive(Clone, Deserialize, Serialize)]
pub struct Marks {
    /// The cache key: a hash of the source, the tests and the settings.
    pub(super) key: u64,
    pub(super) verdict: String,
    /// For each group.
    pub(super) points: Vec<u32>,
    pub(super) score_if_tidy: Option<u32>,
    pub(super) cpu_seconds: f64,
    pub(super) peak_bytes: u64,
    pub(super) mistake_ids: Vec<String>,
    /// The mistakes that its failing input shows, in words.
    mistakes: Vec<String>,
    /// An input that shows them.
    input: String,
    /// The board of that input which is at fault.
    #[serde(default)]
    pub(super) board: Option<String>,
    /// Its cells in the printed table.
    pub(super) results: Results,
    /// What its author is told.
    pub(super) report: String,
}

impl Marks {
    /// The key of the marks of `program`. Its folders are no part of that, since no message shows them.
    pub(super) fn key_of(program: &Program, exam: &Exam) -> u64 {
        let file_name = program.name.rsplit('/').next();
        hash(&(exam.key, file_name, program.language.id, &program.text, &program.companions))
    }

    /// The marks that this `grade` gives to `program`.
    pub(super) fn of(program: &Program, grade: &Grade, exam: &Exam, context: &Context) -> Self {
        let (_, problem) = exam.for_language(program.language);
        let judgement = &grade.judgement;
        let failure = judgement.counterexample.as_ref();
        let mistakes = failure.map_or(&[][..], |failure| &failure.mistakes);
        let are_on_the_input = failure.is_some_and(|it| !it.are_mistakes_of_other_boards);
        let whole_mistakes = mistakes.iter().filter(|it| are_on_the_input && !it.narrows_another());
        let style = TextStyle { locale: context.file_locale, ..TextStyle::default() };
        Self {
            key: Self::key_of(program, exam),
            verdict: judgement.verdict().map_or("accepted", Verdict::id).into(),
            points: grade.points.clone(),
            score_if_tidy: grade.score_if_tidy,
            cpu_seconds: judgement.cpu.as_secs_f64(),
            peak_bytes: judgement.peak_bytes,
            mistake_ids: mistakes.iter().map(|mistake| mistake.id.into()).collect(),
            mistakes: whole_mistakes.map(|mistake| mistake.name(context.locale()).into()).collect(),
            input: failure.map(|failure| failure.key.input()).unwrap_or_default(),
            board: failure.map(|failure| failure.key.boards()[failure.board].to_string()),
            results: Results::of(context.locale(), judgement),
            report: feedback(grade, &exam.groups, &problem, style),
        }
    }

    pub(super) fn score(&self) -> u32 {
        self.points.iter().sum()
    }

    pub(super) fn mistakes_with_input(&self) -> impl Iterator<Item = (&str, &str)> {
        self.mistakes.iter().map(|name| (name.as_str(), self.input.as_str()))
    }
}
