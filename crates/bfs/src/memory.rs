//! Taking and returning large tables, so that the budget holds for the process too.

use std::collections::TryReserveError;

/// Empties `table` and returns its memory to the system.
///
/// Freeing a large block makes glibc serve the next ones from its heap, where they stay resident
/// after they are freed in turn. Shrinking the block first avoids that.
pub(crate) fn release<T>(table: &mut Vec<T>) {
    table.clear();
    table.shrink_to(1);
    *table = Vec::new();
}

/// Makes `table` hold `length` copies of `value`. The old and the new block never coexist.
pub(crate) fn refill<T: Copy>(
    table: &mut Vec<T>,
    length: usize,
    value: T,
) -> Result<(), TryReserveError> {
    if table.capacity() < length {
        release(table);
        table.try_reserve_exact(length)?;
    }
    table.clear();
    table.resize(length, value);
    Ok(())
}

/// Whether the system would give `bytes` now. It is not asked about small amounts.
pub(crate) fn is_available(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_available = bytes < 1 << 20 || probe.try_reserve_exact(bytes).is_ok();
    release(std::hint::black_box(&mut probe));
    is_available
}
