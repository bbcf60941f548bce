//! A judging for a caller that runs the contestant itself, and cannot be made to wait for it.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use lockstep_puzzle::{Problem, Puzzle};
use lockstep_runner::Language;

use crate::{
    Case, Judgement, Options, Run, RunOrder, Stage, host::Host, remote::Remote,
    session::run_session, trial::TestRunner,
};

/// [`examine`](crate::examine), one run at a time.
pub struct ResumableJudge<P: Puzzle> {
    judging: Pin<Box<dyn Future<Output = io::Result<Judgement<P>>>>>,
    contestant: Remote,
}

/// What a [`ResumableJudge`] has come to.
pub enum Step<P: Puzzle> {
    /// It needs the contestant's run on `input`, to go on with the `rest`.
    #[expect(missing_docs, reason = "its fields are named in its own line")]
    Needs { input: String, stage: Stage, rest: ResumableJudge<P> },
    /// It is over.
    Ends(Box<Judgement<P>>),
}

impl<P: Puzzle> ResumableJudge<P> {
    /// Starts on `cases`. `clock` gives the time since any fixed moment.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn open(
        problem: Problem,
        cases: Vec<Case<P>>,
        clock: fn() -> Duration,
    ) -> io::Result<Step<P>> {
        Self::start(problem, cases, Remote::default(), Options::default(), clock)
    }

    /// [`open`](Self::open), for a source whose messages call it [`Language::file_name`]. The caller
    /// must follow each [`order`](Self::order). The watcher of `options` is not used.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn open_source(
        problem: Problem,
        cases: Vec<Case<P>>,
        (text, language): (&str, &'static Language),
        options: Options<'static>,
        clock: fn() -> Duration,
    ) -> io::Result<Step<P>> {
        Self::start(problem, cases, Remote::of_source(text, language), options, clock)
    }

    /// All that it asks of the run that it needs.
    pub fn order(&self) -> RunOrder {
        self.contestant.exchange().order.clone()
    }

    /// Goes on from the `run` that it needed.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn resume(self, run: Run) -> io::Result<Step<P>> {
        self.contestant.exchange().run = Some(run);
        self.advance()
    }

    fn start(
        problem: Problem,
        cases: Vec<Case<P>>,
        contestant: Remote,
        options: Options<'static>,
        clock: fn() -> Duration,
    ) -> io::Result<Step<P>> {
        let remote = contestant.clone();
        let judging = Box::pin(async move {
            let runner = TestRunner::new(problem, &remote, Host { clock, may_pause: true });
            let watch = |stage| remote.exchange().stage = Some(stage);
            run_session(runner, Some(&remote), &cases, Options { watch: &watch, ..options }).await
        });
        Self { judging, contestant }.advance()
    }

    fn advance(mut self) -> io::Result<Step<P>> {
        if let Poll::Ready(judgement) =
            self.judging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return Ok(Step::Ends(Box::new(judgement?)));
        }
        let stage = self.contestant.exchange().stage.unwrap_or(Stage::Shrinking);
        Ok(Step::Needs { input: self.order().input, stage, rest: self })
    }
}
