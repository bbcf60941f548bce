use std::collections::TryReserveError;

use crate::{Halt, Limits, memory::refill};

/// The distance that [`flood`] gives a node which no source reaches.
pub const UNREACHED: u16 = u16::MAX;

const NODES_PER_POLL: usize = 1 << 14;

/// The distance from the nearest source to each of the nodes `0..size`: the table behind most
/// lower bounds. Distances stop growing just below [`UNREACHED`].
///
/// It takes two bytes for each node, and a queue of two layers.
///
/// ```
/// let next = |node: u32| (node < 2).then_some(node + 1);
/// assert_eq!(lockstep_bfs::flood(4, [0], next)?, [0, 1, 2, lockstep_bfs::UNREACHED]);
/// # Ok::<(), std::collections::TryReserveError>(())
/// ```
///
/// # Errors
/// If the system has no memory for the table.
pub fn flood<N: IntoIterator<Item = u32>>(
    size: usize,
    sources: impl IntoIterator<Item = u32>,
    neighbours: impl Fn(u32) -> N,
) -> Result<Vec<u16>, TryReserveError> {
    flood_while(size, |node| node as usize, sources, neighbours, |_| Ok(()))
}

/// A [`flood`] with four bytes for each node, in which `u32::MAX` stands for [`UNREACHED`].
///
/// # Errors
/// If the system has no memory for the table.
pub fn flood_long<N: IntoIterator<Item = u32>>(
    size: usize,
    sources: impl IntoIterator<Item = u32>,
    neighbours: impl Fn(u32) -> N,
) -> Result<Vec<u32>, TryReserveError> {
    flood_while(size, |node| node as usize, sources, neighbours, |_| Ok(()))
}

/// A [`flood`] of any nodes that have an `index` below `size`, which the watcher of `limits` can
/// stop.
///
/// # Errors
/// If it does, or if there is no memory for the table, or none within `limits` for the queue.
pub fn flood_within<T: Copy, N: IntoIterator<Item = T>>(
    size: usize,
    index: impl Fn(T) -> usize,
    sources: impl IntoIterator<Item = T>,
    neighbours: impl Fn(T) -> N,
    limits: Limits,
) -> Result<Vec<u16>, Halt> {
    let fits = |queued: usize| {
        (queued * size_of::<T>() <= limits.memory).then_some(()).ok_or(Halt::OutOfMemory)
    };
    flood_while(size, index, sources, neighbours, |queued| {
        fits(queued).and_then(|()| limits.proceed())
    })
}

trait Distance: Copy + Default + Ord {
    const UNREACHED: Self;
    fn further(self) -> Self;
}

impl Distance for u16 {
    const UNREACHED: Self = UNREACHED;

    #[inline]
    fn further(self) -> Self {
        (self + 1).min(UNREACHED - 1)
    }
}

impl Distance for u32 {
    const UNREACHED: Self = Self::MAX;

    #[inline]
    fn further(self) -> Self {
        self + 1
    }
}

/// `proceed` is told now and then how many nodes the queue has room for.
fn flood_while<D: Distance, T: Copy, N: IntoIterator<Item = T>, E: From<TryReserveError>>(
    size: usize,
    index: impl Fn(T) -> usize,
    sources: impl IntoIterator<Item = T>,
    neighbours: impl Fn(T) -> N,
    proceed: impl Fn(usize) -> Result<(), E>,
) -> Result<Vec<D>, E> {
    let mut distances = Vec::new();
    let mut queue = Vec::new();
    refill(&mut distances, size, D::UNREACHED)?;
    for source in sources {
        if std::mem::take(&mut distances[index(source)]) == D::UNREACHED {
            queue.push(source);
        }
    }
    let mut head = 0;
    let mut tail = queue.len();
    while head < tail {
        let node = queue[head];
        let further = distances[index(node)].further();
        // Every neighbour is written to the queue, but only a new one is kept: no branch to miss.
        for next in neighbours(node) {
            if tail == queue.len() {
                queue.try_reserve(tail.max(size.min(NODES_PER_POLL)) + 1)?;
                queue.resize(queue.capacity(), next);
            }
            let distance = &mut distances[index(next)];
            queue[tail] = next;
            tail += usize::from(*distance == D::UNREACHED);
            *distance = further.min(*distance);
        }
        head += 1;
        if head % NODES_PER_POLL == 0 {
            proceed(queue.len())?;
            if head * 2 >= tail {
                queue.copy_within(head..tail, 0);
                tail -= head;
                head = 0;
            }
        }
    }
    Ok(distances)
}
