//! A judging for a caller that runs the contestant itself, and cannot be made to wait for it.

use std::{
    io,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker},
    time::Duration,
};

use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    Case, Contestant, Judgement, Options, Run, Stage, host::Host, session::run_session,
    trial::TestRunner,
};

/// [`examine`](crate::examine), one run at a time.
pub struct ResumableJudge<P: Puzzle> {
    judging: Pin<Box<dyn Future<Output = io::Result<Judgement<P>>>>>,
    pending: Arc<PendingRun>,
}

/// What a [`ResumableJudge`] has come to.
pub enum Step<P: Puzzle> {
    /// It needs the contestant's run on `input`, to go on with the `rest`.
    #[expect(missing_docs, reason = "its fields are named in its own line")]
    Needs { input: String, stage: Stage, rest: ResumableJudge<P> },
    /// It is over.
    Ends(Box<Judgement<P>>),
}

#[derive(Default)]
struct PendingRun(Mutex<PendingRunState>);

#[derive(Default)]
struct PendingRunState {
    input: String,
    stage: Option<Stage>,
    run: Option<Run>,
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
        let pending = Arc::<PendingRun>::default();
        let contestant = pending.clone();
        let judging = Box::pin(async move {
            let runner = TestRunner::new(problem, &*contestant, Host { clock, may_pause: true });
            let watch = |stage| contestant.state().stage = Some(stage);
            run_session(runner, &cases, Options { watch: &watch, ..Options::default() }).await
        });
        Self { judging, pending }.advance()
    }

    /// Goes on from the `run` that it needed.
    ///
    /// # Errors
    /// If a case is too large to solve.
    pub fn resume(self, run: Run) -> io::Result<Step<P>> {
        self.pending.state().run = Some(run);
        self.advance()
    }

    fn advance(mut self) -> io::Result<Step<P>> {
        if let Poll::Ready(judgement) =
            self.judging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return Ok(Step::Ends(Box::new(judgement?)));
        }
        let input = std::mem::take(&mut self.pending.state().input);
        let stage = self.pending.state().stage.unwrap_or(Stage::Shrinking);
        Ok(Step::Needs { input, stage, rest: self })
    }
}

impl PendingRun {
    fn state(&self) -> MutexGuard<'_, PendingRunState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contestant for PendingRun {
    fn run(&self, input: &str) -> io::Result<Run> {
        let mut state = self.state();
        input.clone_into(&mut state.input);
        state.run.take().ok_or(io::ErrorKind::WouldBlock.into())
    }
}
