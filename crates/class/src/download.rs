//! A download as students, and the reports that go back under its names.

use std::{
    io::{self, Cursor, Write},
    path::Path,
};

use itertools::Itertools;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    Naming, Program, Refusal,
    container::Container,
    naming::{HandedIn, Owner, unwrapped},
    programs,
    unpack::Unpacked,
};

/// Where the submissions are.
pub enum Download<'a> {
    /// In a folder or a zip, but for the files of which the function says that they are the teacher's own.
    Path(&'a Path, &'a dyn Fn(&Path) -> bool),
    /// In a zip that is at hand.
    Zip(Vec<u8>),
}

/// All that was handed in.
#[derive(Debug)]
pub struct Class {
    /// How the students were told apart.
    pub naming: Naming,
    /// In order of their names.
    pub students: Vec<Student>,
}

/// One student's work.
#[derive(Debug)]
pub struct Student {
    /// Their name in the download.
    pub name: String,
    /// The site's number for them.
    pub id: Option<String>,
    /// Whether the names of their files say that those are late.
    pub is_late: bool,
    /// Their attempts, the likeliest and newest first, or why there is none.
    pub programs: Result<Vec<Program>, Refusal>,
    /// The path of everything that they handed in.
    pub paths: Vec<String>,
    /// Why some files that may hold their work could not be read.
    pub unread: Vec<Refusal>,
    /// The name under which the site takes a report for them, if it can take one.
    pub report_name: Option<String>,
}

/// Why a download gives no class.
#[derive(Debug)]
pub enum OpenError {
    /// It cannot be listed.
    Unreadable(io::Error),
    /// The names could be Canvas's, or the teacher's own.
    TwoNamings,
}

impl Class {
    /// Reads `download`, by this `naming` or else by the one that its names show.
    ///
    /// # Errors
    /// If it cannot be listed, or its naming is in doubt. What is wrong with one student's files is
    /// that student's [`Refusal`].
    pub fn open(download: Download, naming: Option<Naming>) -> Result<Self, OpenError> {
        let container = match download {
            Download::Path(path, is_ignored) => Container::open(path, is_ignored),
            Download::Zip(bytes) => Container::of_bytes(bytes),
        };
        let mut container = container.map_err(OpenError::Unreadable)?;
        let entries = container.entries().map_err(OpenError::Unreadable)?;
        let entries = unwrapped(entries, matches!(container, Container::Zip(_)));
        let naming = naming.or_else(|| Naming::of(&entries)).ok_or(OpenError::TwoNamings)?;
        let student = |(owner, handed_in)| Student::of(owner, handed_in, naming, &mut container);
        Ok(Self { naming, students: naming.sort(entries).into_iter().map(student).collect() })
    }
}

impl Student {
    fn of(owner: Owner, handed_in: HandedIn, naming: Naming, container: &mut Container) -> Self {
        let mut student = Self {
            report_name: report_name(naming, &owner, handed_in.attachment),
            name: owner.name,
            id: owner.id,
            is_late: handed_in.is_late,
            programs: Err(Refusal::Nothing),
            paths: Vec::new(),
            unread: Vec::new(),
        };
        student.programs = Unpacked::of(container, handed_in.entries).and_then(|mut unpacked| {
            student.paths = unpacked.paths;
            student.unread = unpacked.unread;
            if naming == Naming::Canvas {
                programs::undo_renaming(&mut unpacked.files);
            }
            let programs = programs::among(&unpacked.files)?;
            if programs.is_empty() { Err(student.why_no_program()) } else { Ok(programs) }
        });
        student
    }

    fn why_no_program(&self) -> Refusal {
        match self.unread.first() {
            Some(why) => why.clone(),
            None if self.paths.is_empty() => Refusal::Nothing,
            None => Refusal::NoSource(self.paths.clone()),
        }
    }
}

/// Both sites cut the name at each `_`, and go by its numbers. Canvas takes a report only in answer to a file.
fn report_name(naming: Naming, owner: &Owner, attachment: Option<u64>) -> Option<String> {
    let id = owner.id.as_ref().filter(|id| id.chars().all(char::is_alphanumeric))?;
    let name =
        owner.name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).join(" ");
    match naming {
        Naming::Moodle => Some(format!("{name}_{id}_assignsubmission_file_report.txt")),
        Naming::Canvas => Some(format!("{name}_{id}_{}_report.txt", attachment?)),
        Naming::Plain => None,
    }
}

/// A zip of `files`, each a name and a text.
///
/// # Errors
/// If two have one name.
pub fn zip_of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
