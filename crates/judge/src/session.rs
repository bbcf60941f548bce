//! A whole judging: run the suite and fresh tests, up to the first failure.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_words::Locale;

use crate::{
    Case, Contestant, Counterexample, Ending, Judgement, Note, Stage, Verdict,
    editable::Editable,
    host::{Deadline, Host, finish},
    suite::{fresh, seeds},
    trial::{TestRunner, Trial},
};

/// After the suite, a program that starts a process for each test gets fresh ones for this long.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// A browser has no warm runs, and gets this long, unless the whole judging then passes the second.
const REMOTE_FRESH_FOR: Duration = Duration::from_secs(3);
const REMOTE_JUDGING_FOR: Duration = Duration::from_secs(9);
/// There, a test first gets only this long. So little time goes on those that are excused from the limit.
const REMOTE_FIRST_TRY: Duration = Duration::from_millis(700);
/// Each test that it has passed in a warm run adds this.
const WARM_CREDIT: Duration = Duration::from_millis(6);
/// How many fresh tests are made at a time: for processes, and for warm runs.
const FRESH_ROUNDS: [usize; 2] = [64, 2000];
/// How many boards a fresh test has, where an input holds several: usually, and for `thorough`.
const FRESH_BOARDS: [usize; 2] = [1, 200];
/// So many of the slowest warm tests of the suite are run again in processes, for their time and memory.
const MEASURED: usize = 2;
const FOR_EVER: Duration = Duration::from_hours(1 << 20);

/// How long to go on after the suite, and whom to tell.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Options<'a> {
    /// How long to go on with fresh boards once every test has passed. It needs the `native` feature.
    pub thorough: Duration,
    /// How many fresh tests follow the suite, for as long as they are quick.
    pub fresh_tests: usize,
    /// After this long, only the suite's core is run: the designed tests and the user's.
    pub suite_time: Option<Duration>,
    /// How long to look for an edit that mends a failure, if the contestant has a source.
    pub fix_time: Duration,
    /// Chooses the fresh boards.
    pub seed: u64,
    /// Is told what the judge is doing.
    pub watch: &'a (dyn Fn(Stage) + Sync),
}

impl Default for Options<'_> {
    fn default() -> Self {
        let (thorough, fresh_tests, suite_time, fix_time, seed) = Default::default();
        Self { thorough, fresh_tests, suite_time, fix_time, seed, watch: &|_| {} }
    }
}

/// Judges `contestant` on `cases`, in order. `None` means accepted. `show` is told the progress.
///
/// [`examine`] also gives the notes, and the time and memory used.
///
/// # Errors
/// If the contestant cannot be run.
pub fn judge<P: Puzzle>(
    problem: Problem,
    contestant: &dyn Contestant,
    cases: &[Case<P>],
    show: &(dyn Fn(String) + Sync),
) -> io::Result<Option<Counterexample<P>>> {
    let options =
        Options { watch: &|stage| show(stage.words(Locale::English)), ..Options::default() };
    Ok(examine(problem, contestant, cases, options)?.counterexample)
}

/// Judges `contestant` on `cases`, in order.
///
/// # Errors
/// If the contestant cannot be run.
pub fn examine<P: Puzzle>(
    problem: Problem,
    contestant: &dyn Contestant,
    cases: &[Case<P>],
    options: Options,
) -> io::Result<Judgement<P>> {
    #[cfg(feature = "native")]
    let editable = contestant.as_program();
    #[cfg(not(feature = "native"))]
    let editable = None::<&crate::remote::Remote>;
    finish(run_session(
        TestRunner::new(problem, contestant, Host::BLOCKING),
        editable,
        cases,
        options,
    ))
}

/// `editable` is the runner's contestant, if that has a source.
pub(crate) async fn run_session<P: Puzzle>(
    runner: TestRunner<'_>,
    editable: Option<&impl Editable>,
    cases: &[Case<P>],
    options: Options<'_>,
) -> io::Result<Judgement<P>> {
    let mut session = Session::new(runner, options, cases.len());
    if let Some((test, trial)) = session.first_failure(cases).await? {
        session.explain(test, trial, cases).await?;
        if !options.fix_time.is_zero() {
            session.look_for_a_fix(editable, cases).await?;
        }
    }
    Ok(session.close())
}

