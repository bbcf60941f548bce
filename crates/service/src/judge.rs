//! Judges a program: at one go if it can be waited for, or else one run at a time.

use std::time::Duration;

use itertools::chain;
use lockstep_judge::{
    Case, Contestant, Ending, FaultyLine, Judgement, Note, Options, ResumableJudge, Run, Step,
    examine, suite,
};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_runner::{Language, Limits};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Judged, Progress, Result, Translated, search::problem};

/// Fresh tests fill the suite up to this many.
const TESTS: usize = 2048;
const SUITE_TIME: Duration = Duration::from_secs(20);
/// With the judging before it, this keeps within about a minute.
const FIX_TIME: Duration = Duration::from_secs(50);

/// What to judge by.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct JudgeRequest {
    /// The problem's number, if it is not the puzzle's first.
    pub problem: Option<u32>,
    /// Chooses the random tests.
    pub seed: u64,
    /// The program's language, if it was given as a source.
    #[serde(skip)]
    pub language: Option<&'static Language>,
    /// The time limit that the runs have, if it is not the language's.
    #[serde(skip)]
    pub time_limit: Option<Duration>,
    /// How long [`judge`] goes on with fresh boards after the suite.
    #[serde(skip)]
    pub thorough: Duration,
    /// Whether [`judge`] looks for an edit that mends a failure.
    #[serde(skip)]
    pub fix: bool,
}

/// What a program did with the input of a [`JudgeStep`].
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    ending: RunEnding,
    output: String,
    errors: String,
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
    /// It needs the run on this `input`. It is at this `stage`, of which a share may be `done`.
    Needs { input: String, stage: Translated<String>, done: Option<f64> },
    /// It is over.
    Ends(Box<Judged>),
}

/// A judging whose caller runs the program.
pub struct Judging<P: Puzzle> {
    request: JudgeRequest,
    tests: usize,
    rest: Option<ResumableJudge<P>>,
    notes: Vec<Note>,
}

/// The limits of a source in `language` on `problem`, or with no language, those of a command.
pub fn limits(problem: Problem, language: Option<&Language>) -> Limits {
    let allowed = language.map(|language| language.allow(problem.time_limit, problem.memory_limit));
    allowed.unwrap_or(Limits::new(problem.time_limit, None))
}

/// Judges `program` on the suite and on the user's `own_tests`. In place of a program, a source that
/// does not compile has the compiler's words.
pub fn judge<P: Puzzle>(
    request: &JudgeRequest,
    own_tests: Vec<Case<P>>,
    program: Result<&dyn Contestant, String>,
    context: &Context,
) -> Result<Judged> {
    let (problem, cases) = (request.problem::<P>()?, request.cases(own_tests));
    let (mut options, watch) =
        (Options::default(), |stage| (context.on_progress)(Progress::Judging(stage)));
    (options.thorough, options.seed, options.watch) = (request.thorough, request.seed, &watch);
    (options.fresh_tests, options.suite_time) =
        (TESTS.saturating_sub(cases.len()), Some(SUITE_TIME));
    options.fix_time = if request.fix { FIX_TIME } else { Duration::ZERO };
    let judgement = match program {
        Ok(program) => {
            let program = Cancellable { program, is_cancelled: context.is_cancelled };
            examine(problem, &program, &cases, options).map_err(|error| {
                if (context.is_cancelled)() { Error::Cancelled } else { Error::CannotJudge(error) }
            })?
        }
        Err(said) => Judgement::not_compiled(cases.len(), said),
    };
    Ok(Judged::of(&judgement, problem, request.language, context))
}

struct Cancellable<'a> {
    program: &'a dyn Contestant,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Contestant for Cancellable<'_> {
    fn run(&self, input: &str) -> std::io::Result<Run> {
        self.proceed().and_then(|()| self.program.run(input))
    }

    fn run_warm(&self, inputs: &[String]) -> std::io::Result<Vec<Option<Run>>> {
        self.proceed().and_then(|()| self.program.run_warm(inputs))
    }

    fn faulty_lines(&self, input: &str) -> std::io::Result<Vec<FaultyLine>> {
        self.program.faulty_lines(input)
    }

    #[cfg(feature = "processes")]
    fn as_program(&self) -> Option<&lockstep_judge::Program<'_>> {
        self.program.as_program()
    }

    fn proceed(&self) -> std::io::Result<()> {
        if (self.is_cancelled)() {
            Err(std::io::ErrorKind::Interrupted.into())
        } else {
            self.program.proceed()
        }
    }

    fn notes(&self) -> Vec<Note> {
        self.program.notes()
    }
}

impl JudgeRequest {
    /// The problem, with the time limit that is in force.
    fn problem<P: Puzzle>(&self) -> Result<Problem> {
        let mut problem = problem::<P>(self.problem)?;
        problem.time_limit = self.time_limit.unwrap_or(limits(problem, self.language).time);
        Ok(problem)
    }

    fn cases<P: Puzzle>(&self, mut cases: Vec<Case<P>>) -> Vec<Case<P>> {
        cases.extend(suite::<P>(self.seed));
        cases.sort_by_key(Case::cells);
        cases
    }
}

impl<P: Puzzle> Judging<P> {
    /// Starts on the suite.
    pub fn start(request: JudgeRequest, context: &Context) -> Result<(Self, JudgeStep)> {
        let cases = request.cases(Vec::new());
        let mut judging = Self { request, tests: cases.len(), rest: None, notes: Vec::new() };
        let step = ResumableJudge::open(request.problem::<P>()?, cases, context.clock);
        judging.advance(step.map_err(Error::CannotJudge)?, context).map(|step| (judging, step))
    }

    /// Goes on from the run that the last step needed.
    pub fn resume(&mut self, ran: Ran, context: &Context) -> Result<JudgeStep> {
        let (rest, mut run) =
            (self.rest.take().ok_or(Error::Cancelled)?, Run::finished(ran.output));
        run.ending = match ran.ending {
            RunEnding::NotCompiled => {
                return self.advance(
                    Step::Ends(Judgement::not_compiled(self.tests, ran.errors).into()),
                    context,
                );
            }
            RunEnding::Finished => Ending::Finished,
            RunEnding::TimedOut => Ending::TimedOut,
            RunEnding::OutOfMemory => Ending::OutOfMemory,
            RunEnding::Flooded => Ending::Flooded,
            // A traceback indents all but the line that names the error.
            RunEnding::Crashed => Ending::Crashed(
                ran.errors.lines().rfind(|line| !line.starts_with(' ')).unwrap_or_default().into(),
            ),
        };
        (run.errors, run.is_unread) = (ran.errors, ran.is_unread);
        if self.notes.is_empty() {
            let [read, written] = [ran.reads, ran.writes].map(|names| names.into_iter().next());
            self.notes.extend(chain!(read.map(Note::ReadsFile), written.map(Note::WritesFile)));
        }
        self.advance(rest.resume(run).map_err(Error::CannotJudge)?, context)
    }

    fn advance(&mut self, step: Step<P>, context: &Context) -> Result<JudgeStep> {
        Ok(match step {
            Step::Needs { input, stage, rest } => {
                self.rest = Some(rest);
                let done = Progress::Judging(stage).done();
                JudgeStep::Needs {
                    input,
                    stage: Translated::new(|locale| stage.words(locale)),
                    done,
                }
            }
            Step::Ends(mut judgement) => {
                judgement.notes.splice(..0, self.notes.drain(..));
                let problem = self.request.problem::<P>()?;
                JudgeStep::Ends(
                    Judged::of(&judgement, problem, self.request.language, context).into(),
                )
            }
        })
    }
}
