//! Judges a source one run at a time, for a front end that runs it and cannot be waited for.

use std::time::Duration;

use itertools::chain;
use lockstep_judge::{Judgement, Note, ResumableJudge, RunOrder, Step};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{Habit, Language};
use lockstep_trial::{Ending, Run};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, JudgeRequest, Judged, Progress, Result, Translated};

/// What a program did with the input of a [`JudgeStep`].
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    ending: RunEnding,
    output: String,
    errors: String,
    seconds: f64,
    /// The time that the compiler took for this run, without its download.
    build_seconds: f64,
    /// Whether it read none of its input.
    is_unread: bool,
    /// The files that it opened in place of standard input and output.
    reads: Vec<String>,
    writes: Vec<String>,
}

/// How a run ended.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum RunEnding {
    Finished,
    Crashed,
    TimedOut,
    OutOfMemory,
    Flooded,
    NotCompiled,
}

/// What a [`Judging`] has come to.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
#[expect(missing_docs, reason = "its fields are named in its own line")]
pub enum JudgeStep {
    /// It needs this `run`. It is at this `stage`, of which a share may be `done`.
    Needs { run: WantedRun, stage: Translated<String>, done: Option<f64> },
    /// It is over.
    Ends(Box<Judged>),
}

/// A run that a [`Judging`] needs.
#[derive(Debug, Serialize, TS)]
pub struct WantedRun {
    /// Its input.
    pub input: String,
    /// An edited source to run, in place of the user's.
    pub source: Option<String>,
    /// The argument to give that.
    pub argument: Option<String>,
    /// How long it may take, if that is less than the limit.
    pub seconds: Option<f64>,
}

/// A judging whose caller runs the program.
pub struct Judging {
    /// With the time limit that is in force.
    problem: AnyProblem,
    language: &'static Language,
    tests: usize,
    rest: Option<ResumableJudge>,
    source: String,
    /// The files that its first run opened in place of the standard streams.
    file_habits: Vec<Habit>,
}

impl Judging {
    /// Starts on the suite.
    pub fn start(
        problem: &AnyProblem,
        request: &JudgeRequest,
        (source, language): (&str, &'static Language),
        context: &Context,
    ) -> Result<(Self, JudgeStep)> {
        let time_limit = request.limits.resolve(problem, Some(language)).time;
        let problem = AnyProblem { time_limit, ..problem.clone() };
        let cases = request.cases(&problem, Vec::new(), context);
        let options = request.options(cases.len());
        let mut judging = Self {
            problem: problem.clone(),
            language,
            tests: cases.len(),
            rest: None,
            source: source.into(),
            file_habits: Vec::new(),
        };
        let step =
            ResumableJudge::open_source(problem, cases, (source, language), options, context.clock);
        let step = judging.advance(step.map_err(Error::CannotJudge)?, context);
        Ok((judging, step))
    }

    /// Goes on from the run that the last step needed.
    pub fn resume(&mut self, ran: Ran, context: &Context) -> Result<JudgeStep> {
        let rest = self.rest.take().ok_or(Error::Cancelled)?;
        let mut run = Run::finished(ran.output);
        let is_own = rest.order().source.is_none();
        run.ending = match ran.ending {
            RunEnding::NotCompiled if is_own => {
                let judgement =
                    Judgement::not_compiled(self.tests, ran.errors, &self.source, self.language);
                return Ok(self.advance(Step::Ends(judgement.into()), context));
            }
            RunEnding::Finished => Ending::Finished,
            RunEnding::TimedOut => Ending::TimedOut,
            RunEnding::OutOfMemory => Ending::OutOfMemory,
            RunEnding::Flooded => Ending::Flooded,
            // A traceback indents all but the line that names the error.
            RunEnding::Crashed | RunEnding::NotCompiled => Ending::Crashed(
                ran.errors.lines().rfind(|line| !line.starts_with(' ')).unwrap_or_default().into(),
            ),
        };
        run.errors = ran.errors;
        run.is_unread = ran.is_unread;
        run.cpu = Duration::try_from_secs_f64(ran.seconds).unwrap_or_default();
        if is_own && self.file_habits.is_empty() {
            let [read, written] = [ran.reads, ran.writes].map(|names| names.into_iter().next());
            self.file_habits
                .extend(chain!(read.map(Habit::ReadsFile), written.map(Habit::WritesFile)));
        }
        let build_time = Duration::try_from_secs_f64(ran.build_seconds).unwrap_or_default();
        Ok(self.advance(rest.resume(run, build_time).map_err(Error::CannotJudge)?, context))
    }

    fn advance(&mut self, step: Step, context: &Context) -> JudgeStep {
        match step {
            Step::Needs { stage, rest, .. } => {
                let RunOrder { input, source, argument, time, .. } = rest.order();
                let source = source.map(|text| text.to_string());
                let seconds = time.map(|time| time.as_secs_f64());
                self.rest = Some(rest);
                JudgeStep::Needs {
                    run: WantedRun { input, source, argument, seconds },
                    stage: Translated::new(|locale| stage.words(locale)),
                    done: Progress::Judging(stage).done(),
                }
            }
            Step::Ends(mut judgement) => {
                if judgement.compile_error.is_none() {
                    let habits = chain!(
                        Habit::of_text(&self.source, self.language),
                        self.file_habits.drain(..)
                    );
                    judgement.notes.splice(..0, habits.map(Note::Habit));
                }
                JudgeStep::Ends(
                    Judged::of(&judgement, &self.problem, Some(self.language), context).into(),
                )
            }
        }
    }
}
