//! Threads, the clock, and waiting.
//!
//! A judging is written as futures, so that it can pause while a browser runs the contestant. Where
//! the contestant is a process, nothing ever pauses, and [`finish`] gets the result in one poll.

use std::{
    future::poll_fn,
    io,
    pin::pin,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
    time::{Duration, Instant},
};

use itertools::Itertools;

/// Where a judging runs.
#[derive(Clone, Copy)]
pub struct Host {
    /// The time since any fixed moment. It is for telling the user how long is left, and decides no verdict.
    pub clock: fn() -> Duration,
    /// Whether a contestant may answer `WouldBlock`, to be asked again at the next poll.
    pub may_pause: bool,
}

impl Host {
    /// A host that waits for each run. In a browser it has one thread, and its clock stands still.
    pub const BLOCKING: Self = Self {
        clock: || {
            static START: LazyLock<Instant> = LazyLock::new(Instant::now);
            if cfg!(not(target_family = "wasm")) { START.elapsed() } else { Duration::ZERO }
        },
        may_pause: false,
    };

    /// The results of `work` on `0..count`, in order, up to the first that `is_last`.
    ///
    /// # Errors
    /// The first of `work`.
    pub async fn map_until<T: Send>(
        self,
        count: usize,
        work: impl AsyncFn(usize) -> io::Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> io::Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(count);
        let worker = async || {
            let mut results = Vec::new();
            while let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let result = work(index).await;
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(index + 1, Relaxed);
                }
                results.push((index, result));
            }
            results
        };
        #[cfg(not(target_family = "wasm"))]
        let results =
            if self.may_pause { worker().await } else { on_every_thread(|| finish(worker()))? };
        #[cfg(target_family = "wasm")]
        let results = worker().await;
        let in_order = results.into_iter().sorted_by_key(|&(index, _)| index);
        in_order.take(end.into_inner()).map(|(_, result)| result).collect()
    }
}

/// How many programs run at once.
pub fn workers() -> usize {
    /// More than this compete for memory bandwidth, and run slower than alone.
    const MAX_WORKERS: usize = 4;
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS)
}

/// The result of `attempt`, which is made again at each poll for as long as it says `WouldBlock`.
///
/// # Errors
/// Any other of `attempt`.
pub async fn when_ready<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    poll_fn(|_| match attempt() {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        result => Poll::Ready(result),
    })
    .await
}

/// The result of `work` on a host that never pauses.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only a host that may pause leaves work pending"),
    }
}

#[cfg(not(target_family = "wasm"))]
fn on_every_thread<T: Send>(work: impl Fn() -> Vec<T> + Sync) -> io::Result<Vec<T>> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(workers()).build().map_err(io::Error::other)?;
    Ok(pool.broadcast(|_| work()).into_iter().flatten().collect())
}
