//! A whole judging: the suite, fresh tests, and what follows a failure.

use std::{io, time::Duration};

use lockstep_puzzle::AnyProblem;
use lockstep_trial::{Contestant, Host, TestRunner, Trial, finish};

use crate::{Case, Judgement, Note, Stage, editable::Editable, pace::Pace, remote::Remote};

/// What to do after the suite, and whom to tell. Nothing here shortens the suite itself.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// How many fresh tests follow the suite, if they are cheap to run.
    pub fresh_tests: usize,
    /// How long to go on with fresh boards after those, by the wall clock.
    pub thorough: Duration,
    /// The running time of the contestant and its compiler that may go on looking for a fix.
    pub fix_time: Duration,
    /// Chooses the fresh boards.
    pub seed: u64,
    /// Is told what the judge is doing.
    pub watch: &'a (dyn Fn(Stage) + Sync),
    /// Is asked often whether the user has interrupted.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            fresh_tests: 0,
            thorough: Duration::ZERO,
            fix_time: Duration::ZERO,
            seed: 0,
            watch: &|_| {},
            is_cancelled: &|| false,
        }
    }
}

/// Judges `contestant` on all of `cases`, which are sorted smallest first.
///
/// # Errors
/// If the contestant cannot be run.
pub fn examine(
    problem: &AnyProblem,
    contestant: &dyn Contestant,
    cases: &[Case],
    options: Options,
) -> io::Result<Judgement> {
    let runner = TestRunner::new(problem, contestant, Host::BLOCKING);
    finish(run_session(runner, None::<&Remote>, cases, options))
}

/// `editable` is the runner's contestant, if that has a source.
pub(crate) async fn run_session(
    runner: TestRunner<'_>,
    editable: Option<&impl Editable>,
    cases: &[Case],
    options: Options<'_>,
) -> io::Result<Judgement> {
    let mut session = Session::new(runner, options, cases.len());
    let mut failure = session.run_most_telling_first(cases).await?;
    if failure.is_none() {
        failure = session.explore(cases).await?;
    }
    if let Some(failure) = failure {
        session.explain(failure, editable, cases).await?;
        if !options.fix_time.is_zero() {
            session.look_for_a_fix(editable, cases).await?;
        }
    }
    Ok(session.close())
}

pub(crate) struct Session<'a> {
    pub(crate) runner: TestRunner<'a>,
    pub(crate) options: Options<'a>,
    pub(crate) judgement: Judgement,
    pub(crate) passed: Vec<Trial>,
    /// How many tests were passed or excused.
    pub(crate) done: usize,
    /// Whether it has been over the time limit with the machine to itself.
    pub(crate) has_timed_out_alone: bool,
    pub(crate) pace: Pace,
}

/// A failure that counts.
pub(crate) struct Failed {
    /// The name of the test.
    pub(crate) test: String,
    pub(crate) trial: Trial,
}

impl<'a> Session<'a> {
    pub(crate) fn new(runner: TestRunner<'a>, options: Options<'a>, tests: usize) -> Self {
        Self {
            runner: TestRunner { is_cancelled: options.is_cancelled, ..runner },
            options,
            judgement: Judgement::new(tests),
            passed: Vec::new(),
            done: 0,
            has_timed_out_alone: false,
            pace: Pace::new(runner.host.clock, tests),
        }
    }

    pub(crate) fn close(mut self) -> Judgement {
        let habits = self.runner.contestant.habits();
        self.judgement.notes.splice(..0, habits.into_iter().map(Note::Habit));
        self.judgement
    }

    /// Keeps the first note of each kind.
    pub(crate) fn note(&mut self, note: Option<Note>) {
        let notes = &mut self.judgement.notes;
        let kind = std::mem::discriminant;
        let new = note.filter(|note| notes.iter().all(|old| kind(old) != kind(note)));
        notes.extend(new);
    }
}
