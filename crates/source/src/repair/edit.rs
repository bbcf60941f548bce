use std::ops::Range;

/// Another text for a part of one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub(super) place: Range<usize>,
    pub(super) text: String,
}

/// A line that an edit has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedLine {
    /// Its number, from 1.
    pub number: usize,
    /// Its whole text before.
    pub old: String,
    /// Its whole text after.
    pub new: String,
}

impl Edit {
    /// The number of its line in the `source` that it was made for.
    pub fn line(&self, source: &str) -> usize {
        source[..self.place.start].matches('\n').count() + 1
    }

    /// The `source` that it was made for, with the edit.
    pub fn apply(&self, source: &str) -> String {
        [&source[..self.place.start], &self.text, &source[self.place.end..]].concat()
    }
}

/// The lines of `new` that differ from those of `old`. Edits never add or remove a line.
pub fn changed_lines(old: &str, new: &str) -> Vec<ChangedLine> {
    let pairs = (1..).zip(old.lines().zip(new.lines()));
    pairs
        .filter(|(_, (old, new))| old != new)
        .map(|(number, (old, new))| ChangedLine { number, old: old.into(), new: new.into() })
        .collect()
}
