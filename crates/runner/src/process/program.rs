//! A command or a built source file, ready to run on one input after another.

use std::{sync::OnceLock, time::Duration};

use itertools::chain;

use crate::{
    Habit, Language, Limits,
    process::{
        error::Error,
        execution::Execution,
        launch::{Invocation, KEPT_ERROR_BYTES},
        source::Source,
        toolchain::Toolchain,
        warm::{Batch, WarmRun},
    },
};

/// A warm run that takes longer gains nothing, and is left to a process of its own.
const WARM_TIME: Duration = Duration::from_secs(1);

/// A command, run with no shell in between. It is confined only by a [`Sandbox`](crate::Sandbox).
///
/// After each run, everything that it started is killed.
#[derive(Debug)]
pub struct Program<'a> {
    pub(crate) invocation: Invocation<'a>,
    /// What it was built from and with, unless it was given as a command.
    pub(crate) source: Option<(Source, Toolchain<'a>)>,
    pub(crate) first_good_run: OnceLock<GoodRun>,
}

/// A run in a process of its own. Warm runs count only if they repeat it.
#[derive(Debug)]
pub(crate) struct GoodRun {
    input: Vec<u8>,
    output: Vec<u8>,
}

impl<'a> Program<'a> {
    pub(crate) fn of_command(invocation: Invocation<'a>) -> Self {
        Self { invocation, source: None, first_good_run: OnceLock::new() }
    }

    pub(crate) fn build(toolchain: &Toolchain<'a>, mut source: Source) -> Result<Self, Error> {
        let invocation = toolchain.build(&mut source)?;
        Ok(Self { source: Some((source, toolchain.clone())), ..Self::of_command(invocation) })
    }

    /// What each run may use.
    pub fn limits(&self) -> Limits {
        self.invocation.limits
    }

    /// The time that all of its builds and runs have taken so far, with those of its edited copies. It is
    /// counted as for [`Limits::time`], so a busy machine does not add to it.
    pub fn time_used(&self) -> Duration {
        self.invocation.launcher.meter.total()
    }

    /// What its source was seen to do that the online judge would not allow.
    pub fn habits(&self) -> Vec<Habit> {
        self.source.as_ref().map(|(source, _)| source.habits()).unwrap_or_default()
    }

    /// Runs it on `input`.
    ///
    /// # Errors
    /// If it could not be run at all, or was interrupted.
    pub fn execute(&self, input: &[u8]) -> Result<Execution, Error> {
        let Some((source, _)) = &self.source else { return self.invocation.run_here(input) };
        let execution =
            source.execute(input, |folder| self.invocation.run_in(folder, KEPT_ERROR_BYTES))?;
        if execution.has_succeeded() {
            let good_run = || GoodRun { input: input.into(), output: execution.output.clone() };
            self.first_good_run.get_or_init(good_run);
        }
        Ok(execution)
    }

    /// Runs it on the first of `inputs` in one start of its runtime, for a few seconds at most. A run
    /// that was slow is `None`. There are no runs if the language has no harness, if no
    /// [`execute`](Self::execute) has ended well yet, or if the program behaves otherwise when warm.
    ///
    /// # Errors
    /// If it could not be run at all, or was interrupted.
    pub fn execute_warm(&self, inputs: &[&[u8]]) -> Result<Vec<Option<WarmRun>>, Error> {
        let Some((source, toolchain)) = &self.source else { return Ok(Vec::new()) };
        let Some(good_run) = self.first_good_run.get() else { return Ok(Vec::new()) };
        let name = if toolchain.language.runtime.is_empty() { &source.file } else { &source.class };
        let inputs = chain!([&good_run.input[..]], inputs.iter().copied());
        let jobs: Vec<_> = inputs.map(|input| (name.as_str(), input)).collect();
        let run_time = WARM_TIME.min(self.limits().time / 2);
        let batch = Batch { toolchain, built: &source.built, served: &source.served(), run_time };
        let mut runs = batch.execute(&jobs)?.into_iter();
        let repeats = |run: WarmRun| !run.has_crashed && run.output == good_run.output;
        if !runs.next().flatten().is_some_and(repeats) {
            return Ok(Vec::new());
        }
        Ok(runs.map(|run| run.filter(|run| run.time <= run_time)).collect())
    }

    /// The text of its source, if it has one.
    pub fn text(&self) -> Option<&str> {
        self.source.as_ref().map(|(source, _)| &*source.text)
    }

    /// The language of its source, if it has one.
    pub fn language(&self) -> Option<&Language> {
        self.source.as_ref().map(|(_, toolchain)| &toolchain.language)
    }

    /// Builds another `text` of its source, with the same tools, limits and sandbox.
    ///
    /// # Errors
    /// If that does not compile, or it has no source.
    pub fn edited(&self, text: &str) -> Result<Self, Error> {
        let (source, toolchain) = self.source.as_ref().ok_or(Error::Compile(String::new()))?;
        Self::build(toolchain, source.edited(text, &toolchain.language).map_err(Error::scratch)?)
    }
}
