//! Runs tests up to the first failure that counts: warm where it can, and else in processes.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use itertools::Itertools;
use lockstep_trial::{Budget, Trial, Verdict};

use crate::{
    Case, CaseKind, Note, Stage,
    session::{Failed, Session},
};

/// So many of the slowest warm tests are run again in processes, for their time and memory.
const MEASURED: usize = 2;

/// What the user is told, once this many tests of the whole judging are done.
pub(crate) type StageAt<'a> = &'a (dyn Fn(usize) -> Stage + Sync);

/// What became of one test in a process of its own.
struct Tried {
    trial: Trial,
    /// It is over a limit, but the test is heavier than the jury's.
    is_excused: bool,
}

impl Session<'_> {
    /// Runs all of `cases`, however long they take.
    pub(crate) async fn run_suite(&mut self, cases: &[&Case]) -> io::Result<Option<Failed>> {
        let unlimited = self.runner.budget(Duration::MAX);
        // A first process shows which files the program needs, and what a warm run must print.
        let (first, rest) = cases.split_at(usize::from(self.passed.is_empty()).min(cases.len()));
        let pace = self.pace;
        if let Some(failure) = self.run_cold(first, unlimited, &|done| pace.stage(done)).await? {
            return Ok(Some(failure));
        }
        self.pace.start();
        let pace = self.pace;
        self.run(rest, unlimited, &|done| pace.stage(done)).await
    }

    /// Runs `cases` until the `budget` is spent. What fails warm is left to a process to decide.
    pub(crate) async fn run(
        &mut self,
        cases: &[&Case],
        budget: Budget<'_>,
        stage_at: StageAt<'_>,
    ) -> io::Result<Option<Failed>> {
        let watch = self.options.watch;
        let done = AtomicUsize::new(self.done);
        let fails = |trial: &Trial| {
            if trial.failure.is_none() {
                watch(stage_at(done.fetch_add(1, Relaxed) + 1));
            }
            trial.failure.is_some()
        };
        let inputs = cases.iter().map(|case| case.boards.clone()).collect_vec();
        let warm = self.runner.try_warm(&inputs, budget, &fails).await?;
        let has_failed_warm = warm.iter().flatten().any(|trial| trial.failure.is_some());

        let time = |&index: &usize| warm[index].as_ref().map(|trial| trial.run.cpu);
        let of_the_suite = cases.iter().positions(|case| case.kind != CaseKind::Fresh);
        let measured = of_the_suite.k_largest_by_key(MEASURED, time).collect_vec();
        let has_run_warm = warm.iter().any(Option::is_some);
        let mut left = Vec::new();
        for (index, (&case, trial)) in cases.iter().zip(warm).enumerate() {
            match trial.filter(|trial| trial.failure.is_none() && !measured.contains(&index)) {
                Some(trial) => self.pass(case, trial),
                None => left.push(case),
            }
        }
        let failure = self.run_cold(&left, budget, stage_at).await?;
        // Warm runs are given up if there were none, or if a process passed what one of them failed.
        if failure.is_none() && !cases.is_empty() && (!has_run_warm || has_failed_warm) {
            self.runner.is_warm = false;
        }
        Ok(failure)
    }

    async fn run_cold(
        &mut self,
        mut cases: &[&Case],
        budget: Budget<'_>,
        stage_at: StageAt<'_>,
    ) -> io::Result<Option<Failed>> {
        while !cases.is_empty() && !budget.is_spent() {
            let tried = self.try_side_by_side(cases, budget, stage_at).await?;
            let rest = &cases[tried.len()..];
            for (case, Tried { trial, is_excused }) in cases.iter().zip(tried) {
                if let Some(verdict) = trial.verdict().filter(|_| is_excused) {
                    self.excuse(verdict, case);
                    continue;
                }
                let trial = self.confirmed(trial).await?;
                self.judgement.cpu = self.judgement.cpu.max(trial.run.cpu);
                self.judgement.peak_bytes = self.judgement.peak_bytes.max(trial.run.peak_bytes);
                if trial.failure.is_some() {
                    return Ok(Some(Failed { test: case.name.clone(), trial }));
                }
                self.pass(case, trial);
            }
            cases = rest;
        }
        Ok(None)
    }

    /// Tries the first of `cases`, up to a failure that is not excused or the end of the `budget`.
    async fn try_side_by_side(
        &self,
        cases: &[&Case],
        budget: Budget<'_>,
        stage_at: StageAt<'_>,
    ) -> io::Result<Vec<Tried>> {
        let runner = self.runner;
        let watch = self.options.watch;
        let done = AtomicUsize::new(self.done);
        // A browser allows several times the limit, which a test that will be excused need not get.
        let first_try = runner.host.may_pause.then_some(runner.problem.time_limit);
        let attempt = async |index: usize| {
            watch(stage_at(done.load(Relaxed)));
            let case = cases[index];
            let trial = runner.try_within(case.boards.clone(), first_try).await?;
            let is_excused =
                case.kind != CaseKind::Own && trial.is_over_a_limit() && trial.key.is_heavy(1);
            done.fetch_add(usize::from(trial.failure.is_none() || is_excused), Relaxed);
            Ok(Tried { trial, is_excused })
        };
        let is_last =
            |tried: &Tried| tried.trial.failure.is_some() && !tried.is_excused || budget.is_spent();
        runner.host.map_until(cases.len(), attempt, is_last).await
    }

    /// A run that was over the time limit is made again. It had only a first try, or its neighbours may
    /// have slowed it through the caches.
    async fn confirmed(&mut self, trial: Trial) -> io::Result<Trial> {
        if trial.verdict() != Some(Verdict::TimeLimit) || self.has_timed_out_alone {
            return Ok(trial);
        }
        let again = self.runner.try_on(trial.key.boards().to_vec()).await?;
        self.has_timed_out_alone = again.verdict() == Some(Verdict::TimeLimit);
        let is_fickle = again.failure.is_none() && !self.runner.host.may_pause;
        self.note(is_fickle.then_some(Note::DoesNotRepeat));
        Ok(again)
    }

    fn pass(&mut self, case: &Case, trial: Trial) {
        let is_laid_out = trial.key.is_laid_out(&trial.run.output);
        self.note((!is_laid_out).then(|| Note::Layout(case.name.clone())));
        self.passed.push(trial);
        self.done += 1;
    }

    fn excuse(&mut self, over: Verdict, case: &Case) {
        let test = case.name.clone();
        let notes = &mut self.judgement.notes;
        let is_alike =
            |note: &&mut Note| matches!(note, Note::Excused { verdict, .. } if *verdict == over);
        match notes.iter_mut().find(is_alike) {
            Some(Note::Excused { tests, .. }) => tests.push(test),
            _ => notes.push(Note::Excused { verdict: over, tests: vec![test] }),
        }
        self.done += 1;
    }
}
