//! Reads other people's source code. It knows no puzzle, and of a language only its tokens.
//!
//! Everything here goes through one lexer, so a comment or a string is never taken for code.
//!
//! - [`edits`] lists small changes, the likeliest to mend a slip first.
//! - [`bundle`] joins many versions of a source into one job for its compiler.
//! - [`watch`] makes a copy that logs its own search.
//! - [`portable`] rewrites what only some compilers of C and C++ take.
//! - [`outline`] shows whether two sources differ only in names and layout.
//! - The other functions each answer one question, such as [`has_main`].
//!
//! ```
//! use lockstep_source::{Syntax, changed_lines, edits};
//!
//! let text = "n = 0\nif depth > 10: break\n";
//! let mut edited = edits(text, Syntax::Python).into_iter().map(|edit| edit.apply(text));
//! let mended = edited.find(|edited| edited.contains(">= 10")).unwrap();
//! assert_eq!(changed_lines(text, &mended)[0].number, 2);
//! ```

pub mod bundle;
mod guess;
mod imports;
mod lexer;
mod long;
mod outline;
mod portable;
mod repair;
mod structure;
pub mod watch;

pub use guess::guess_language;
pub use imports::imported_names;
pub use lexer::Syntax;
pub use long::with_wide_long;
pub use outline::outline;
pub use portable::{Portable, portable};
pub use repair::{ChangedLine, Edit, changed_lines, edits};
pub use structure::{has_main, java_package, public_class, strings};
