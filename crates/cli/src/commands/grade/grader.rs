//! Gives one program its marks, or takes them from an earlier run that was interrupted.

use std::{
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Write,
    path::{Path, PathBuf},
};

use lockstep_class::Program;
use lockstep_judge::{Case, Grade, Group, Judgement, Stage, Verdict, grade};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::{Gradebook, Layout, escape, feedback};
use lockstep_runner::{Error as RunError, Runner};
use lockstep_service::Error;
use serde::{Deserialize, Serialize};

use super::Args;
use crate::{
    failure::{Failure, Result},
    locale, progress,
};

/// All that is kept of a program's judging.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Marks {
    /// Tells the program, and all that its marks depend on.
    key: u64,
    pub(super) verdict: String,
    pub(super) points: Vec<u32>,
    pub(super) cpu_seconds: f64,
    pub(super) peak_bytes: u64,
    pub(super) mistake_ids: Vec<String>,
    /// The mistakes in words, and an input that shows them.
    pub(super) mistakes: Vec<String>,
    pub(super) input: String,
    /// Its line of the printed table, and its author's report.
    pub(super) line: String,
    pub(super) report: String,
}

pub(super) struct Grader<'a, P: Puzzle> {
    pub(super) args: &'a Args,
    pub(super) problem: Problem,
    pub(super) cases: Vec<Case<P>>,
    pub(super) groups: &'a [Group],
    pub(super) runner: Runner<'a>,
    pub(super) book: Gradebook,
    pub(super) journal: Journal,
}

/// A hidden file beside the results, with a line of [`Marks`] for each program so far.
pub(super) struct Journal {
    path: Option<PathBuf>,
    pub(super) earlier: Vec<Marks>,
}

impl Marks {
    pub(super) fn score(&self) -> u32 {
        self.points.iter().sum()
    }
}

impl<P: Puzzle> Grader<'_, P> {
    /// `name` heads the line and the report, and `place` the progress.
    pub(super) fn marks(&self, name: &str, program: &Program, place: &str) -> Result<Marks> {
        let Program { language, text, companions, .. } = program;
        let (limits, mut problem) =
            (self.args.limits.resolve(self.problem, Some(language)), self.problem);
        let settings = format!(
            "{} {problem:?} {limits:?} {} {:?}",
            env!("CARGO_PKG_VERSION"),
            self.args.seed,
            [locale::of_output(), locale::of_files()]
        );
        let key =
            BuildHasherDefault::<DefaultHasher>::new().hash_one((settings, name, text, companions));
        if let Some(marks) = self.journal.earlier.iter().find(|marks| marks.key == key) {
            return Ok(marks.clone());
        }
        problem.time_limit = limits.time;
        let watch = |stage: Stage| {
            progress::show(escape(&format!(
                "{place} {name}: {}",
                stage.words(locale::of_errors())
            )));
        };
        let built =
            self.runner.build_with(Path::new(&program.name), text, companions, language, limits);
        let grade = match built {
            Ok(built) => grade(problem, &built, &self.cases, self.groups, &watch)
                .map_err(Error::CannotJudge)?,
            Err(RunError::Compile(said)) => {
                Grade::nothing(Judgement::not_compiled(self.cases.len(), said), self.groups)
            }
            Err(error) => return Err(error.into()),
        };

        let (judgement, mut layout) = (&grade.judgement, Layout::default());
        layout.locale = locale::of_files();
        let found = judgement.counterexample.as_ref();
        let mistakes = || found.into_iter().flat_map(|found| &found.mistakes);
        let whole = mistakes().filter(|mistake| !mistake.narrows_another());
        let marks = Marks {
            key,
            verdict: judgement.verdict().map_or("accepted", Verdict::id).into(),
            points: grade.points.clone(),
            cpu_seconds: judgement.cpu.as_secs_f64(),
            peak_bytes: judgement.peak_bytes,
            mistake_ids: mistakes().map(|mistake| mistake.id.into()).collect(),
            mistakes: whole.map(|mistake| mistake.words(locale::of_output()).0.into()).collect(),
            input: found.map(|found| found.key.input()).unwrap_or_default(),
            line: self.book.row(name, language.id, Some(&grade)),
            report: feedback(name, &grade, self.groups, problem, layout),
        };
        self.journal.add(&marks).map(|()| marks)
    }
}

impl Journal {
    /// With no results to write, it keeps nothing. A line that a crash has cut short is dropped.
    pub(super) fn open(csv: Option<&Path>, feedback: Option<&Path>) -> Self {
        let beside = |csv: &Path| {
            csv.with_file_name(format!(
                ".{}.progress",
                csv.file_name().unwrap_or_default().display()
            ))
        };
        let csv = csv.filter(|csv| csv.is_file() || !csv.exists());
        let path = csv.map(beside).or(feedback.map(|folder| folder.join(".progress")));
        let bytes = path.as_ref().and_then(|path| fs::read(path).ok()).unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n');
        Self { earlier: lines.filter_map(|line| serde_json::from_slice(line).ok()).collect(), path }
    }

    pub(super) fn is_kept(&self) -> bool {
        self.path.is_some()
    }

    fn add(&self, marks: &Marks) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let line = format!("\n{}", serde_json::json!(marks));
        let file = File::options().append(true).create(true).open(path);
        file.and_then(|mut file| file.write_all(line.as_bytes()))
            .map_err(|error| Failure::cannot_write(path, &error))
    }

    /// Once everything is graded, the next run starts afresh.
    pub(super) fn close(self) {
        _ = self.path.map(fs::remove_file);
    }
}
