//! How many states a hashed pass makes room for.
//!
//! Whether the pass fits depends on [`most_states`] alone, which never falls as the bytes rise. So
//! more memory never makes a search fail.

use crate::hashed::Hashed;

const MIN_STATES: usize = 256;
/// Room is made for this many times the states that are expected.
const GROWTH: usize = 2;
/// The last growth is at least this steep, since the old states must fit beside the new.
const LAST_GROWTH: usize = 4;

/// What one stored state takes: itself, its link to its parent, and its slots.
pub(crate) fn bytes_per_state<S>() -> usize {
    size_of::<S>() + 1 + Hashed::BYTES_PER_STATE
}

/// Room for `expected` states and some more, or else for as many as fit in `bytes`.
pub(crate) fn capacity<S>(expected: usize, bytes: usize) -> usize {
    let wanted = expected.saturating_mul(GROWTH).max(MIN_STATES);
    let most = most_states::<S>(bytes);
    if wanted > most / LAST_GROWTH { most } else { wanted }
}

fn most_states<S>(bytes: usize) -> usize {
    let while_growing = bytes / (size_of::<S>() + 1) / (LAST_GROWTH + 1) * LAST_GROWTH;
    (bytes / bytes_per_state::<S>()).min(while_growing).min(Hashed::MAX_STATES)
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use rstest::rstest;

    use super::*;

    /// The extremes of `usize` stand for a 32-bit machine's gibibytes.
    #[rstest]
    #[case(())]
    #[case([0u32; 64])]
    fn every_capacity_fits_and_more_bytes_never_hold_fewer_states<S>(#[case] _state: S) {
        let sizes = [0, 1, 300, 5000, 70_000, 1 << 24, usize::MAX / 2, usize::MAX];
        assert!(sizes.map(most_states::<S>).is_sorted());
        for (bytes, expected) in iproduct!(sizes, sizes) {
            let capacity = capacity::<S>(expected, bytes);
            assert!(capacity * bytes_per_state::<S>() <= bytes);
            assert!(capacity >= expected.min(most_states::<S>(bytes)));
        }
    }
}
