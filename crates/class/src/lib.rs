//! A course site's download as students and their programs, and the files to send back to it.
//!
//! - [`Class::open`] reads a folder or a zip. Archives come from strangers, so they are read in memory,
//!   within limits, and never unpacked to disk.
//! - A [`Sheet`] is a teacher's table. A [`Roster`] is one whose rows have been matched with the students.
//! - A [`Worksheet`] puts marks into that, and [`zip_of`] packs the reports.

mod beside;
mod container;
mod download;
mod folder;
mod limits;
mod naming;
mod notebook;
mod pasted;
mod programs;
mod refusal;
mod roster;
mod sheet;
mod unpack;
mod worksheet;

pub use beside::companions_beside;
pub use download::{Class, Download, OpenError, Student, zip_of};
pub use folder::{SourceFile, SourceFolder};
pub use naming::Naming;
pub use programs::Program;
pub use refusal::Refusal;
pub use roster::{Match, Member, Roster};
pub use sheet::{Sheet, SheetError, as_text};
pub use worksheet::{Mark, Worksheet};
