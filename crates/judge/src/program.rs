//! Judges a process, and edits its source.

use std::{io, time::Duration};

use lockstep_puzzle::AnyProblem;
use lockstep_runner::{BuiltVersions, Error, Language, Program};
use lockstep_text::decode;
use lockstep_trial::{AnswerKey, Host, TestRunner, finish};

use crate::{
    Case, Grade, Group, Judgement, Options,
    editable::{Editable, Versions},
    grade::grade_with,
    session::run_session,
};

/// [`examine`](crate::examine), for a process. If it has a source, a fix can be looked for.
///
/// # Errors
/// If it cannot be run.
pub fn examine_program(
    problem: &AnyProblem,
    program: &Program,
    cases: &[Case],
    options: Options,
) -> io::Result<Judgement> {
    let runner = TestRunner::new(problem, program, Host::BLOCKING);
    finish(run_session(runner, Some(program), cases, options))
}

/// [`grade`](crate::grade), for a process. If it has a source, its search can be watched.
///
/// # Errors
/// If it cannot be run.
pub fn grade_program(
    problem: &AnyProblem,
    program: &Program,
    cases: &[Case],
    groups: &[Group],
    options: Options,
) -> io::Result<Grade> {
    let runner = TestRunner::new(problem, program, Host::BLOCKING);
    finish(grade_with(runner, Some(program), cases, groups, options))
}

impl Editable for Program<'_> {
    fn source(&self) -> Option<(&str, &Language)> {
        self.text().zip(self.language())
    }

    fn with_source(&self, text: &str) -> io::Result<Option<Self>> {
        match self.edited(text) {
            Err(Error::Compile(_) | Error::CompilerStopped) => Ok(None),
            edited => Ok(Some(edited?)),
        }
    }

    async fn versions(
        &self,
        texts: &[String],
        time: Duration,
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<impl Versions> {
        Ok(Program::versions(self, texts, time, goes_on)?)
    }
}

impl Versions for BuiltVersions<'_> {
    async fn passing(
        &self,
        candidates: &[usize],
        keys: &[AnswerKey],
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<Vec<usize>> {
        let inputs: Vec<_> = keys.iter().map(AnswerKey::input).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_bytes).collect();
        let is_right = |index: usize, output: &[u8]| keys[index].check(&decode(output)).is_ok();
        Ok(if goes_on() {
            BuiltVersions::passing(self, candidates, &inputs, &is_right)?
        } else {
            Vec::new()
        })
    }
}
