//! Carries runs between the judge and a front end that makes them and cannot be waited for.

use std::time::Duration;

use itertools::chain;
use lockstep_judge::{Judgement, Note, ResumableJudge, RunOrder, Stage, Step};
use lockstep_runner::{Habit, Language};
use lockstep_trial::{Ending, Run};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Result};

/// What a program did with the input of a [`WantedRun`].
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

/// A run that the judge needs.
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

/// One source on its way to a `T`.
pub(crate) struct Relay<T> {
    source: String,
    pub(crate) language: &'static Language,
    tests: usize,
    rest: Option<ResumableJudge<T>>,
    /// The files that its first run opened in place of the standard streams.
    file_habits: Vec<Habit>,
}

/// What a [`Relay`] has come to.
pub(crate) enum Relayed<T> {
    Needs(WantedRun, Stage),
    NotCompiled(Box<Judgement>),
    Ends(Box<T>),
}

impl<T> Relay<T> {
    pub(crate) fn new((source, language): (&str, &'static Language), tests: usize) -> Self {
        Self { source: source.into(), language, tests, rest: None, file_habits: Vec::new() }
    }

    pub(crate) fn follow(&mut self, step: std::io::Result<Step<T>>) -> Result<Relayed<T>> {
        Ok(match step.map_err(Error::CannotJudge)? {
            Step::Needs { stage, rest, .. } => {
                let RunOrder { input, source, argument, time } = rest.order();
                let source = source.map(|text| text.to_string());
                let seconds = time.map(|time| time.as_secs_f64());
                self.rest = Some(rest);
                Relayed::Needs(WantedRun { input, source, argument, seconds }, stage)
            }
            Step::Ends(result) => Relayed::Ends(result),
        })
    }

    /// Goes on from the run that was last needed.
    pub(crate) fn resume(&mut self, ran: Ran) -> Result<Relayed<T>> {
        let rest = self.rest.take().ok_or(Error::Cancelled)?;
        let mut run = Run::finished(ran.output);
        let is_own = rest.order().source.is_none();
        run.ending = match ran.ending {
            RunEnding::NotCompiled if is_own => {
                let judgement =
                    Judgement::not_compiled(self.tests, ran.errors, &self.source, self.language);
                return Ok(Relayed::NotCompiled(judgement.into()));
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
        self.follow(rest.resume(run, build_time))
    }

    /// Adds to `judgement` what the source and its runs have shown, that the outputs do not.
    pub(crate) fn note_habits(&mut self, judgement: &mut Judgement) {
        let habits =
            chain!(Habit::of_text(&self.source, self.language), self.file_habits.drain(..));
        judgement.notes.splice(..0, habits.map(Note::Habit));
    }
}
