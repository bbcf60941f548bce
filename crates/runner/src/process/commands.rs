//! Finds the copies of some commands that a sandbox would show, so that it can hide them.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use itertools::{Itertools, chain};
use walkdir::{DirEntry, WalkDir};

/// How far below a toolchain's or the system's top a `bin` folder is looked for. This reaches
/// `/usr/local/conda/envs/class/bin`.
const MAX_DEPTH: usize = 5;
/// These hold most of a system's files, and no installer puts a command in them.
const PASSED_OVER: [&str; 7] = ["bin", "include", "lib", "lib32", "lib64", "share", "src"];

/// The real paths of this program, and of the commands with these `names` beside it or on the `PATH`.
pub(crate) fn installed(names: &[OsString]) -> Vec<PathBuf> {
    let own = env::current_exe().ok();
    let own_folder = own.as_deref().and_then(Path::parent).map(PathBuf::from);
    let searched = env::var_os("PATH").unwrap_or_default();
    let folders = chain!(own_folder, env::split_paths(&searched));
    chain!(own.clone(), in_folders(folders, names)).unique().collect()
}

/// The real paths of the commands with these `names` in the `bin` folders under `top`.
pub(crate) fn under(top: &Path, names: &[OsString]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    let mut walk = WalkDir::new(top).max_depth(MAX_DEPTH).into_iter();
    while let Some(entry) = walk.next() {
        let Some(entry) = entry.ok().filter(|entry| entry.file_type().is_dir()) else { continue };
        if is_passed_over(&entry) {
            walk.skip_current_dir();
        }
        if entry.file_name() == "bin" {
            folders.push(entry.into_path());
        }
    }
    in_folders(folders.into_iter(), names)
}

fn is_passed_over(folder: &DirEntry) -> bool {
    PASSED_OVER.iter().any(|&name| folder.file_name() == name)
}

fn in_folders(folders: impl Iterator<Item = PathBuf>, names: &[OsString]) -> Vec<PathBuf> {
    let paths = folders.cartesian_product(names).map(|(folder, name)| folder.join(name));
    paths.filter_map(|path| path.canonicalize().ok()).filter(|path| path.is_file()).collect()
}
