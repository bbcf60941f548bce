//! A file or standard input, as a stream of boards.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::Path,
};

use lockstep_grid::{Board, Cell, Reader};

use crate::{
    failure::{Failure, Result},
    message,
};

/// The buffer starts small, since touching fresh memory is most of the time for one board.
const CHUNK_BYTES: RangeInclusive<usize> = 2 << 10..=32 << 10;
const MAX_WHOLE_BYTES: u64 = 256 << 20;

/// Bytes from a path, where `-` is standard input.
pub(crate) struct Source {
    pub(crate) name: String,
    file: Option<File>,
}

pub(crate) struct Input<C> {
    source: Source,
    reader: Reader<C>,
    chunk: Vec<u8>,
    /// Set once there is nothing more to read.
    end: Option<Result<()>>,
}

impl Source {
    pub(crate) fn open(path: &Path, awaited: &str) -> Result<Self> {
        if path != "-" {
            let file = File::open(path).map_err(|error| Failure::io("read", path, &error))?;
            return Ok(Self { name: path.display().to_string(), file: Some(file) });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            message::say(&format!(
                "Waiting for {awaited} on standard input: paste it, then press {end}. See --help."
            ));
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
        read.map_err(|error| Failure::io("read", self.name.as_ref(), &error))
    }

    /// Whether the next read would leave the user waiting.
    #[cfg(unix)]
    fn is_idle(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        use std::os::fd::AsFd;
        let stdin = io::stdin();
        let descriptor = self.file.as_ref().map_or(stdin.as_fd(), File::as_fd);
        let patience = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], Some(&patience)) == Ok(0)
    }

    #[cfg(not(unix))]
    fn is_idle(&self) -> bool {
        self.file.is_none() && io::stdin().is_terminal()
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}

impl<C: Cell> Input<C> {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let source = Source::open(path, "a board")?;
        Ok(Self {
            source,
            reader: Reader::default(),
            chunk: vec![0; *CHUNK_BYTES.start()],
            end: None,
        })
    }

    /// Every board of a file, for the commands that need them all at once.
    pub(crate) fn read_all(path: &Path) -> Result<Vec<Board<C>>> {
        let mut input = Self::open(path)?;
        let mut boards = Vec::new();
        while !input.is_over() {
            boards.append(&mut input.batch(true, |_, _| false));
        }
        input.finish().map(|()| boards)
    }

    /// The board numbered `case`, or else the first, with a note if there are others.
    pub(crate) fn read_one(path: &Path, case: Option<NonZeroUsize>) -> Result<Board<C>> {
        let mut boards = Self::read_all(path)?;
        let (count, number) = (boards.len(), case.map_or(1, usize::from));
        if number > count {
            return Err(Failure::new(
                format!("there is no board {number}"),
                format!("the last is {count}"),
            ));
        } else if case.is_none() && count > 1 {
            message::say(&format!(
                "This is the first of {count} boards; choose another with --case."
            ));
        }
        Ok(boards.swap_remove(number - 1))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// Reads until `is_enough(boards, bytes)`, or until the input ends or pauses.
    /// It waits out one pause only if `may_wait`.
    pub(crate) fn batch(
        &mut self,
        mut may_wait: bool,
        is_enough: impl Fn(usize, usize) -> bool,
    ) -> Vec<Board<C>> {
        let (mut boards, mut bytes) = (Vec::new(), 0);
        while !self.is_over() && !is_enough(boards.len(), bytes) {
            let is_idle = self.source.is_idle();
            if is_idle {
                self.reader.pause();
                boards.append(&mut self.reader.take_boards());
                if !(may_wait && boards.is_empty()) {
                    break;
                }
            }
            may_wait = false;
            bytes += self.read_chunk();
            boards.append(&mut self.reader.take_boards());
        }
        boards
    }

    /// Prints the warnings, and returns the error that ended the input, if one did.
    pub(crate) fn finish(self) -> Result<()> {
        for warning in self.reader.warnings() {
            message::warn(&self.source.name, &warning);
        }
        self.end.unwrap_or(Ok(()))
    }

    fn read_chunk(&mut self) -> usize {
        let (bytes, parsed) = match self.source.read(&mut self.chunk) {
            Ok(0) => (0, self.reader.finish()),
            Ok(bytes) => (bytes, self.reader.feed(&self.chunk[..bytes])),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return 0,
            Err(error) => {
                self.end = Some(Err(Failure::io("read", self.source.name.as_ref(), &error)));
                return 0;
            }
        };
        if bytes == self.chunk.len() {
            self.chunk.resize((bytes * 2).min(*CHUNK_BYTES.end()), 0);
        }
        if bytes == 0 || parsed.is_err() {
            self.end = Some(parsed.map_err(|error| Failure::in_file(&self.source.name, &error)));
        }
        bytes
    }
}
