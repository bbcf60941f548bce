//! The page's bindings, held against the commands and against the generated files.

mod front_ends;
mod generated;
