//! A file or standard input, as a stream of boards.

use std::{
    io::{self, Read},
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::Path,
};

use lockstep_batch::Source;
use lockstep_grid::{Board, Grid, Level, Reader};
use lockstep_puzzle::Puzzle;

use crate::{
    bytes::Bytes,
    failure::{Failure, Result},
    message::{Error, Note},
    stderr,
};

/// The buffer starts small, since touching fresh memory is most of the time for one board.
const CHUNK_BYTES: RangeInclusive<usize> = 2 << 10..=32 << 10;

type Boards<P> = Vec<Board<<P as Puzzle>::Cell>>;
type Levels<P> = Vec<Level<<P as Puzzle>::Cell>>;

pub(crate) struct Input<P: Puzzle> {
    source: Bytes,
    reader: Reader<P::Cell>,
    chunk: Vec<u8>,
    /// Set once there is nothing more to read.
    end: Option<Result<()>>,
}

impl<P: Puzzle> Input<P> {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let source = Bytes::open::<P>(path)?;
        Ok(Self {
            source,
            reader: Reader::default(),
            chunk: vec![0; *CHUNK_BYTES.start()],
            end: None,
        })
    }

    /// Reads all of a file with `reader`.
    fn read_with(path: &Path, reader: Reader<P::Cell>) -> Result<Self> {
        let mut input = Self { reader, ..Self::open(path)? };
        while !input.is_over() {
            input.read_chunk();
        }
        Ok(input)
    }

    /// The levels of a file as far as they are sound, and the error that ended them, if one did.
    pub(crate) fn read_levels(path: &Path) -> Result<(Levels<P>, Result<()>)> {
        let mut input = Self::read_with(path, Reader::of_pack())?;
        Ok((input.reader.take_pack(), input.finish()))
    }

    /// [`Input::read_levels`], with no titles.
    pub(crate) fn read_sound(path: &Path) -> Result<(Boards<P>, Result<()>)> {
        let mut input = Self::read_with(path, Reader::default())?;
        Ok((input.reader.take_boards(), input.finish()))
    }

    pub(crate) fn read_template(path: &Path) -> Result<Grid<P::Cell>> {
        let mut input = Self::read_with(path, Reader::of_template())?;
        let grid = input.reader.take_template();
        input.finish()?;
        Ok(grid.map_err(|count| Error::SeveralTemplates(path.into(), count))?)
    }

    pub(crate) fn read_all(path: &Path) -> Result<Boards<P>> {
        let (boards, end) = Self::read_sound(path)?;
        end.map(|()| boards)
    }

    /// The levels of a file. Damage after the one with this `number` is only a warning.
    pub(crate) fn read_as_far_as(path: &Path, number: usize) -> Result<Levels<P>> {
        let (levels, end) = Self::read_levels(path)?;
        match end {
            Err(Failure { error: Some(Error::InFile(file, damage)), .. })
                if number <= levels.len() =>
            {
                stderr::warn(&file, &damage);
            }
            end => end?,
        }
        Ok(levels)
    }

    /// The board numbered `case`, or else the first, with a note if there are others.
    pub(crate) fn read_one(path: &Path, case: Option<NonZeroUsize>) -> Result<Board<P::Cell>> {
        let number = case.map_or(1, usize::from);
        let mut levels = Self::read_as_far_as(path, number)?;
        let last = levels.len();
        if number > last {
            return Err(Error::NoSuchBoard { number, last }.into());
        } else if case.is_none() && last > 1 {
            stderr::note::<P>(&Note::FirstOf(last));
        }
        Ok(levels.swap_remove(number - 1).board)
    }

    /// Prints the warnings, and returns the error that ended the input, if one did.
    pub(crate) fn finish(self) -> Result<()> {
        for warning in self.reader.warnings() {
            stderr::warn(&self.source.name, &warning);
        }
        self.end.unwrap_or(Ok(()))
    }

    fn read_chunk(&mut self) -> usize {
        let (bytes, parsed) = match self.source.read(&mut self.chunk) {
            Ok(0) => (0, self.reader.finish()),
            Ok(bytes) => (bytes, self.reader.feed(&self.chunk[..bytes])),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return 0,
            Err(error) => {
                self.end =
                    Some(Err(Error::CannotRead(self.source.name.as_str().into(), error).into()));
                return 0;
            }
        };
        if bytes == self.chunk.len() {
            self.chunk.resize((bytes * 2).min(*CHUNK_BYTES.end()), 0);
        }
        if bytes == 0 || parsed.is_err() {
            let in_file = |error| Error::InFile(self.source.name.clone(), Box::new(error)).into();
            self.end = Some(parsed.map_err(in_file));
        }
        bytes
    }
}

impl<P: Puzzle> Source<P::Cell> for Input<P> {
    fn batch(&mut self, mut may_wait: bool, is_enough: impl Fn(usize, usize) -> bool) -> Boards<P> {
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

    fn is_over(&self) -> bool {
        self.end.is_some()
    }
}
