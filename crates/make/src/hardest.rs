//! The search for the longest solution. Where one annealing run ends is mostly luck, so each core
//! first makes many short ones, and then spends the rest of its time on the best few.

use std::{
    cmp::Reverse,
    ops::ControlFlow::{self, Continue},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use lockstep_puzzle::{Kit, Puzzle};

use crate::Board;
use crate::{
    Random, Template,
    anneal::{Annealer, Candidate},
    start::count_starts,
};

/// The time is split into this many equal runs.
const RUNS: u32 = 40;
/// The last runs each go on from one of the best boards so far.
const REFINING_RUNS: u32 = 28;
const FINALISTS: usize = 4;
/// Each run cools from the first temperature to the second.
const TEMPERATURE: (u64, u64) = (270, 150);
const REFINING_TEMPERATURE: (u64, u64) = (250, 150);

/// With up to so many starts, every layout is surveyed; and with up to this many, the best of a run.
const STARTS_AT_EACH_STEP: u64 = 5_000;
const STARTS_AFTER_A_RUN: u64 = 1_000_000;

/// The work between two looks at the clock.
const STRIDE: u64 = 200_000;

#[derive(Clone, Copy)]
enum Method {
    Anneal((u64, u64)),
    /// Blueprints differ so much that drawing more of them beats annealing one.
    Draw,
}

struct HardestSearch<'a, P: Puzzle> {
    template: &'a Template<P::Cell>,
    kit: &'a Kit<P::Cell>,
    size: (usize, usize),
    start: Instant,
    time: Duration,
    best: Mutex<Option<Candidate<P>>>,
    watch: &'a (dyn Fn(usize) -> ControlFlow<()> + Sync),
}

/// The longest shortest solution found on an official board of `size`, and that board.
///
/// It searches on all cores for `time`. `watch` is often told the best length, and can stop it.
pub fn hardest<P: Puzzle>(
    size: (usize, usize),
    seed: u64,
    time: Duration,
    watch: &(dyn Fn(usize) -> ControlFlow<()> + Sync),
) -> Option<(usize, Board<P>)> {
    hardest_of::<P>(&Template::official::<P>(size).ok()?, &Kit::EMPTY, seed, time, watch)
}

/// [`hardest`], among the boards of `template` and with the help of the puzzle's `kit`.
pub fn hardest_of<P: Puzzle>(
    template: &Template<P::Cell>,
    kit: &Kit<P::Cell>,
    seed: u64,
    time: Duration,
    watch: &(dyn Fn(usize) -> ControlFlow<()> + Sync),
) -> Option<(usize, Board<P>)> {
    let (size, start) = ((template.grid.rows(), template.grid.columns()), Instant::now());
    let search =
        &HardestSearch::<P> { template, kit, size, start, time, best: Mutex::new(None), watch };
    thread::scope(|scope| {
        for stream in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(move || {
                search.on_one_core(Annealer::new(Random::stream(seed, stream)).on(template))
            });
        }
    });
    let best = search.best().take()?;
    Some((best.length, best.board))
}

impl<P: Puzzle> HardestSearch<'_, P> {
    fn on_one_core(&self, mut annealer: Annealer<P>) -> ControlFlow<()> {
        let has_blueprint = self.template.is_official
            && (0..8)
                .any(|_| P::blueprint(self.size, &mut |end| annealer.random.below(end)).is_some());
        let first_method = if has_blueprint { Method::Draw } else { Method::Anneal(TEMPERATURE) };
        let mut finalists: Vec<Candidate<P>> = Vec::new();
        for run in 0..RUNS {
            let end = self.start + self.time * (run + 1) / RUNS;
            if run > 0 && Instant::now() > end {
                continue;
            }
            let (start, method) = if run >= RUNS - REFINING_RUNS && !finalists.is_empty() {
                let finalist = finalists.remove(run as usize % finalists.len());
                (Some(finalist), Method::Anneal(REFINING_TEMPERATURE))
            } else {
                (annealer.start(self.size, true), first_method)
            };
            if let Some(start) = start {
                let is_cheap = self.template.has_two_pieces()
                    && self.may_survey(&start.board, STARTS_AT_EACH_STEP);
                annealer.survey = is_cheap.then_some(self.kit.survey);
                let mut best = self.run(&mut annealer, start, method, end)?;
                if self.may_survey(&best.board, STARTS_AFTER_A_RUN) {
                    best.go_to_hardest_start(self.kit.survey);
                    self.offer(&best);
                }
                finalists.push(best);
                finalists.sort_by_key(|finalist| Reverse(finalist.length));
                finalists.truncate(FINALISTS);
            }
        }
        Continue(())
    }

    /// The best board that `method` passes on its way from `current`, until `end`.
    fn run(
        &self,
        annealer: &mut Annealer<P>,
        mut current: Candidate<P>,
        method: Method,
        end: Instant,
    ) -> ControlFlow<(), Candidate<P>> {
        let (mut best, run_time) = (current.clone(), self.time / RUNS);
        loop {
            let left = end.saturating_duration_since(Instant::now()).min(run_time);
            let percent_left = (left.as_nanos() * 100 / run_time.as_nanos().max(1)) as u64;
            let pause = annealer.work + STRIDE;
            while annealer.work < pause {
                match method {
                    Method::Anneal((hot, cold)) => {
                        annealer.step(&mut current, cold + (hot - cold) * percent_left / 100);
                    }
                    Method::Draw => current = annealer.start(self.size, true).unwrap_or(current),
                }
                if current.length > best.length {
                    best = current.clone();
                }
            }
            (self.watch)(self.offer(&best))?;
            if Instant::now() >= end {
                return Continue(best);
            }
        }
    }

    fn may_survey(&self, board: &Board<P>, starts: u64) -> bool {
        !self.template.has_pieces() && count_starts::<P>(board) <= starts
    }

    /// Keeps `candidate` if it is the best of all, and returns the best length.
    fn offer(&self, candidate: &Candidate<P>) -> usize {
        let mut best = self.best();
        let best_length = best.as_ref().map_or(0, |best| best.length);
        if candidate.length > best_length {
            *best = Some(candidate.clone());
        }
        best_length.max(candidate.length)
    }

    fn best(&self) -> MutexGuard<'_, Option<Candidate<P>>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
