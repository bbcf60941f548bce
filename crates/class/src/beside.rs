//! The other files of a program whose main file the user has named.

use std::{fs, path::Path};

use itertools::Itertools;
use lockstep_runner::{Companion, Language};
use walkdir::{DirEntry, WalkDir};

use crate::{
    container::is_litter,
    limits::{MAX_DEPTH, MAX_ENTRIES, MAX_SOURCE_BYTES},
    programs::companions_of,
    unpack::{File, HEADERS},
};

/// A project's settings may name these folders, where its source does not.
const USUAL_FOLDERS: [&str; 2] = ["include", "src"];

/// What the source at `path`, which holds `text`, needs from its own folder and from those inside.
///
/// That folder may be a whole desktop, so only the folders that the source mentions are entered. A file
/// that cannot be read is left out, and the compiler then says that it is missing.
pub fn companions_beside(path: &Path, text: &str, language: &'static Language) -> Vec<Companion> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let is_worth_a_look = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_mentioned = text.contains(&*name) || USUAL_FOLDERS.contains(&&*name);
        !is_litter(&name) && (!entry.file_type().is_dir() || is_mentioned)
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_worth_a_look).flatten();
    // A link could lead to any of the user's files.
    let entries = entries.filter(|entry| entry.file_type().is_file());
    let files = entries.filter_map(|entry| read(&entry, folder, language)).take(MAX_ENTRIES);

    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    let main = File::new(vec![name], Some(language), text.into());
    companions_of(&main, &files.collect_vec())
}

/// The file of `entry`, if a program in `language` could use it.
fn read(entry: &DirEntry, folder: &Path, language: &'static Language) -> Option<File> {
    let extension = entry.path().extension()?.to_str()?.to_lowercase();
    let own_language = if language.extensions.contains(&&*extension) {
        Some(language)
    } else if language.is_c_or_cpp() && HEADERS.contains(&&*extension) {
        None
    } else {
        Some(Language::of(entry.path()).filter(|it| it.is_c_or_cpp() && language.is_c_or_cpp())?)
    };
    entry.metadata().ok().filter(|facts| facts.len() <= MAX_SOURCE_BYTES as u64)?;
    let text = lockstep_text::decode_strictly(&fs::read(entry.path()).ok()?)?.into();
    let parts = entry.path().strip_prefix(folder).ok()?.iter();
    Some(File::new(parts.map(|part| part.to_string_lossy().into()).collect(), own_language, text))
}
