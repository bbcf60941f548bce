//! The Korean catalogue, `ko.po`. Only the front ends depend on it, so that a change to a
//! translation rebuilds nothing else.
//!
//! ```
//! use lockstep_words::{Locale, say};
//!
//! lockstep_korean::install();
//! assert_eq!(say!(Locale::Korean, "{count} row" | "{count} rows", count = 2), "2행");
//! ```

/// Gives `Locale::Korean` its translations. They are unpacked only when one is first needed.
pub fn install() {
    lockstep_words::install_korean(include_str!(concat!(env!("OUT_DIR"), "/ko.txt")));
}
