//! The most that one student may hand in.

pub(crate) const MAX_ENTRIES: usize = 5000;
pub(crate) const MAX_DEPTH: usize = 3;
pub(crate) const MAX_ARCHIVE_BYTES: usize = 64 << 20;
pub(crate) const MAX_SOURCE_BYTES: usize = 8 << 20;
pub(crate) const MAX_PROGRAMS: usize = 20;