pub(crate) struct Session<'a, P: Puzzle> {
    pub(crate) runner: TestRunner<'a>,
    pub(crate) options: Options<'a>,
    pub(crate) judgement: Judgement<P>,
    pub(crate) passed: Vec<Trial<P>>,
    /// When tests outside the core are no longer started, and how many were left out.
    deadline: Deadline,
    skipped: usize,
    passed_warm: u32,
}

/// The name of a test, and the trial in which it failed.
type Failed<P> = Option<(String, Trial<P>)>;

impl<'a, P: Puzzle> Session<'a, P> {
    pub(crate) fn new(runner: TestRunner<'a>, options: Options<'a>, tests: usize) -> Self {
        let (judgement, deadline) =
            (Judgement::new(tests), runner.host.deadline(options.suite_time.unwrap_or(FOR_EVER)));
        Self {
            runner,
            options,
            judgement,
            passed: Vec::new(),
            deadline,
            skipped: 0,
            passed_warm: 0,
        }
    }

    pub(crate) fn close(mut self) -> Judgement<P> {
        self.judgement.notes.splice(..0, self.runner.contestant.notes());
        self.judgement
    }

    /// Runs `cases`, and then fresh tests.
    pub(crate) async fn first_failure(&mut self, cases: &[Case<P>]) -> io::Result<Failed<P>> {
        let start = (self.runner.host.clock)();
        let mut failure =
            self.run(cases, &|number| Stage::Testing { number, of: cases.len() }).await?;
        let is_remote = self.runner.host.may_pause;
        if failure.is_some() || !(cfg!(feature = "native") || is_remote) {
            return Ok(failure);
        }
        let Options { fresh_tests, thorough, .. } = self.options;
        if self.skipped == 0 {
            let left =
                REMOTE_JUDGING_FOR.saturating_sub((self.runner.host.clock)().saturating_sub(start));
            let time = if is_remote { REMOTE_FRESH_FOR.min(left) } else { FRESH_FOR };
            failure = self.explore(cases, fresh_tests, time, false).await?;
        } else {
            self.judgement.tests -= self.skipped;
            self.note(Some(Note::OutOfTime { ran: self.judgement.tests, of: cases.len() }));
        }
        if failure.is_none() && !thorough.is_zero() {
            failure = self.explore(cases, usize::MAX, thorough, true).await?;
        }
        Ok(failure)
    }

    /// Runs `cases` up to the first failure that counts. What fails warm is left to a process to decide.
    pub(crate) async fn run(
        &mut self,
        cases: &[Case<P>],
        stage: &(dyn Fn(usize) -> Stage + Sync),
    ) -> io::Result<Failed<P>> {
        // A first process shows which files the program needs, and what a warm run must print.
        let (first, rest) = cases.split_at(usize::from(self.passed.is_empty()).min(cases.len()));
        if let Some(failure) = self.run_in_processes(&first.iter().collect_vec(), stage).await? {
            return Ok(Some(failure));
        }
        let inputs = rest.iter().map(|case| case.boards.clone()).collect_vec();
        let warm =
            self.runner.try_warm(&inputs, self.deadline, |trial| trial.failure.is_some()).await?;
        let time = |&index: &usize| warm[index].as_ref().map(|trial| trial.run.cpu);
        let is_measured = |&index: &usize| !rest[index].name.starts_with("fresh-");
        let measured =
            (0..rest.len()).filter(is_measured).k_largest_by_key(MEASURED, time).collect_vec();
        let (mut left, mut has_passed_all) = (Vec::new(), warm.iter().any(Option::is_some));
        for (index, (case, trial)) in rest.iter().zip(warm).enumerate() {
            has_passed_all &= trial.as_ref().is_none_or(|trial| trial.failure.is_none());
            match trial.filter(|trial| trial.failure.is_none() && !measured.contains(&index)) {
                Some(trial) => {
                    self.passed_warm += 1;
                    self.pass(case.name.clone(), trial);
                }
                None => left.push(case),
            }
        }
        let done = cases.len() - left.len();
        let failure = self.run_in_processes(&left, &|number| stage(done + number)).await?;
        self.runner.is_warm &= has_passed_all || failure.is_some();
        Ok(failure)
    }

