//! A folder in which each source file stands alone.

use std::{
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use lockstep_runner::Language;
use walkdir::{DirEntry, WalkDir};

use crate::{Program, Refusal};

/// The files under a folder, in the order of their names. Hidden ones are passed over.
pub struct SourceFolder {
    /// The source files.
    pub sources: Vec<SourceFile>,
    /// The names of the other files. A link is among them, since it could lead to any of the teacher's files.
    pub others: Vec<String>,
}

/// One source file.
pub struct SourceFile {
    /// Its path from the folder.
    pub path: PathBuf,
    /// That path with `/` between folders.
    pub name: String,
    /// What it holds.
    pub program: Result<Program, Refusal>,
}

impl SourceFolder {
    /// Reads `folder`, but for each file that `is_result` of an earlier run.
    ///
    /// # Errors
    /// With the folder that cannot be listed, and why.
    pub fn open(
        folder: &Path,
        is_result: &dyn Fn(&Path) -> bool,
    ) -> Result<Self, (PathBuf, io::Error)> {
        folder.read_dir().map_err(|error| (folder.into(), error))?;
        let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
        let mut found = Self { sources: Vec::new(), others: Vec::new() };
        for entry in walk.into_iter().filter_entry(is_shown) {
            let entry =
                entry.map_err(|error| (error.path().unwrap_or(folder).into(), error.into()))?;
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
            let name = path.iter().map(|part| part.to_string_lossy()).join("/");
            match Language::of(&path).filter(|_| entry.file_type().is_file()) {
                Some(language) => {
                    let program = read(entry.path(), &name, language);
                    found.sources.push(SourceFile { path, name, program });
                }
                None if entry.file_type().is_dir() || is_result(entry.path()) => {}
                None => found.others.push(name),
            }
        }
        Ok(found)
    }
}

fn read(path: &Path, name: &str, language: &'static Language) -> Result<Program, Refusal> {
    let bytes =
        std::fs::read(path).map_err(|why| Refusal::Unreadable(name.into(), why.to_string()))?;
    let text = lockstep_text::decode_strictly(&bytes).ok_or(Refusal::NotText(name.into()))?;
    Ok(Program::new(name.into(), language, text.into()))
}
