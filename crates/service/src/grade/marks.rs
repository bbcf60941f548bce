//! Gives one program its marks, or takes them from an earlier run.

use lockstep_class::Program;
use lockstep_judge::{Grade, Options, grade_program};
use lockstep_puzzle::AnyProblem;
use lockstep_render::{Results, TextStyle, feedback};
use lockstep_runner::Runner;
use lockstep_trial::Verdict;
use serde::{Deserialize, Serialize};

use super::exam::{Exam, hash};
use crate::{Context, Error, Result, submission::build};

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

    /// Judges `program`. `options` has the callbacks.
    pub(super) fn of(
        program: &Program,
        exam: &Exam,
        runner: &Runner,
        options: Options,
        context: &Context,
    ) -> Result<Self> {
        let Exam { problem, cases, groups, .. } = exam;
        let limits = exam.limits.resolve(problem, Some(program.language));
        let problem = &AnyProblem { time_limit: limits.time, ..(*problem).clone() };
        let grade = match build(program, limits, cases.len(), runner)? {
            Ok(built) => {
                grade_program(problem, &built, cases, groups, options).map_err(Error::of_judging)?
            }
            Err(not_compiled) => Grade::nothing(not_compiled, groups),
        };

        let judgement = &grade.judgement;
        let failure = judgement.counterexample.as_ref();
        let mistakes = failure.map_or(&[][..], |failure| &failure.mistakes);
        let are_on_the_input = failure.is_some_and(|it| !it.are_mistakes_of_other_boards);
        let whole_mistakes = mistakes.iter().filter(|it| are_on_the_input && !it.narrows_another());
        let style = TextStyle { locale: context.file_locale, ..TextStyle::default() };
        Ok(Self {
            key: Self::key_of(program, exam),
            verdict: judgement.verdict().map_or("accepted", Verdict::id).into(),
            points: grade.points.clone(),
            score_if_tidy: grade.score_if_tidy,
            cpu_seconds: judgement.cpu.as_secs_f64(),
            peak_bytes: judgement.peak_bytes,
            mistake_ids: mistakes.iter().map(|mistake| mistake.id.into()).collect(),
            mistakes: whole_mistakes.map(|mistake| mistake.name(context.locale()).into()).collect(),
            input: failure.map(|failure| failure.key.input()).unwrap_or_default(),
            results: Results::of(context.locale(), judgement),
            report: feedback(&grade, groups, problem, style),
        })
    }

    pub(super) fn score(&self) -> u32 {
        self.points.iter().sum()
    }

    pub(super) fn mistakes_with_input(&self) -> impl Iterator<Item = (&str, &str)> {
        self.mistakes.iter().map(|name| (name.as_str(), self.input.as_str()))
    }
}