    async fn run_in_processes(
        &mut self,
        cases: &[&Case<P>],
        stage: &(dyn Fn(usize) -> Stage + Sync),
    ) -> io::Result<Failed<P>> {
        let (runner, watch, deadline, mut done) =
            (self.runner, self.options.watch, self.deadline, 0);
        let first_try = runner.host.may_pause.then_some(REMOTE_FIRST_TRY);
        while done < cases.len() {
            let attempt = async |index: usize| {
                watch(stage(done + index + 1));
                let Case { boards, is_built_in, is_core, .. } = cases[done + index];
                if !is_core && deadline.has_passed() {
                    return Ok(None);
                }
                let trial = runner.try_within(boards.clone(), first_try).await?;
                Ok(Some((*is_built_in && trial.is_over_a_limit() && trial.key.is_heavy(1), trial)))
            };
            let counts = |tried: &Option<(bool, Trial<P>)>| {
                tried
                    .as_ref()
                    .is_some_and(|(is_excused, trial)| trial.failure.is_some() && !is_excused)
            };
            for tried in runner.host.map_until(cases.len() - done, attempt, counts).await? {
                let test = cases[done].name.clone();
                done += 1;
                let Some((is_excused, mut trial)) = tried else {
                    self.skipped += 1;
                    continue;
                };
                if let Some(verdict) = trial.verdict().filter(|_| is_excused) {
                    self.excuse(verdict, test);
                    continue;
                }
                // It had only a first try, or its neighbours slowed it through the caches.
                if trial.run.ending == Ending::TimedOut {
                    trial = runner.try_on(trial.key.boards).await?;
                    let is_fickle = trial.failure.is_none() && first_try.is_none();
                    self.note(is_fickle.then_some(Note::DoesNotRepeat));
                }
                self.judgement.cpu = self.judgement.cpu.max(trial.run.cpu);
                self.judgement.peak_bytes = self.judgement.peak_bytes.max(trial.run.peak_bytes);
                if trial.failure.is_some() {
                    return Ok(Some((test, trial)));
                }
                self.pass(test, trial);
            }
        }
        Ok(None)
    }

    fn pass(&mut self, test: String, trial: Trial<P>) {
        self.note((!trial.key.is_laid_out(&trial.run.output)).then_some(Note::Layout(test)));
        self.passed.push(trial);
    }

    /// Runs up to `count` fresh tests, until one fails or the `time` is up.
    async fn explore(
        &mut self,
        cases: &[Case<P>],
        mut count: usize,
        time: Duration,
        is_thorough: bool,
    ) -> io::Result<Failed<P>> {
        let (end, kept, seeds) = (self.runner.host.deadline(time), self.passed.len(), seeds(cases));
        let seed = self.options.seed.wrapping_add(is_thorough.into());
        let mut fresh = fresh::<P>(
            self.runner.problem.input::<P>(),
            &seeds,
            seed,
            FRESH_BOARDS[usize::from(is_thorough)],
        );
        loop {
            self.deadline =
                end.later_by(WARM_CREDIT * if is_thorough { 0 } else { self.passed_warm });
            if count == 0 || self.deadline.has_passed() {
                return Ok(None);
            }
            let is_cheap = self.runner.is_warm
                && !(is_thorough && self.runner.problem.input::<P>().is_counted);
            let round =
                fresh.by_ref().take(FRESH_ROUNDS[usize::from(is_cheap)].min(count)).collect_vec();
            let (before, skipped) = (self.judgement.tests, self.skipped);
            let failure = self.run(&round, &|number| Stage::Exploring(before + number)).await?;
            self.judgement.tests += round.len() - (self.skipped - skipped);
            if failure.is_some() {
                return Ok(failure);
            }
            count -= round.len();
            self.passed.truncate(kept);
        }
    }

    fn excuse(&mut self, over: Verdict, test: String) {
        let notes = &mut self.judgement.notes;
        match notes
            .iter_mut()
            .find(|note| matches!(note, Note::Excused { verdict, .. } if *verdict == over))
        {
            Some(Note::Excused { tests, .. }) => tests.push(test),
            _ => notes.push(Note::Excused { verdict: over, tests: vec![test] }),
        }
    }

    /// Keeps the first note of each kind.
    pub(crate) fn note(&mut self, note: Option<Note>) {
        let (notes, kind) = (&mut self.judgement.notes, std::mem::discriminant);
        let new = note.filter(|note| notes.iter().all(|old| kind(old) != kind(note)));
        notes.extend(new);
    }
}
