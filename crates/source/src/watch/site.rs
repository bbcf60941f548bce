//! The places in a source that are watched.

use std::ops::Range;

/// One place that logs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// What happens there.
    pub role: Role,
    /// The name of the queue or of the function.
    pub name: String,
    /// Its line in the user's source, from 1.
    pub line: usize,
}

/// What happens at a [`Site`], and so what its events hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The value is put on a queue.
    Put,
    /// The value is taken off a queue, or read from one.
    Take,
    /// The loop that takes from a queue is left early. The value is 0.
    Exit,
    /// A recursive function starts. The value is a list of three: the line of the call or 0, the arguments
    /// of its caller or an empty list, and its own arguments. Each such list is logged only once.
    Call,
}

/// A site, with what is needed to rewrite it.
pub(super) struct Found {
    pub(super) site: Site,
    /// The tokens that are wrapped.
    pub(super) tokens: Range<usize>,
    pub(super) form: Form,
}

/// How a site is written. Each range is of tokens.
pub(super) enum Form {
    /// An expression, whose value is logged.
    Value,
    /// An element of an array, which must stay one that can be indexed or assigned to.
    Place,
    /// The arguments with which C++ makes an element of this `queue`.
    Element { queue: Range<usize>, is_emplaced: bool },
    /// A statement, before which the site logs.
    Statement,
    /// A list that a loop goes through.
    EachOf,
    /// The body of a function. It logs its `parameters` and some `globals`, and has these `calls`.
    Body { header: usize, parameters: Vec<Range<usize>>, globals: Vec<usize>, calls: Vec<usize> },
}
