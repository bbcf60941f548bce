//! Judges a program that can be waited for.

use std::time::Duration;

use lockstep_judge::{Case, Contestant, FaultyLine, Judgement, Note, Options, Run, examine};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_runner::{Language, Limits};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Context, Error, Judged, Progress, Result, tests};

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
    /// The problem, if it is not the puzzle's first.
    #[serde(skip)]
    pub problem: Option<Problem>,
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
    /// Whether to look for an edit that mends a failure.
    pub fix: bool,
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
    let (problem, cases) = (request.problem::<P>(), request.cases(own_tests, context));
    let watch = |stage| (context.on_progress)(Progress::Judging(stage));
    let mut options: Options = request.options(cases.len());
    options.watch = &watch;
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
    pub(crate) fn problem<P: Puzzle>(&self) -> Problem {
        let mut problem = self.problem.unwrap_or(P::PROBLEMS[0]);
        problem.time_limit = self.time_limit.unwrap_or(limits(problem, self.language).time);
        problem
    }

    /// For a suite of this many `tests`.
    pub(crate) fn options(&self, tests: usize) -> Options<'static> {
        let mut options = Options::default();
        (options.thorough, options.seed) = (self.thorough, self.seed);
        (options.fresh_tests, options.suite_time) = (TESTS.saturating_sub(tests), Some(SUITE_TIME));
        options.fix_time = if self.fix { FIX_TIME } else { Duration::ZERO };
        options
    }

    pub(crate) fn cases<P: Puzzle>(
        &self,
        mut cases: Vec<Case<P>>,
        context: &Context,
    ) -> Vec<Case<P>> {
        cases.extend(tests::<P>(self.problem::<P>(), self.seed, context));
        cases.sort_by_key(Case::cells);
        cases
    }
}
