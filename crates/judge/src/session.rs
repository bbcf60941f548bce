//! A whole judging: run the suite, shrink the first failure, name the mistakes.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_words::Locale;

use crate::{
    Case, Contestant, Counterexample, Ending, Judgement, Note, Reason, Stage, Verdict,
    diagnose::{Diagnosis, diagnose},
    host::{Host, finish},
    shrink::shrink,
    suite::{fresh, seeds},
    trial::{TestRunner, Trial},
};

/// Fresh tests are made this many at a time.
const FRESH_TESTS: usize = 16;
/// How many more times a failing input is run, to see whether it fails every time.
const REPEATS: usize = 3;

/// How long to go on after the suite, and whom to tell.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Options<'a> {
    /// How long to go on with fresh boards once every test has passed. It needs the `native` feature.
    pub thorough: Duration,
    /// Chooses those boards.
    pub seed: u64,
    /// Is told what the judge is doing.
    pub watch: &'a (dyn Fn(Stage) + Sync),
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { thorough: Duration::ZERO, seed: 0, watch: &|_| {} }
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
    finish(run_session(TestRunner { problem, contestant, host: Host::BLOCKING }, cases, options))
}

pub(crate) async fn run_session<P: Puzzle>(
    runner: TestRunner<'_>,
    cases: &[Case<P>],
    options: Options<'_>,
) -> io::Result<Judgement<P>> {
    let mut session = Session::new(runner, options, cases.len());
    let mut failure =
        session.run(cases, &|number| Stage::Testing { number, of: cases.len() }).await?;
    let tried = session.passed.len();
    if failure.is_none() && cfg!(feature = "native") && !options.thorough.is_zero() {
        failure = session.explore(cases).await?;
    }
    if let Some((test, trial)) = failure {
        session.explain(test, trial, cases, tried).await?;
    }
    Ok(session.close())
}

pub(crate) struct Session<'a, P: Puzzle> {
    runner: TestRunner<'a>,
    options: Options<'a>,
    judgement: Judgement<P>,
    pub(crate) passed: Vec<Trial<P>>,
}

/// The name of a test, and the trial in which it failed.
type Failed<P> = Option<(String, Trial<P>)>;

impl<'a, P: Puzzle> Session<'a, P> {
    pub(crate) fn new(runner: TestRunner<'a>, options: Options<'a>, tests: usize) -> Self {
        Self { runner, options, judgement: Judgement::new(tests), passed: Vec::new() }
    }

    pub(crate) fn close(mut self) -> Judgement<P> {
        self.judgement.notes.splice(..0, self.runner.contestant.notes());
        self.judgement
    }

    /// Runs `cases` up to the first failure that counts.
    pub(crate) async fn run(
        &mut self,
        cases: &[Case<P>],
        stage: &(dyn Fn(usize) -> Stage + Sync),
    ) -> io::Result<Failed<P>> {
        let (runner, watch, mut done) = (self.runner, self.options.watch, 0);
        while done < cases.len() {
            let attempt = async |index: usize| {
                watch(stage(done + index + 1));
                let Case { boards, is_built_in, .. } = &cases[done + index];
                let trial = runner.try_on(boards.clone()).await?;
                Ok((*is_built_in && trial.is_over_a_limit() && trial.key.is_heavy(1), trial))
            };
            let counts =
                |(is_excused, trial): &(bool, Trial<P>)| trial.failure.is_some() && !is_excused;
            for (is_excused, mut trial) in
                runner.host.map_until(cases.len() - done, attempt, counts).await?
            {
                let test = cases[done].name.clone();
                done += 1;
                if let Some(verdict) = trial.verdict().filter(|_| is_excused) {
                    self.excuse(verdict, test);
                    continue;
                }
                // Its neighbours may have slowed it through the caches, so it runs again alone.
                if trial.run.ending == Ending::TimedOut {
                    trial = runner.try_on(trial.key.boards).await?;
                    self.note(trial.failure.is_none().then_some(Note::DoesNotRepeat));
                }
                self.judgement.cpu = self.judgement.cpu.max(trial.run.cpu);
                self.judgement.peak_bytes = self.judgement.peak_bytes.max(trial.run.peak_bytes);
                if trial.failure.is_some() {
                    return Ok(Some((test, trial)));
                }
                self.note(
                    (!trial.key.is_laid_out(&trial.run.output)).then_some(Note::Layout(test)),
                );
                self.passed.push(trial);
            }
        }
        Ok(None)
    }

    /// Runs fresh boards until one fails or the time is up.
    async fn explore(&mut self, cases: &[Case<P>]) -> io::Result<Failed<P>> {
        let (deadline, kept) =
            (self.runner.host.deadline(self.options.thorough), self.passed.len());
        let seeds = seeds(cases);
        let mut fresh = fresh::<P>(&seeds, self.options.seed);
        while !deadline.has_passed() {
            let (round, before) =
                (fresh.by_ref().take(FRESH_TESTS).collect_vec(), self.judgement.tests);
            self.judgement.tests += round.len();
            if let Some(failure) =
                self.run(&round, &|number| Stage::Exploring(before + number)).await?
            {
                return Ok(Some(failure));
            }
            self.passed.truncate(kept);
        }
        Ok(None)
    }

    /// `tried` of the `cases` were passed before `first` failed.
    pub(crate) async fn explain(
        &mut self,
        test: String,
        first: Trial<P>,
        cases: &[Case<P>],
        tried: usize,
    ) -> io::Result<()> {
        let (runner, mut diagnosis) = (self.runner, Diagnosis::default());
        let mut trials = std::mem::take(&mut self.passed);
        let smallest = if first.run.is_unread {
            self.note(Some(Note::Unread));
            first
        } else if first.is_over_a_limit() {
            self.note(Some(Note::RightSoFar(trials.len())));
            shrink(runner, first, &mut trials).await?
        } else if !self.repeats(&first).await? {
            first
        } else {
            (self.options.watch)(Stage::Shrinking);
            let smallest = shrink(runner, first, &mut trials).await?;
            if self.repeats(&smallest).await? && smallest.run.ending != Ending::Flooded {
                (self.options.watch)(Stage::Diagnosing);
                diagnosis = diagnose(runner, &smallest, trials, cases, tried).await?;
            }
            smallest
        };
        let (Trial { key, run, failure }, Diagnosis { mistakes, notes, belief }) =
            (smallest, diagnosis);
        self.judgement.notes.extend(notes);
        self.judgement.counterexample = failure.map(|failure| {
            let cause = if run.is_unread {
                Reason::Unread(Box::new(failure.reason))
            } else {
                failure.reason
            };
            let (verdict, reason, mistake) =
                (failure.verdict, cause.words::<P>(Locale::English), mistakes.first().copied());
            Counterexample {
                test,
                key,
                board: failure.board,
                run,
                verdict,
                reason,
                cause,
                mistake,
                mistakes,
                belief,
            }
        });
        Ok(())
    }

    /// Whether the input of `trial` fails again, and if not, notes that.
    async fn repeats(&mut self, trial: &Trial<P>) -> io::Result<bool> {
        let again = self
            .runner
            .try_all::<P>(&vec![trial.key.boards.clone(); REPEATS], Duration::from_secs(5))
            .await?;
        let repeats = again.iter().all(|again| again.failure.is_some());
        self.note((!repeats).then_some(Note::DoesNotRepeat));
        Ok(repeats)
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
    fn note(&mut self, note: Option<Note>) {
        let (notes, kind) = (&mut self.judgement.notes, std::mem::discriminant);
        let new = note.filter(|note| notes.iter().all(|old| kind(old) != kind(note)));
        notes.extend(new);
    }
}
