//! The translations, which a front end installs when it starts.

use std::sync::OnceLock;

/// An English message and its translation.
pub type Entry = (&'static str, &'static str);

static PACKED: OnceLock<&'static str> = OnceLock::new();

/// Sets the Korean catalogue. In `packed`, each key is followed by its translation, the keys are
/// sorted, and NUL separates the texts. Only the first call counts.
pub fn install_korean(packed: &'static str) {
    _ = PACKED.set(packed);
}

/// The entries, or none until they are installed.
pub(crate) fn korean() -> &'static [Entry] {
    static ENTRIES: OnceLock<Vec<Entry>> = OnceLock::new();
    let Some(packed) = PACKED.get() else { return &[] };
    ENTRIES.get_or_init(|| {
        let mut texts = packed.split('\0');
        std::iter::from_fn(|| texts.next().zip(texts.next())).collect()
    })
}
