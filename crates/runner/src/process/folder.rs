//! The temporary folder of one run: its three streams, and the files that its program expects.

use std::{
    fs::{self, File, FileTimes},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Component, Path, PathBuf},
    sync::OnceLock,
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

use crate::process::watch::STREAMS;

/// A program runs this deep in the folder, so that `../../input.txt` is still inside it.
const HOME: &str = "1/2/3/4/5/6/work";

#[derive(Debug)]
pub(crate) struct Folder {
    _removed_on_drop: TempDir,
    pub(crate) path: PathBuf,
}

impl Folder {
    pub(crate) fn new(input: &[u8]) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("lockstep-").tempdir()?;
        // A program names its files by their real paths. Windows would add a prefix that few accept.
        let path = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        for (name, bytes) in STREAMS.into_iter().zip([input, b"", b""]) {
            write_unread(&path.join(name), bytes)?;
        }
        Ok(Self { _removed_on_drop: folder, path })
    }

    /// A folder with `input`, and with an empty file under each of the `served` names.
    pub(crate) fn serving(input: &[u8], served: &[PathBuf]) -> io::Result<Self> {
        let folder = Self::new(input)?;
        fs::create_dir_all(folder.home())?;
        served.iter().try_for_each(|name| folder.put(name, b""))?;
        Ok(folder)
    }

    pub(crate) fn clear_output(&self) -> io::Result<()> {
        STREAMS[1..].iter().try_for_each(|name| fs::write(self.path.join(name), b""))
    }

    /// Fails if its disk has fewer free `bytes`, since a program may then have been unable to write.
    pub(crate) fn require_room(&self, bytes: u64) -> io::Result<()> {
        let is_full = fs4::available_space(&self.path).is_ok_and(|free| free < bytes);
        if is_full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    pub(crate) fn home(&self) -> PathBuf {
        self.path.join(HOME)
    }

    /// All that a confined program may touch, which the streams are not in.
    pub(crate) fn programs_part(&self) -> PathBuf {
        self.path.join(&HOME[..1])
    }

    /// Where `name` leads from the program's folder, unless that is outside this one.
    pub(crate) fn resolve(&self, name: &Path) -> Option<PathBuf> {
        let mut path = PathBuf::new();
        for part in self.home().join(name).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                part => path.push(part),
            }
            if name.is_relative() && path == self.path && part == Component::ParentDir {
                return None;
            }
        }
        (path.starts_with(&self.path) && path.parent() != Some(&self.path)).then_some(path)
    }

    /// Puts a new file that holds `bytes` where `name` leads.
    pub(crate) fn put(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.resolve(name).ok_or(io::ErrorKind::InvalidFilename)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_unread(&path, bytes)
    }

    /// At most `most` bytes of a stream, from its start or from its end.
    pub(crate) fn read(&self, stream: &str, most: u64, from_end: bool) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path.join(stream))?;
        let mut bytes = Vec::new();
        let start = if from_end { file.metadata()?.len().saturating_sub(most) } else { 0 };
        file.seek(SeekFrom::Start(start))?;
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Whether this file system shows by a file's time of access that it was read.
    pub(crate) fn notices_reads(&self) -> bool {
        static NOTICES: OnceLock<bool> = OnceLock::new();
        *NOTICES.get_or_init(|| {
            let path = self.path.join("probe");
            write_unread(&path, b"?").is_ok() && fs::read(&path).is_ok() && was_read(&path)
        })
    }
}

pub(crate) fn was_read(path: &Path) -> bool {
    fs::metadata(path)
        .and_then(|file| file.accessed())
        .is_ok_and(|time| time > long_ago() + Duration::from_hours(48))
}

fn write_unread(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    _ = file.set_times(FileTimes::new().set_accessed(long_ago()));
    Ok(())
}

/// A day in 2001, which every file system can store.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}
