//! Grades a class one run at a time, for a front end that runs the programs and cannot be waited for.
//!
//! It keeps only the result of each program. The table is worked out from those whenever it is asked for, by the same
//! [`Grading`] as the command's, which also shows the first program that has no result yet.

use std::{cell::Cell, collections::HashMap};

use lockstep_class::{Download, Naming, Program};
use lockstep_judge::{Grade, ResumableJudge, Stage};
use lockstep_puzzle::AnyProblem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Adjusted, ClassFault, ClassRequest, ClassTable, Entrants, Exam, GradeRequest, Grading,
    MarkedWork, Marks, Upload, adjustments,
};
use crate::{
    Context, Error, Input, OwnLimits, Ran, Result, Translated, WantedRun,
    relay::{Relay, Relayed},
};

/// The page's counterparts of the flags of `grade`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassSettings {
    seed: u64,
    #[ts(type = "\"moodle\" | \"canvas\" | \"plain\" | null")]
    layout: Option<String>,
    keeps_latest: bool,
    late_penalty: Option<f64>,
    column: Option<String>,
    out_of: Option<f64>,
}

/// A class, and the results so far.
pub struct Classroom {
    exam: Exam,
    entrants: Entrants,
    settings: ClassSettings,
    /// By the key of each program.
    results: HashMap<u64, Outcome>,
    /// The program that is being judged.
    current: Option<(Program, Relay<Grade>)>,
}

#[derive(Deserialize, Serialize)]
enum Outcome {
    Marked(Box<Marks>),
    Unsure { key: u64, why: Translated<String> },
}

/// What a [`Classroom`] has come to.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "its fields are named in its own line")]
pub enum ClassStep {
    /// It starts on this `source` of a `student`'s, which may be one of several `files`, and needs its first `run`.
    Starts { student: String, language: &'static str, source: String, files: usize, run: WantedRun },
    /// It needs this `run` of the same program. One that is not scored only helps to explain a failure.
    Needs { run: WantedRun, is_scored: bool },
    /// That program has this result, which a later [`Classroom::open`] takes back.
    Settled(String),
    /// Every program has one.
    Finished {},
}

/// A file to save.
#[derive(Debug, Serialize, TS)]
pub struct ClassFile {
    name: &'static str,
    bytes: Vec<u8>,
}

/// A [`Grading`] of the results so far, and where those are lacking.
struct Pass<'a> {
    grading: Grading<'a>,
    /// The indices of the students who have a program with no result.
    waiting: Vec<usize>,
    /// The first such program.
    next: Option<Program>,
}

impl Classroom {
    /// Reads the `zip` of this `name`, and makes the tests. A program that has one of the `earlier` results
    /// is not run again.
    pub fn open(
        problem: &AnyProblem,
        settings: ClassSettings,
        (name, zip): (String, Vec<u8>),
        roster: Option<Input>,
        earlier: &[String],
        context: &Context,
    ) -> Result<Self> {
        let naming = settings.layout.as_deref().map(|layout| match layout {
            "moodle" => Naming::Moodle,
            "canvas" => Naming::Canvas,
            _ => Naming::Plain,
        });
        let download = Download::Zip(zip);
        let class = ClassRequest { name, download, naming, roster, adjustments: None };
        let entrants = Entrants::of_students(problem, class, context)?;
        // A doubt about the column should be settled before the marking, and not after it.
        Upload::new(&entrants, settings.column.as_deref(), settings.out_of)?;
        let request = GradeRequest {
            keeps_latest: settings.keeps_latest,
            limits: OwnLimits::default(),
            seed: Some(settings.seed),
            late_penalty: settings.late_penalty,
        };
        let exam = Exam::new(problem, request, &entrants, context)?;
        // A result that another release cannot read is only judged again.
        let outcomes = earlier.iter().flat_map(|line| serde_json::from_str::<Outcome>(line));
        let results = outcomes.map(|outcome| (outcome.key(), outcome)).collect();
        Ok(Self { exam, entrants, settings, results, current: None })
    }

    /// Replaces the teacher's own scores and comments.
    pub fn adjust(&mut self, entered: &[Adjusted]) {
        adjustments::enter(entered, &mut self.entrants.list);
    }

