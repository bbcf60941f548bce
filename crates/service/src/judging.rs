//! Judges a source one run at a time, for a front end that runs it and cannot be waited for.

use std::time::Duration;

use itertools::chain;
use lockstep_judge::{Ending, Judgement, Note, ResumableJudge, Run, RunOrder, Step, Verdict};
use lockstep_puzzle::Puzzle;
use lockstep_runner::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, JudgeRequest, Judged, Progress, Result, Translated};

/// A browser runs a program, and above all compiles one, this many times as slowly.
const SLOWDOWN: u32 = 2;

/// What a program did with the input of a [`JudgeStep`].
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    ending: RunEnding,
    output: String,
    errors: String,
    seconds: f64,
    /// Whether it read none of its input.
    is_unread: bool,
    /// The files that it opened in place of standard input and output.
    reads: Vec<String>,
    writes: Vec<String>,
}

/// How a run ended.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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
#[non_exhaustive]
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
pub struct Judging<P: Puzzle> {
    request: JudgeRequest,
    tests: usize,
    rest: Option<ResumableJudge<P>>,
    notes: Vec<Note>,
}

impl<P: Puzzle> Judging<P> {
    /// Starts on the suite.
    pub fn start(
        mut request: JudgeRequest,
        (source, language): (&str, &'static Language),
        context: &Context,
    ) -> Result<(Self, JudgeStep)> {
        request.language = Some(language);
        let (problem, cases) = (request.problem::<P>(), request.cases(Vec::new(), context));
        let mut options = request.options(cases.len());
        options.suite_time = options.suite_time.map(|time| time * SLOWDOWN);
        options.fix_time *= SLOWDOWN;
        let mut judging = Self { request, tests: cases.len(), rest: None, notes: Vec::new() };
        let step =
            ResumableJudge::open_source(problem, cases, (source, language), options, context.clock);
        let step = judging.advance(step.map_err(Error::CannotJudge)?, context);
        Ok((judging, step))
    }

    /// Goes on from the run that the last step needed.
    pub fn resume(&mut self, ran: Ran, context: &Context) -> Result<JudgeStep> {
        let (rest, mut run) =
            (self.rest.take().ok_or(Error::Cancelled)?, Run::finished(ran.output));
        let is_own = rest.order().source.is_none();
        run.ending = match ran.ending {
            RunEnding::NotCompiled if is_own => {
                let judgement = Judgement::not_compiled(self.tests, ran.errors);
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
        (run.errors, run.is_unread) = (ran.errors, ran.is_unread);
        run.cpu = Duration::try_from_secs_f64(ran.seconds).unwrap_or_default();
        if is_own && self.notes.is_empty() {
            let [read, written] = [ran.reads, ran.writes].map(|names| names.into_iter().next());
            self.notes.extend(chain!(read.map(Note::ReadsFile), written.map(Note::WritesFile)));
        }
        Ok(self.advance(rest.resume(run).map_err(Error::CannotJudge)?, context))
    }

    fn advance(&mut self, step: Step<P>, context: &Context) -> JudgeStep {
        match step {
            Step::Needs { stage, rest, .. } => {
                let RunOrder { input, source, argument, time, .. } = rest.order();
                let (source, seconds) =
                    (source.map(|text| text.to_string()), time.map(|time| time.as_secs_f64()));
                self.rest = Some(rest);
                JudgeStep::Needs {
                    run: WantedRun { input, source, argument, seconds },
                    stage: Translated::new(|locale| stage.words(locale)),
                    done: Progress::Judging(stage).done(),
                }
            }
            Step::Ends(mut judgement) => {
                for note in &mut judgement.notes {
                    if let Note::Excused { verdict: Verdict::TimeLimit, tests } = note {
                        *note = Note::CutShort(tests.len());
                    }
                }
                judgement.notes.splice(..0, self.notes.drain(..));
                let problem = self.request.problem::<P>();
                JudgeStep::Ends(
                    Judged::of(&judgement, problem, self.request.language, context).into(),
                )
            }
        }
    }
}
