//! Random choices that are the same on every machine. Those of `fastrand` depend on the size of `usize`.

use fastrand::Rng;

pub(crate) fn below(random: &mut Rng, end: usize) -> usize {
    random.u64(..end as u64) as usize
}

/// `items` must not be empty.
pub(crate) fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[below(random, items.len())]
}

pub(crate) fn shuffle<T>(random: &mut Rng, items: &mut [T]) {
    for end in 1..items.len() {
        items.swap(end, below(random, end + 1));
    }
}
