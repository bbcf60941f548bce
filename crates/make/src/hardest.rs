//! The search for the longest solution. Where one annealing run ends is mostly luck, so each core
//! first makes many short ones, and then spends the rest of its time on the best few.

use std::{
    cmp::Reverse,
    ops::ControlFlow::{self, Break, Continue},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use lockstep_bfs::Limits;
use lockstep_puzzle::AnyBoard;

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

/// With up to 5,000 starts, every layout is surveyed. With up to a million, the best of each run is.
const STARTS_AT_EACH_STEP: u64 = 5_000;
const STARTS_AFTER_A_RUN: u64 = 1_000_000;

/// The work between two looks at the clock.
const STRIDE: u64 = 200_000;

/// How long after the time is up a search may go on, so that the last run's best is still surveyed.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
enum Method {
    Anneal((u64, u64)),
    /// Blueprints differ so much that drawing more of them beats annealing one.
    Draw,
}

struct HardestSearch<'a> {
    template: &'a Template,

    start: Instant,
    time: Duration,
    best: Mutex<Option<Candidate>>,
    watch: &'a (dyn Fn(usize) -> ControlFlow<()> + Sync),
}

/// The longest shortest solution found among the boards of `template`, and that board.
///
/// It searches on all cores for `time`. `watch` is often told the best length, and can stop it.
pub fn hardest(
    template: &Template,

    seed: u64,
    time: Duration,
    watch: &(dyn Fn(usize) -> ControlFlow<()> + Sync),
) -> Option<(usize, AnyBoard)> {
    let start = Instant::now();
    let best = Mutex::new(None);
    let search = HardestSearch { template, start, time, best, watch };
    rayon::broadcast(|thread| {
        let poll = |_| search.poll();
        let memory = Limits::DEFAULT_MEMORY / thread.num_threads();
        let limits = Limits::default().memory(memory).watch(&poll);
        search.on_one_core(Annealer::on(template, Random::stream(seed, thread.index()), limits));
    });
    let best = search.best().take()?;
    Some((best.length, best.board))
}

impl HardestSearch<'_> {
    fn on_one_core(&self, mut annealer: Annealer) {
        let has_blueprint = self.template.is_official
            && (0..8).any(|_| {
                self.template
                    .puzzle()
                    .blueprint(self.size(), &mut |end| annealer.random.below(end))
                    .is_some()
            });
        let first_method = if has_blueprint { Method::Draw } else { Method::Anneal(TEMPERATURE) };
        let mut finalists: Vec<Candidate> = Vec::new();
        for run in 0..RUNS {
            let end = self.start + self.time * (run + 1) / RUNS;
            if annealer.is_stopped || run > 0 && Instant::now() > end {
                continue;
            }
            let (start, method) = if run >= RUNS - REFINING_RUNS && !finalists.is_empty() {
                let finalist = finalists.remove(run as usize % finalists.len());
                (Some(finalist), Method::Anneal(REFINING_TEMPERATURE))
            } else {
                (self.draw(&mut annealer), first_method)
            };
            if let Some(start) = start {
                let is_cheap = self.template.has_two_pieces()
                    && self.may_survey(&start.board, STARTS_AT_EACH_STEP);
                annealer.surveys = is_cheap;
                let mut best = self.run(&mut annealer, start, method, end);
                if self.may_survey(&best.board, STARTS_AFTER_A_RUN)
                    && let Some(surveyed) = annealer.surveyed(&best.board)
                {
                    best = surveyed;
                    self.offer(&best);
                }
                finalists.push(best);
                finalists.sort_by_key(|finalist| Reverse(finalist.length));
                finalists.truncate(FINALISTS);
            }
        }
    }

    fn draw(&self, annealer: &mut Annealer) -> Option<Candidate> {
        if self.template.is_official {
            annealer.start(self.size(), true)
        } else {
            annealer.start_on(self.template)
        }
    }

    fn size(&self) -> (usize, usize) {
        (self.template.grid.rows(), self.template.grid.columns())
    }

    fn poll(&self) -> ControlFlow<()> {
        let best = self.best().as_ref().map_or(0, |best| best.length);
        (self.watch)(best)?;
        if self.start.elapsed() > self.time + GRACE { Break(()) } else { Continue(()) }
    }

    /// The best board that `method` passes on its way from `current`, until `end`.
    fn run(
        &self,
        annealer: &mut Annealer,
        mut current: Candidate,
        method: Method,
        end: Instant,
    ) -> Candidate {
        let mut best = current.clone();
        let run_time = self.time / RUNS;
        loop {
            let left = end.saturating_duration_since(Instant::now()).min(run_time);
            let percent_left = (left.as_nanos() * 100 / run_time.as_nanos().max(1)) as u64;
            let pause = annealer.work + STRIDE;
            while annealer.is_before(pause) {
                match method {
                    Method::Anneal((hot, cold)) => {
                        annealer.step(&mut current, cold + (hot - cold) * percent_left / 100);
                    }
                    Method::Draw => current = self.draw(annealer).unwrap_or(current),
                }
                if current.length > best.length {
                    best = current.clone();
                }
            }
            self.offer(&best);
            if annealer.is_stopped || Instant::now() >= end {
                return best;
            }
        }
    }

    fn may_survey(&self, board: &AnyBoard, starts: u64) -> bool {
        !self.template.has_pieces() && count_starts(board) <= starts
    }

    /// Keeps `candidate` if it is the best of all.
    fn offer(&self, candidate: &Candidate) {
        let mut best = self.best();
        if candidate.length > best.as_ref().map_or(0, |best| best.length) {
            *best = Some(candidate.clone());
        }
    }

    fn best(&self) -> MutexGuard<'_, Option<Candidate>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
