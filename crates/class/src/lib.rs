//! A folder or a zip of submissions, as students and their programs. Start at [`Class::open`].
//!
//! Archives come from strangers, so they are read in memory, within limits, and never unpacked to disk.

mod container;
mod layout;
mod notebook;
mod programs;
mod refusal;
mod roster;
mod unpack;

use std::{io, path::Path};

use itertools::Itertools;

use container::{Container, Entry};
pub use layout::Layout;
use layout::Owner;
pub use programs::Program;
pub use refusal::Refusal;
pub use roster::Roster;

/// All that was handed in.
#[derive(Debug)]
#[non_exhaustive]
pub struct Class {
    /// How the students were told apart.
    pub layout: Layout,
    /// In order of their names.
    pub students: Vec<Student>,
}

/// One student's work.
#[derive(Debug)]
#[non_exhaustive]
pub struct Student {
    /// Their name. It has their number too, if another student has that name.
    pub name: String,
    /// Their attempts, newest first, or why there is none.
    pub programs: Result<Vec<Program>, Refusal>,
    owner: Owner,
}

impl Class {
    /// Reads the folder or the zip at `path`, but for the files that are `ignored`.
    ///
    /// # Errors
    /// If it cannot be listed. What is wrong with one student's files is that student's [`Refusal`].
    pub fn open(path: &Path, ignored: &dyn Fn(&Path) -> bool) -> io::Result<Self> {
        let mut container = Container::open(path, ignored)?;
        let (layout, owned) = Layout::sort(container.entries()?, !path.is_dir());
        let namesakes = owned.keys().counts_by(|owner| owner.name.clone());
        let student = |(owner, entries): (Owner, Vec<Entry>)| Student {
            name: match &owner.id {
                Some(id) if namesakes[&owner.name] > 1 => format!("{} ({id})", owner.name),
                _ => owner.name.clone(),
            },
            programs: unpack::files(&mut container, entries)
                .and_then(|files| programs::among(&files)),
            owner,
        };
        Ok(Self { layout, students: owned.into_iter().map(student).collect() })
    }
}
