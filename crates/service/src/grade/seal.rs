//! A teacher may write in the table or in a report. So each ends in a checksum of itself, and is replaced
//! only while that still holds.

use std::hash::Hasher as _;

use hash32::{FnvHasher, Hasher};

/// The length of a [`Seal::text`].
const SEAL_BYTES: usize = 9;

/// The FNV-1a hash of a text that grows.
#[derive(Default)]
pub(super) struct Seal(FnvHasher);

impl Seal {
    pub(super) fn add(&mut self, text: &str) {
        self.0.write(text.as_bytes());
    }

    /// The mark before the digits keeps a spreadsheet from reading a number.
    pub(super) fn text(&self) -> String {
        format!("#{:08x}", self.0.finish32())
    }
}

/// Whether `text` is blank, or is a table or a report just as it was written.
pub fn is_untouched(text: &str) -> bool {
    let text = text.trim_end();
    let body = text.get(..text.len().saturating_sub(SEAL_BYTES));
    text.is_empty() || body.is_some_and(|body| sealed(body) == text)
}

/// For a file that cannot carry a checksum itself.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish32()
}

/// The file of a report that has this `text`.
pub(super) fn report(text: &str) -> String {
    sealed(&format!("{text}\nLockstep ")) + "\n"
}

fn sealed(text: &str) -> String {
    let mut seal = Seal::default();
    seal.add(text);
    text.to_owned() + &seal.text()
}
