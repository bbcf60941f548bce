//! What a judging is asked for, however the program is run.

use std::time::Duration;

use lockstep_judge::{Case, CaseKind, Options};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{Language, Limits};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Context, Error, Input, Result, problem::tests};

/// Fresh tests fill the suite up to this many.
const TESTS: usize = 2048;
/// The running time for the search for a fix. On two cores it is about a minute.
const FIX_TIME: Duration = Duration::from_secs(100);

/// What to judge by.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct JudgeRequest {
    /// Chooses the random tests.
    pub seed: u64,
    /// Any limits in place of the problem's.
    #[serde(skip)]
    pub limits: OwnLimits,
    /// How long to go on with fresh boards after the suite.
    #[serde(skip)]
    pub thorough: Duration,
    /// Whether to look for an edit that mends a failure.
    pub fix: bool,
}

/// Limits that the user has chosen. No language gets an allowance on top of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnLimits {
    /// The CPU time for each input.
    pub time: Option<Duration>,
    /// The memory in bytes.
    pub memory: Option<u64>,
}

/// The user's own tests in `input`. Their boards must be official.
pub fn own_tests(problem: &AnyProblem, input: Input, context: &Context) -> Result<Vec<Case>> {
    let format = &problem.input;
    let name = input.name.clone();
    let boards = input.boards(format, context).all()?;
    let case = |boards: &[_]| match lockstep_trial::validate(format, &format.write(boards)) {
        Ok(()) => Ok(Case { name: name.clone(), kind: CaseKind::Own, boards: boards.to_vec() }),
        Err(fault) => Err(Error::UnofficialTest(name.clone(), fault.cause)),
    };
    boards.chunks(if format.is_counted { format.max_boards } else { 1 }).map(case).collect()
}

impl OwnLimits {
    /// The limits on `problem` of a source in `language`, or with no language, of a command.
    pub(crate) fn resolve(self, problem: &AnyProblem, language: Option<&Language>) -> Limits {
        let mut limits = match language {
            Some(language) => language.allow(problem.time_limit, problem.memory_limit),
            None => Limits::new(problem.time_limit, None),
        };
        limits.time = self.time.unwrap_or(limits.time);
        limits.memory = self.memory.or(limits.memory);
        limits
    }
}

impl JudgeRequest {
    /// For a suite of this many `tests`.
    pub(crate) fn options(&self, tests: usize) -> Options<'static> {
        Options {
            thorough: self.thorough,
            fresh_tests: TESTS.saturating_sub(tests),
            fix_time: if self.fix { FIX_TIME } else { Duration::ZERO },
            seed: self.seed,
            ..Options::default()
        }
    }

    /// The suite of `problem` with the user's `own` tests, smallest first.
    pub(crate) fn cases(
        &self,
        problem: &AnyProblem,
        own: Vec<Case>,
        context: &Context,
    ) -> Vec<Case> {
        let mut cases = own;
        cases.extend(tests(problem, self.seed, context));
        cases.sort_by_key(Case::cells);
        cases
    }
}
