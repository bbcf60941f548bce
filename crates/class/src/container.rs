//! A folder or a zip, as a list of entries that can be read.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

/// What systems, editors and build tools leave behind, beside hidden files.
const LITTER: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
    "$RECYCLE.BIN",
];

pub(crate) trait Bytes: Read + Seek {}

impl<T: Read + Seek> Bytes for T {}

pub(crate) enum Container {
    Folder(PathBuf, Vec<DirEntry>),
    Zip(ZipArchive<Box<dyn Bytes>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Its folders and its name, in composed Unicode.
    pub(crate) path: Vec<String>,
    pub(crate) kind: Kind,
    /// A newer entry has a greater one.
    pub(crate) age_rank: Vec<u64>,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Folder,
    /// It is never followed, since it could lead to any of the teacher's files.
    Link,
    /// Its path is absolute, or has a `..`.
    Escaping,
}

impl Container {
    pub(crate) fn open(path: &Path, ignored: &dyn Fn(&Path) -> bool) -> io::Result<Self> {
        if !path.is_dir() {
            return Self::zip(BufReader::new(File::open(path)?));
        }
        let is_wanted = |entry: &DirEntry| {
            !is_litter(&entry.file_name().to_string_lossy()) && !ignored(entry.path())
        };
        let walk = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        Ok(Self::Folder(path.into(), walk.filter_entry(is_wanted).try_collect()?))
    }

    pub(crate) fn of_bytes(bytes: Vec<u8>) -> io::Result<Self> {
        Self::zip(Cursor::new(bytes))
    }

    fn zip(bytes: impl Bytes + 'static) -> io::Result<Self> {
        Ok(Self::Zip(ZipArchive::new(Box::new(bytes) as Box<dyn Bytes>)?))
    }

    /// All but the litter.
    pub(crate) fn entries(&self) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        match self {
            Self::Folder(top, walked) => {
                for (index, entry) in walked.iter().enumerate() {
                    let (path, facts) =
                        (entry.path().strip_prefix(top).unwrap_or(entry.path()), entry.metadata()?);
                    let kind = match facts.file_type() {
                        kind if kind.is_file() => Kind::File,
                        kind if kind.is_dir() => Kind::Folder,
                        _ => Kind::Link,
                    };
                    let time = facts.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
                    let path = path.iter().map(|part| name(part.as_encoded_bytes())).collect();
                    entries.push(Entry { path, kind, age_rank: vec![time.as_secs()], index });
                }
            }
            Self::Zip(archive) => {
                for index in 0..archive.len() {
                    let entry = archive.by_index_data(index)?;
                    let raw = entry.name_raw();
                    let parts = raw.split(|byte| b"/\\".contains(byte));
                    let path =
                        parts.filter(|part| !matches!(part, [] | [b'.'])).map(name).collect_vec();
                    let is_absolute =
                        matches!(raw, [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
                    let kind = match raw.last() {
                        _ if is_absolute || path.iter().any(|part| part == "..") => Kind::Escaping,
                        _ if entry.is_symlink() => Kind::Link,
                        Some(b'/' | b'\\') => Kind::Folder,
                        _ => Kind::File,
                    };
                    let time = entry.last_modified().unwrap_or_default();
                    let age_rank =
                        vec![u64::from(time.datepart()) << 16 | u64::from(time.timepart())];
                    entries.push(Entry { path, kind, age_rank, index });
                }
            }
        }
        entries.retain(|entry| {
            !entry.path.is_empty() && !entry.path.iter().any(|part| is_litter(part))
        });
        Ok(entries)
    }

    /// The bytes of `entry`, unless it has more than `most`, whatever size it claims.
    pub(crate) fn read(&mut self, entry: &Entry, most: usize) -> io::Result<Option<Vec<u8>>> {
        let stream: Box<dyn Read> = match self {
            Self::Folder(_, walked) => Box::new(File::open(walked[entry.index].path())?),
            Self::Zip(archive) => Box::new(archive.by_index(entry.index)?),
        };
        let mut bytes = Vec::new();
        stream.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= most).then_some(bytes))
    }
}

/// Windows writes a name in the system's encoding, and macOS decomposes its Hangul.
fn name(bytes: &[u8]) -> String {
    lockstep_text::decode(bytes).nfc().collect()
}

fn is_litter(name: &str) -> bool {
    name != ".." && name.starts_with('.') || LITTER.contains(&name)
}
