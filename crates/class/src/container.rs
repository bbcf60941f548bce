//! A folder or a zip, as a list of entries that can be read.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use itertools::{Itertools, chain};
use lockstep_text::decode;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::{ZipArchive, read::ZipFileEntry};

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
    /// It is hidden, or a tool has left it behind. If it is a folder, it stands for all that is in it.
    Litter,
}

impl Container {
    pub(crate) fn open(path: &Path, ignored: &dyn Fn(&Path) -> bool) -> io::Result<Self> {
        if !path.is_dir() {
            return Self::zip(BufReader::new(File::open(path)?));
        }
        let is_wanted = |entry: &DirEntry| {
            let folder =
                entry.path().parent().filter(|_| entry.depth() > 1).and_then(Path::file_name);
            !folder.is_some_and(|name| is_litter(&name.to_string_lossy())) && !ignored(entry.path())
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

    pub(crate) fn entries(&self) -> io::Result<Vec<Entry>> {
        let mut entries = match self {
            Self::Folder(top, walked) => of_folder(top, walked)?,
            Self::Zip(archive) => of_zip(archive)?,
        };
        entries.retain(|entry| !entry.path.is_empty());
        for entry in &mut entries {
            if let Some(at) = entry.path.iter().position(|part| is_litter(part)) {
                entry.path.truncate(at + 1);
                entry.kind = Kind::Litter;
            }
        }
        let mut litter = HashSet::new();
        entries.retain(|entry| entry.kind != Kind::Litter || litter.insert(entry.path.clone()));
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

fn of_folder(top: &Path, walked: &[DirEntry]) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (index, entry) in walked.iter().enumerate() {
        let path = entry.path().strip_prefix(top).unwrap_or(entry.path());
        let path =
            path.iter().map(|part| decode(part.as_encoded_bytes()).nfc().collect()).collect();
        let facts = entry.metadata()?;
        let kind = match facts.file_type() {
            kind if kind.is_file() => Kind::File,
            kind if kind.is_dir() => Kind::Folder,
            _ => Kind::Link,
        };
        let time = facts.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        entries.push(Entry { path, kind, age_rank: vec![time.as_secs()], index });
    }
    Ok(entries)
}

fn of_zip(archive: &ZipArchive<Box<dyn Bytes>>) -> io::Result<Vec<Entry>> {
    let all: Vec<_> = (0..archive.len()).map(|index| archive.by_index_data(index)).try_collect()?;
    // Windows writes names in the system's encoding. One name is too short to tell which that is.
    let unmarked = all.iter().filter(|entry| !is_marked_as_utf8(entry));
    let unmarked =
        unmarked.flat_map(|entry| chain!(without_nul(entry.name_raw()), [0])).collect_vec();
    let unmarked = decode(&unmarked);
    let mut unmarked = unmarked.split('\0');

    let mut entries = Vec::new();
    for (index, entry) in all.iter().enumerate() {
        let name = if is_marked_as_utf8(entry) {
            String::from_utf8_lossy(entry.name_raw())
        } else {
            unmarked.next().unwrap_or_default().into()
        };
        // macOS decomposes its Hangul.
        let name: String = name.replace('\\', "/").nfc().collect();
        let path = name.split('/').filter(|part| !["", "."].contains(part));
        let path = path.map(String::from).collect_vec();
        let is_absolute = matches!(name.as_bytes(), [b'/', ..] | [_, b':', b'/', ..]);
        let kind = if is_absolute || path.iter().any(|part| part == "..") {
            Kind::Escaping
        } else if entry.is_symlink() {
            Kind::Link
        } else if name.ends_with('/') {
            Kind::Folder
        } else {
            Kind::File
        };
        let time = entry.last_modified().unwrap_or_default();
        let age_rank = vec![u64::from(time.datepart()) << 16 | u64::from(time.timepart())];
        entries.push(Entry { path, kind, age_rank, index });
    }
    Ok(entries)
}

fn is_marked_as_utf8(entry: &ZipFileEntry) -> bool {
    /// Bit 11 of the general purpose flags, in the format's specification.
    const UTF8_FLAG: u16 = 1 << 11;
    entry.flags().as_u16() & UTF8_FLAG != 0
}

fn without_nul(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().copied().filter(|&byte| byte != 0)
}

pub(crate) fn is_litter(name: &str) -> bool {
    name != ".." && name.starts_with('.') || LITTER.contains(&name)
}
