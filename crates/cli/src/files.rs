//! Writes files without ever replacing one of the user's.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use crate::failure::{Failure, Result};

/// The first of `files` whose path is taken by anything but the same text.
pub(crate) fn first_clash(files: &[(PathBuf, String)]) -> Option<&Path> {
    let clashes = |(path, text): &&(PathBuf, String)| {
        let is_same = || path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes());
        path.symlink_metadata().is_ok() && !is_same()
    };
    files.iter().find(clashes).map(|(path, _)| path.as_path())
}

/// Writes all of `files`, with their folders; or none, if one would replace something.
pub(crate) fn write_new(files: &[(PathBuf, String)]) -> Result<()> {
    if let Some(path) = first_clash(files) {
        let what = format!("`{}` exists and differs, so nothing was written", path.display());
        return Err(Failure::new(what, "choose a new or empty folder"));
    }
    for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folder.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
        written.map_err(|error| Failure::io("write", path, &error))?;
    }
    Ok(())
}
