//! The source files under a folder, where each gets a row.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use lockstep_runner::{LANGUAGES, Language};
use lockstep_words::say;
use walkdir::{DirEntry, WalkDir};

use crate::{
    failure::{Failure, Result},
    locale::of_errors,
    stderr,
};

/// The most files that a note names.
const NAMED: usize = 10;

pub(super) struct Submission {
    /// From the class's folder.
    pub(super) path: PathBuf,
    /// That with `/` between folders.
    pub(super) name: String,
    pub(super) language: &'static Language,
}

/// The source files under `folder`, in order of their names. A link is not followed, since it could
/// lead to any of the teacher's files. What is left out is named, unless it is hidden or a result.
pub(super) fn list(folder: &Path, is_result: &dyn Fn(&Path) -> bool) -> Result<Vec<Submission>> {
    if folder.is_file() && folder.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
        return Err(Failure::new(
            say!(of_errors(), "`{path}` is an archive, and no folder", path = folder.display()),
            say!(of_errors(), "give --per-student"),
        ));
    }
    folder.read_dir().map_err(|error| Failure::cannot_read(folder, error))?;
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let (mut class, mut others) = (Vec::new(), Vec::new());
    for entry in
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            Failure::cannot_read(&path, error.into())
        })?;
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
        let name = path.iter().map(|part| part.to_string_lossy()).join("/");
        match Language::of(&path).filter(|_| entry.file_type().is_file()) {
            Some(language) => class.push(Submission { path, name, language }),
            None if entry.file_type().is_dir() || is_result(entry.path()) => {}
            None => others.push(name),
        }
    }
    if !others.is_empty() {
        let names =
            others.iter().take(NAMED).join(", ") + if others.len() > NAMED { ", ..." } else { "" };
        stderr::line(&say!(
            of_errors(),
            "note: {count} file is a link or no source, and is left out: {names}"
                | "note: {count} files are links or no sources, and are left out: {names}",
            count = others.len(),
            names
        ));
    }
    if class.is_empty() {
        let endings = LANGUAGES.iter().map(|language| language.extensions[0]).unique().join(" .");
        return Err(Failure::new(
            say!(of_errors(), "`{path}` has no source files", path = folder.display()),
            say!(
                of_errors(),
                "give --per-student for archives; a source file ends like .{endings}",
                endings
            ),
        ));
    }
    Ok(class)
}