    /// Starts on the first program that has no result.
    pub fn start_next(&mut self, context: &Context) -> Result<ClassStep> {
        let Pass { waiting, next: Some(program), .. } = self.pass(context)? else {
            return Ok(ClassStep::Finished {});
        };
        let (_, problem) = self.exam.for_language(program.language);
        let source = (program.text.as_str(), program.language);
        let tests = (self.exam.cases.clone(), self.exam.groups.clone());
        let mut relay = Relay::new(source, self.exam.cases.len());
        let first =
            relay.follow(ResumableJudge::open_graded(problem, tests, source, context.clock))?;
        let Relayed::Needs(run, _) = first else { return Err(Error::Cancelled) };
        let step = ClassStep::Starts {
            student: self.entrants.list[waiting[0]].name.clone(),
            language: program.language.id,
            source: program.text.clone(),
            files: 1 + program.companions.len(),
            run,
        };
        self.current = Some((program, relay));
        Ok(step)
    }

    /// Goes on from the run that was last needed.
    pub fn resume(&mut self, ran: Ran, context: &Context) -> Result<ClassStep> {
        let (program, relay) = self.current.as_mut().ok_or(Error::Cancelled)?;
        let grade = match relay.resume(ran)? {
            Relayed::Needs(run, stage) => {
                let is_scored = !matches!(stage, Stage::Shrinking | Stage::Diagnosing);
                return Ok(ClassStep::Needs { run, is_scored });
            }
            Relayed::NotCompiled(judgement) => Grade::nothing(*judgement, &self.exam.groups),
            Relayed::Ends(mut grade) => {
                relay.note_habits(&mut grade.judgement);
                *grade
            }
        };
        let marks = Marks::of(program, &grade, &self.exam, context);
        Ok(self.settle(Outcome::Marked(marks.into())))
    }

    /// Leaves the program that is being judged to a person, for this reason.
    pub fn give_up(&mut self, why: Translated<String>) -> Result<ClassStep> {
        let (program, _) = self.current.as_ref().ok_or(Error::Cancelled)?;
        let key = Marks::key_of(program, &self.exam);
        Ok(self.settle(Outcome::Unsure { key, why }))
    }

    /// Every student's row so far.
    pub fn table(&self, context: &Context) -> Result<ClassTable> {
        let Pass { grading, waiting, .. } = self.pass(context)?;
        Ok(grading.overview(&waiting))
    }

    /// The code and the report of the student in the row at `index`.
    pub fn work(&self, index: usize, context: &Context) -> Result<MarkedWork> {
        self.pass(context)?.grading.work(index).ok_or(Error::Cancelled)
    }

    /// The files for the course site.
    pub fn uploads(&self, context: &Context) -> Result<Vec<ClassFile>> {
        let ClassSettings { column, out_of, .. } = &self.settings;
        let upload = Upload::new(&self.entrants, column.as_deref(), *out_of)?;
        let files = upload.files(&self.pass(context)?.grading)?;
        Ok(files.into_iter().map(|(name, bytes)| ClassFile { name, bytes }).collect())
    }

    /// The full table and the adjustments, for the teacher.
    pub fn records(&self, context: &Context) -> Result<Vec<ClassFile>> {
        let table = self.pass(context)?.grading.csv();
        let adjustments = adjustments::csv(&self.entrants.list);
        Ok(vec![
            ClassFile { name: "marks.csv", bytes: table.into() },
            ClassFile { name: "adjustments.csv", bytes: adjustments.into() },
        ])
    }

    fn settle(&mut self, outcome: Outcome) -> ClassStep {
        let line = serde_json::to_string(&outcome).unwrap_or_default();
        self.current = None;
        self.results.insert(outcome.key(), outcome);
        ClassStep::Settled(line)
    }

    fn pass<'a>(&'a self, context: &'a Context) -> Result<Pass<'a>> {
        let grading = Grading::new(&self.exam, &self.entrants, Vec::new(), context);
        let mut pass = Pass { grading, waiting: Vec::new(), next: None };
        let lacking = Cell::new(None);
        let look_up = |program: &Program, _: &str| {
            let why = match self.results.get(&Marks::key_of(program, &self.exam)) {
                Some(Outcome::Marked(marks)) => return Ok((**marks).clone()),
                Some(Outcome::Unsure { why, .. }) => why.clone(),
                None => {
                    lacking.set(lacking.take().or_else(|| Some(program.clone())));
                    Translated::new(|_| String::new())
                }
            };
            Err(Error::InClass(ClassFault::Unsure(why)))
        };
        while pass.grading.grade_next_by(&look_up)?.is_some() {
            if let Some(program) = lacking.take() {
                pass.waiting.push(pass.grading.rows() - 1);
                pass.next.get_or_insert(program);
            }
        }
        Ok(pass)
    }
}

impl Outcome {
    fn key(&self) -> u64 {
        match self {
            Self::Marked(marks) => marks.key,
            Self::Unsure { key, .. } => *key,
        }
    }
}
