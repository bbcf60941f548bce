//! Judges a program that runs as a process.

use std::{
    ffi::OsString,
    io,
    path::Path,
    sync::{Mutex, PoisonError},
};

use lockstep_class::{Program as Source, companions_beside};
use lockstep_judge::{Case, Judgement, Options, examine_program};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{Error as RunError, Language, Limits, Program, Runner};

use crate::{
    Context, Error, Input, JudgeRequest, Judged, Note, Progress, Result, problem::allowed_languages,
};

/// A source file may have fewer bytes than this.
const MAX_SOURCE_BYTES: usize = 256 << 20;

/// A program to judge.
pub enum Submission {
    /// A source, which is built first.
    Source(Source),
    /// A program that is built already, and its arguments.
    Command(OsString, Vec<OsString>),
}

impl Submission {
    /// The source in `input`, with the files that it needs from beside its `path`.
    pub fn read(mut input: Input, path: &Path, language: &'static Language) -> Result<Self> {
        let text = input.read_text(MAX_SOURCE_BYTES)?;
        let companions = companions_beside(path, &text, language);
        Ok(Self::Source(Source { companions, ..Source::new(input.name, language, text) }))
    }
}

/// Has `runner` run `submission` on the suite of `problem` and on the user's `own_tests`.
pub fn judge(
    problem: &AnyProblem,
    request: &JudgeRequest,
    submission: Submission,
    own_tests: Vec<Case>,
    runner: &Runner,
    context: &Context,
) -> Result<Judged> {
    let language = match &submission {
        Submission::Source(source) => Some(source.language),
        Submission::Command(..) => None,
    };
    if language.is_some_and(|own| allowed_languages(problem).all(|it| it.id != own.id)) {
        return Err(Error::OtherLanguage(
            allowed_languages(problem).map(|it| it.id.into()).collect(),
        ));
    }
    let limits = request.limits.resolve(problem, language);
    let problem = &AnyProblem { time_limit: limits.time, ..problem.clone() };
    let cases = request.cases(problem, own_tests, context);
    let built = match submission {
        Submission::Source(source) => build(&source, limits, cases.len(), runner)?,
        Submission::Command(path, arguments) => Ok(runner.command(path, arguments, limits)),
    };
    let judgement = match built {
        Ok(program) => examine(problem, &program, &cases, request, context)?,
        Err(not_compiled) => not_compiled,
    };
    Ok(Judged::of(&judgement, problem, language, context))
}

/// If it is stopped, it notes how far it had come.
fn examine(
    problem: &AnyProblem,
    program: &Program,
    cases: &[Case],
    request: &JudgeRequest,
    context: &Context,
) -> Result<Judgement> {
    let latest = Mutex::new(None);
    let latest = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    let watch = &|stage| {
        *latest() = Some(stage);
        (context.on_progress)(Progress::Judging(stage));
    };
    let is_cancelled = context.is_cancelled;
    let options = Options { watch, is_cancelled, ..request.options(cases.len()) };
    let judgement = examine_program(problem, program, cases, options).map_err(Error::of_judging);
    if let (Err(Error::Cancelled), Some(stage)) = (&judgement, *latest()) {
        context.note(Note::Stopped(stage));
    }
    judgement
}

/// The program of `source`, or the judgement that it does not compile and so ran none of the `tests`. The
/// outer error is a fault that ends the call.
pub(crate) fn build<'a>(
    source: &Source,
    limits: Limits,
    tests: usize,
    runner: &Runner<'a>,
) -> Result<Result<Program<'a>, Judgement>> {
    let Source { name, language, text, companions, .. } = source;
    match runner.build(Path::new(name), text, companions, language, limits) {
        Ok(program) => Ok(Ok(program)),
        Err(RunError::Compile(said)) => {
            Ok(Err(Judgement::not_compiled(tests, said, text, language)))
        }
        Err(RunError::CompilerStopped) => Ok(Err(Judgement::compiler_stopped(tests))),
        Err(error) => Err(error.into()),
    }
}

impl Error {
    /// The judge passes every fault on as an [`io::Error`]. This takes the runner's own out again.
    pub(crate) fn of_judging(error: io::Error) -> Self {
        match error.downcast::<RunError>() {
            Ok(error) => error.into(),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Self::Cancelled,
            Err(error) => Self::CannotJudge(error),
        }
    }
}

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Interrupted => Self::Cancelled,
            _ => Self::CannotRun(error),
        }
    }
}
