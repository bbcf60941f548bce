//! For searches that move a whole word of states at once.

/// The places of the set bits, from the lowest.
///
/// ```
/// assert!(lockstep_bfs::ones(0b10110).eq([1, 2, 4]));
/// ```
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but lets the compiler drop the bounds check of a table.
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize % 64);
        // Subtracting 1 flips the lowest set bit and the zeros below it.
        bits &= bits.wrapping_sub(1);
        place
    })
}
