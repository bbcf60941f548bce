//! A judging for a caller that runs the contestant itself, and cannot be made to wait for it.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use lockstep_puzzle::AnyProblem;
use lockstep_runner::Language;
use lockstep_trial::{Host, Run, TestRunner};

use crate::{
    Case, Grade, Group, Judgement, Options, RunOrder, Stage, grade::grade_with, remote::Remote,
    session::run_session,
};

/// [`examine`](crate::examine) or [`grade`](crate::grade), one run at a time. It ends with a `T`.
pub struct ResumableJudge<T = Judgement> {
    judging: Pin<Box<dyn Future<Output = io::Result<T>>>>,
    contestant: Remote,
}

/// What a [`ResumableJudge`] has come to.
pub enum Step<T = Judgement> {
    /// It needs the contestant's run on `input`, to go on with the `rest`.
    #[expect(missing_docs, reason = "its fields are named in its own line")]
    Needs { input: String, stage: Stage, rest: ResumableJudge<T> },
    /// It is over.
    Ends(Box<T>),
}

impl ResumableJudge {
    /// Starts on `cases`, for a source whose messages call it [`Language::file_name`]. The caller
    /// must follow each [`order`](Self::order). The watcher of `options` is not used.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn open_source(
        problem: AnyProblem,
        cases: Vec<Case>,
        (text, language): (&str, &'static Language),
        options: Options<'static>,
        clock: fn() -> Duration,
    ) -> io::Result<Step> {
        Self::start(Remote::of_source(text, language), |remote| async move {
            let runner = TestRunner::new(&problem, &remote, Host { clock, may_pause: true });
            let watch = |stage| remote.exchange().stage = Some(stage);
            run_session(runner, Some(&remote), &cases, Options { watch: &watch, ..options }).await
        })
    }
}

impl ResumableJudge<Grade> {
    /// Likewise, for a score on these `groups`.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn open_graded(
        problem: AnyProblem,
        (cases, groups): (Vec<Case>, Vec<Group>),
        (text, language): (&str, &'static Language),
        clock: fn() -> Duration,
    ) -> io::Result<Step<Grade>> {
        Self::start(Remote::of_source(text, language), |remote| async move {
            let runner = TestRunner::new(&problem, &remote, Host { clock, may_pause: true });
            let watch = |stage| remote.exchange().stage = Some(stage);
            let options = Options { watch: &watch, ..Options::default() };
            grade_with(runner, Some(&remote), &cases, &groups, options).await
        })
    }
}

impl<T> ResumableJudge<T> {
    /// All that it asks of the run that it needs.
    pub fn order(&self) -> RunOrder {
        self.contestant.exchange().order.clone()
    }

    /// Goes on from the `run` that it needed, whose source took `build_time` to compile.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn resume(self, run: Run, build_time: Duration) -> io::Result<Step<T>> {
        self.contestant.exchange().time_used += build_time;
        self.contestant.exchange().run = Some(run);
        self.advance()
    }

    fn start<Work: Future<Output = io::Result<T>> + 'static>(
        contestant: Remote,
        work: impl FnOnce(Remote) -> Work,
    ) -> io::Result<Step<T>> {
        Self { judging: Box::pin(work(contestant.clone())), contestant }.advance()
    }

    fn advance(mut self) -> io::Result<Step<T>> {
        if let Poll::Ready(result) =
            self.judging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return Ok(Step::Ends(Box::new(result?)));
        }
        let stage = self.contestant.exchange().stage.unwrap_or(Stage::Shrinking);
        Ok(Step::Needs { input: self.order().input, stage, rest: self })
    }
}
