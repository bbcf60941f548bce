//! The watched copy of a program. It does what the program does, and also logs what is put on a queue,
//! what is taken off one, and what a recursive function is called with.
//!
//! Tokens cannot show which list is the queue, so every likely one is watched. The reader of the [`Log`]
//! finds out which of them holds the search. A copy that does not compile is simply not used.
//!
//! ```
//! use lockstep_source::watch::{Dialect, Role, watched};
//!
//! let text = "todo.append(start)\nwhile todo:\n    state = todo.pop(0)\n";
//! let copy = watched(text, Dialect::Python).unwrap();
//! let sites: Vec<_> = copy.sites.iter().map(|site| (site.role, site.line)).collect();
//! assert_eq!(sites, [(Role::Put, 1), (Role::Take, 3)]);
//! ```

mod code;
mod dialect;
mod exits;
mod functions;
mod log;
mod queues;
mod site;

use std::cmp::Reverse;

use code::Code;
pub use dialect::Dialect;
use dialect::Wrap;
use itertools::Itertools;
pub use log::{Event, Log, Value};
pub use site::{Role, Site};

/// A source with more of either is not watched, since the finders compare each place with each other.
const MAX_BYTES: usize = 50_000;
const MAX_FUNCTIONS: usize = 100;

/// A source that logs its own search.
pub struct WatchedCopy {
    /// Its text.
    pub text: String,
    /// The places that log. An [`Event`] names one by its index.
    pub sites: Vec<Site>,
}

/// The watched copy of `source`, unless it has neither a queue nor a recursion.
pub fn watched(source: &str, dialect: Dialect) -> Option<WatchedCopy> {
    if source.len() > MAX_BYTES {
        return None;
    }
    let code = Code::new(source, dialect)?;
    let functions = Some(functions::find(&code)).filter(|all| all.len() <= MAX_FUNCTIONS)?;
    let mut found = queues::find(&code, &functions);
    found.extend(exits::find(&code, &found));
    found.extend(functions::recursive(&code, &functions));
    found.sort_by_key(|it| it.tokens.start);
    if found.iter().all(|it| it.site.role == Role::Put) {
        return None;
    }
    let wraps = found.iter().enumerate().flat_map(|(number, it)| dialect.wraps(&code, number, it));
    let text = dialect.with_helper(&wrapped(source, wraps.collect()));
    Some(WatchedCopy { text, sites: found.into_iter().map(|it| it.site).collect() })
}

/// `source` with the words of each of `wraps` round its bytes.
fn wrapped(source: &str, mut wraps: Vec<Wrap>) -> String {
    // Of two that start together the longer is outside, so it opens first and closes last.
    wraps.sort_by_key(|wrap| (wrap.bytes.start, Reverse(wrap.bytes.end)));
    let closings = wraps.iter().rev().map(|wrap| (wrap.bytes.end, &wrap.after));
    let openings = wraps.iter().map(|wrap| (wrap.bytes.start, &wrap.before));
    let mut text = String::new();
    let mut copied = 0;
    for (offset, words) in closings.chain(openings).sorted_by_key(|&(offset, _)| offset) {
        text.extend([&source[copied..offset], words]);
        copied = offset;
    }
    text + &source[copied..]
}
