//! What the judge needs of a program to watch its search, or to look for a fix.

use std::{future::Future, io, time::Duration};

use lockstep_runner::Language;
use lockstep_trial::{AnswerKey, Contestant};

/// A contestant that has a source.
pub(crate) trait Editable: Contestant + Sized {
    /// The source and its language.
    fn source(&self) -> Option<(&str, &Language)>;

    /// The program with new source text, unless that is known not to compile.
    fn with_source(&self, text: &str) -> io::Result<Option<Self>>;

    /// A version for each of `texts`. They are built for as long as `goes_on` says. A run of one may take `time`.
    fn versions(
        &self,
        texts: &[String],
        time: Duration,
        goes_on: &dyn Fn() -> bool,
    ) -> impl Future<Output = io::Result<impl Versions>>;
}

/// Many versions of a program, each known by its index.
pub(crate) trait Versions {
    /// Those of the `candidates` that are right on all of `keys`.
    fn passing(
        &self,
        candidates: &[usize],
        keys: &[AnswerKey],
        goes_on: &dyn Fn() -> bool,
    ) -> impl Future<Output = io::Result<Vec<usize>>>;
}
