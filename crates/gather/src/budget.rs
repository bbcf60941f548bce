//! The time, the threads, and the best that any of them has found.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use fastrand::Rng;

use crate::{Move, Options, Progress};

/// Under a fixed effort, time passes only when a search asks how much is left: by this much. A unit of
/// effort is a second of that time.
const TICK: Duration = Duration::from_micros(100);

/// What all threads share.
pub(crate) struct SharedBest {
    pub(crate) options: Options,
    start: Duration,
    best: Mutex<Option<Vec<Move>>>,
    length: AtomicUsize,
    lower_bound: AtomicUsize,
    is_stopped: AtomicBool,
    generators: AtomicUsize,
    ticks: AtomicU64,
    /// The threads beside the caller's, if any are wanted and the system grants them.
    #[cfg(not(target_family = "wasm"))]
    pool: Option<rayon::ThreadPool>,
}

/// One thread's stretch of time and share of the memory.
#[derive(Clone, Copy)]
pub(crate) struct TimeBudget<'a> {
    pub(crate) shared: &'a SharedBest,
    pub(crate) memory: usize,
    /// Only the caller's own thread has it.
    watch: Option<&'a dyn Fn(Progress) -> ControlFlow<()>>,
    begin: Duration,
    end: Duration,
}

impl SharedBest {
    pub(crate) fn new(options: Options) -> Self {
        Self {
            options,
            start: (options.clock)(),
            best: Mutex::default(),
            length: usize::MAX.into(),
            lower_bound: AtomicUsize::default(),
            is_stopped: AtomicBool::default(),
            generators: AtomicUsize::default(),
            ticks: AtomicU64::default(),
            #[cfg(not(target_family = "wasm"))]
            pool: (options.threads > 1 && options.effort.is_none())
                .then(|| {
                    rayon::ThreadPoolBuilder::new().num_threads(options.threads - 1).build().ok()
                })
                .flatten(),
        }
    }

    pub(crate) fn offer(&self, moves: &[Move]) {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if self.length.fetch_min(moves.len(), Relaxed) > moves.len() {
            *best = Some(moves.into());
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { elapsed: self.elapsed(), best: self.length(), lower_bound: self.lower_bound() }
    }

    pub(crate) fn best(&self) -> Option<Vec<Move>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn length(&self) -> Option<usize> {
        Some(self.length.load(Relaxed)).filter(|&length| length < usize::MAX)
    }

    pub(crate) fn raise_bound(&self, bound: usize) {
        self.lower_bound.fetch_max(bound, Relaxed);
    }

    pub(crate) fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    fn elapsed(&self) -> Duration {
        (self.options.clock)().saturating_sub(self.start)
    }

    /// What has been used of the budget, if this much time has really `elapsed`.
    fn used(&self, elapsed: Duration) -> Duration {
        if self.options.effort.is_none() {
            return elapsed;
        }
        Duration::from_micros(TICK.as_micros() as u64 * self.ticks.fetch_add(1, Relaxed))
    }
}

impl<'a> TimeBudget<'a> {
    pub(crate) fn new(
        shared: &'a SharedBest,
        watch: &'a dyn Fn(Progress) -> ControlFlow<()>,
    ) -> Self {
        let Options { memory, time, effort, .. } = shared.options;
        let end = effort.map_or(time, |effort| Duration::from_secs(effort.into()));
        Self { shared, memory, watch: Some(watch), begin: Duration::ZERO, end }
    }

    /// This `share` of the time that is left, from now.
    pub(crate) fn part(self, share: f64) -> Self {
        let begin = self.shared.used(self.shared.elapsed());
        Self { begin, end: begin + self.end.saturating_sub(begin).mul_f64(share), ..self }
    }

    /// How much of its time is gone, from 0 to 1. `None` if it must end.
    pub(crate) fn spent(self) -> Option<f64> {
        let shared = self.shared;
        let progress @ Progress { elapsed, best, lower_bound } = shared.progress();
        if self.watch.is_some_and(|watch| watch(progress).is_break()) {
            shared.is_stopped.store(true, Relaxed);
        }
        let elapsed = shared.used(elapsed);
        let goes_on =
            elapsed < self.end && best != Some(lower_bound) && !shared.is_stopped.load(Relaxed);
        goes_on.then(|| {
            elapsed.saturating_sub(self.begin).div_duration_f64(self.end.saturating_sub(self.begin))
        })
    }

    pub(crate) fn is_over(self) -> bool {
        self.spent().is_none()
    }

    pub(crate) fn poll(self) -> ControlFlow<()> {
        if self.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// A generator that no other call has had.
    pub(crate) fn random(self) -> Rng {
        let number = self.shared.generators.fetch_add(1, Relaxed) as u64;
        Rng::with_seed(Rng::with_seed(self.shared.options.seed).u64(..) ^ number).fork()
    }

    pub(crate) fn threads(self) -> usize {
        #[cfg(not(target_family = "wasm"))]
        if let Some(pool) = &self.shared.pool {
            return pool.current_num_threads() + 1;
        }
        1
    }

    /// The results of `work` on every thread, which is told its rank.
    pub(crate) fn on_every_thread<T: Send>(
        self,
        work: impl Fn(usize, TimeBudget) -> Vec<T> + Sync,
    ) -> Vec<T> {
        #[cfg(not(target_family = "wasm"))]
        if let Some(pool) = &self.shared.pool {
            let Self { shared, begin, end, .. } = self;
            let memory = self.memory / self.threads();
            let (sender, receiver) = std::sync::mpsc::channel();
            let work = &work;
            let mut results = pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, thread| {
                    let budget = TimeBudget { shared, memory, watch: None, begin, end };
                    _ = sender.send(work(thread.index() + 1, budget));
                });
                let mut results = vec![work(0, Self { memory, ..self })];
                // Only this thread can tell the watcher, or hear from it.
                while results.len() < self.threads() && !self.is_over() {
                    results.extend(receiver.recv_timeout(Duration::from_millis(1)));
                }
                results
            });
            results.extend(receiver.try_iter());
            return results.into_iter().flatten().collect();
        }
        work(0, self)
    }
}
