//! A file or standard input, as bytes.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use lockstep_puzzle::Puzzle;

use crate::{
    failure::Result,
    message::{Error, Note},
    stderr,
};

const MAX_WHOLE_BYTES: u64 = 256 << 20;

/// Bytes from a path, where `-` is standard input.
pub(crate) struct Bytes {
    pub(crate) name: String,
    file: Option<File>,
}

impl Bytes {
    pub(crate) fn open<P: Puzzle>(path: &Path) -> Result<Self> {
        if path != "-" {
            let file = File::open(path).map_err(|error| Error::CannotRead(path.into(), error))?;
            return Ok(Self { name: path.display().to_string(), file: Some(file) });
        }
        if io::stdin().is_terminal() {
            stderr::note::<P>(&Note::AwaitingInput);
        }
        Ok(Self { name: "<stdin>".into(), file: None })
    }

    /// All of it, unless it is absurdly long.
    pub(crate) fn read_whole(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.take(MAX_WHOLE_BYTES).read_to_end(&mut bytes).and_then(|count| {
            if (count as u64) < MAX_WHOLE_BYTES {
                Ok(bytes)
            } else {
                Err(io::ErrorKind::FileTooLarge.into())
            }
        });
        Ok(read.map_err(|error| Error::CannotRead(self.name.as_str().into(), error))?)
    }

    /// Whether the next read would leave the user waiting.
    #[cfg(unix)]
    pub(crate) fn is_idle(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        use std::os::fd::AsFd;
        let stdin = io::stdin();
        let descriptor = self.file.as_ref().map_or(stdin.as_fd(), File::as_fd);
        // On macOS, `poll` does not work on a terminal.
        if cfg!(target_vendor = "apple") && descriptor.is_terminal() {
            return true;
        }
        let timeout = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], Some(&timeout)) == Ok(0)
    }

    #[cfg(not(unix))]
    pub(crate) fn is_idle(&self) -> bool {
        self.file.is_none() && io::stdin().is_terminal()
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}
