//! Everything that the commands and the page say, in the reader's language.
//!
//! As in gettext, a message is written in English where it is used, and that text is its key in
//! the catalogue, which is the crate `lockstep-korean`. A message that is not there, such as an
//! outside puzzle's, stays in English.
//!
//! ```
//! use lockstep_words::{Locale, say};
//!
//! let rows = |locale: Locale, count: usize| say!(locale, "{count} row" | "{count} rows", count);
//! assert_eq!(rows(Locale::English, 2), "2 rows");
//! ```

mod catalogue;
mod locale;

pub use catalogue::{Entry, install_korean};
pub use locale::Locale;

/// A message in a [`Locale`], with each `{name}` filled in from `name` or `name = value`.
///
/// Of `"one" | "many"`, the first value chooses.
#[macro_export]
macro_rules! say {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($locale:expr, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $locale.fill($text, $text, &[$((stringify!($name), &$crate::say!(@ $name $($value)?))),*])
    };
    ($locale:expr, $one:literal | $many:literal, $count:ident $(= $number:expr)?
        $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $crate::say!(@ $count $($number)?);
        $locale.fill($one, if count == 1 { $one } else { $many }, &[
            (stringify!($count), &count) $(, (stringify!($name), &$crate::say!(@ $name $($value)?)))*
        ])
    }};
}

/// Marks English that is kept as it is, and later given to [`Locale::phrase`], so that the test of
/// the catalogue finds it.
#[macro_export]
macro_rules! phrase {
    ($text:literal) => {
        $text
    };
}
