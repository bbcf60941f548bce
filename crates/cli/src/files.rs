//! Writes each file whole or not at all, and never over one of the user's.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use lockstep_render::SVG_MARK;
use lockstep_words::say;
use tempfile::NamedTempFile;

use crate::{
    failure::{Failure, Result},
    interrupt,
    locale::of_errors,
};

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
        return Err(Failure::new(
            say!(
                of_errors(),
                "`{path}` exists and differs, so nothing was written",
                path = path.display()
            ),
            say!(of_errors(), "choose a new or empty folder"),
        ));
    }
    for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written =
            folder.and_then(|()| Ok(beside(path, text.as_bytes())?.persist_noclobber(path)?));
        written.map_err(|error| Failure::cannot_write(path, &error))?;
    }
    Ok(())
}

/// Replaces only an empty file or an earlier picture.
pub(crate) fn write_picture(path: &Path, picture: &str) -> Result<()> {
    check_picture(path).and_then(|()| replace(path, picture))
}

pub(crate) fn check_picture(path: &Path) -> Result<()> {
    if path == "-" {
        return Err(Failure::new(
            say!(of_errors(), "the replay already goes to standard output"),
            say!(of_errors(), "give --svg a file name"),
        ));
    }
    if is_foreign(path, SVG_MARK) {
        return Err(Failure::new(
            say!(
                of_errors(),
                "`{path}` exists, and is not a picture from this program",
                path = path.display()
            ),
            say!(of_errors(), "choose another name for --svg"),
        ));
    }
    check_writable(path)
}

/// Fails now, and not after long work, if `path` is new and its folder takes no file.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Ok(());
    }
    let tried = tempfile::tempfile_in(Path::new(".").join(path).with_file_name(""));
    tried.map(drop).map_err(|error| Failure::cannot_write(path, &error))
}

/// For a file that a command would replace, but that the user made or changed.
pub(crate) fn not_a_result(path: &Path) -> Failure {
    Failure::new(
        say!(
            of_errors(),
            "`{path}` exists, and is not an untouched result of this command",
            path = path.display()
        ),
        say!(of_errors(), "choose another name"),
    )
}

/// Whether `path` is a file that is not empty and does not start with `mark`.
pub(crate) fn is_foreign(path: &Path, mark: impl AsRef<[u8]>) -> bool {
    let mark = mark.as_ref();
    let mut start = Vec::new();
    let mut look = || File::open(path)?.take(mark.len() as u64).read_to_end(&mut start);
    path.is_file() && !(look().is_ok() && (start.is_empty() || start == mark))
}

/// Follows a link, and keeps the permissions of the file that is there.
pub(crate) fn replace(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let text = text.as_ref();
    let write = || match fs::metadata(path) {
        // A device or a pipe cannot be replaced, and has nothing to lose.
        Ok(old) if !old.is_file() => fs::write(path, text),
        Ok(old) => {
            // Renaming would get past a file that is marked read-only.
            File::options().append(true).open(path)?;
            let target = path.canonicalize()?;
            let new = beside(&target, text)?;
            new.as_file().set_permissions(old.permissions())?;
            Ok(new.persist(target).map(drop)?)
        }
        Err(_) => {
            let target =
                path.read_link().map_or(path.into(), |to| path.with_file_name("").join(to));
            Ok(beside(&target, text)?.persist(target).map(drop)?)
        }
    };
    write().map_err(|error| Failure::cannot_write(path, &error))
}

/// A temporary file that holds `text`, in the folder of `path` and with a new file's permissions.
fn beside(path: &Path, text: &[u8]) -> io::Result<NamedTempFile> {
    interrupt::survive_size_limit();
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text)?;
    Ok(file)
}
