//! A named stream of bytes, and the boards in it.

use std::{
    io::{self, Read},
    ops::RangeInclusive,
};

use lockstep_batch::Source;
use lockstep_grid::{Board, Cause, Cell, Diagnostic, Grid, Level, Reader, Section, decode};
use lockstep_puzzle::{Problem, Puzzle};

use crate::{Context, Error, KnownPuzzle, Note, Result, symbols::Respelling};

/// The buffer starts small, since touching fresh memory is most of the time for one board.
const CHUNK_BYTES: RangeInclusive<usize> = 2 << 10..=32 << 10;
const MAX_WHOLE_BYTES: usize = 256 << 20;
const START_BYTES: usize = 64 << 10;

/// Bytes that may still be on their way.
pub trait Stream: Read + Send {
    /// Whether the next read would leave the user waiting.
    fn is_idle(&self) -> bool {
        false
    }
}

impl Stream for &[u8] {}

impl Stream for io::Cursor<String> {}

/// What a call reads.
pub struct Input<'a> {
    pub(crate) name: String,
    stream: Box<dyn Stream + 'a>,
    respelling: Option<Respelling>,
    /// Its first bytes, by which to tell another puzzle's board.
    start: Vec<u8>,
}

impl<'a> Input<'a> {
    /// `stream`, which messages call `name`.
    pub fn new(name: String, stream: impl Stream + 'a) -> Self {
        Self { name, stream: Box::new(stream), respelling: None, start: Vec::new() }
    }

    /// A text that is at hand.
    pub fn of_text(text: &'a str) -> Self {
        Self::new("<text>".into(), text.as_bytes())
    }

    /// All of it, unless it is absurdly long.
    pub fn read_whole(&mut self) -> Result<Vec<u8>> {
        let bytes = self.read_up_to(MAX_WHOLE_BYTES)?;
        if bytes.len() == MAX_WHOLE_BYTES {
            return Err(self.unreadable(io::ErrorKind::FileTooLarge.into()));
        }
        Ok(bytes)
    }

    /// The error for a fault in its text.
    pub fn faulty(&self, diagnostic: Diagnostic) -> Error {
        let puzzle = KnownPuzzle::of_board(&decode(&self.start), diagnostic.line);
        let puzzle = puzzle.filter(|_| self.respelling.is_none());
        Error::InText(self.name.clone(), self.restored(diagnostic).into(), puzzle.map(Box::new))
    }

    /// It as an input of `problem`, which may have symbols of its own.
    pub fn of_problem<P: Puzzle>(mut self, problem: Problem) -> Result<Self> {
        let symbols = problem.input::<P>().symbols;
        if !symbols.is_empty() {
            let respelling = Respelling { symbols, original: decode(&self.read_whole()?) };
            self.stream = Box::new(io::Cursor::new(respelling.text()));
            self.respelling = Some(respelling);
        }
        Ok(self)
    }

    fn restored(&self, diagnostic: Diagnostic) -> Diagnostic {
        match &self.respelling {
            Some(respelling) => respelling.restore(diagnostic),
            None => diagnostic,
        }
    }

    pub(crate) fn read_up_to(&mut self, count: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.stream.by_ref().take(count as u64).read_to_end(&mut bytes);
        self.keep_start(&bytes);
        read.map(|_| bytes).map_err(|error| self.unreadable(error))
    }

    fn keep_start(&mut self, bytes: &[u8]) {
        self.start.extend_from_slice(&bytes[..bytes.len().min(START_BYTES - self.start.len())]);
    }

    /// Its levels as far as they are sound, and the error that ended them, if one did.
    pub(crate) fn levels<C: Cell>(self, context: &Context) -> (Vec<Level<C>>, Result<()>) {
        let mut boards = BoardStream::new(self, Reader::of_pack()).read_to_end();
        (boards.reader.take_pack(), boards.finish(context))
    }

    /// [`Input::levels`], with no titles.
    pub(crate) fn boards<C: Cell>(self, context: &Context) -> (Vec<Board<C>>, Result<()>) {
        let mut boards = BoardStream::new(self, Reader::default()).read_to_end();
        (boards.reader.take_boards(), boards.finish(context))
    }

    /// Its levels, which include the one of this `number`. Damage after that is only a warning.
    pub(crate) fn levels_up_to<C: Cell>(
        self,
        number: usize,
        context: &Context,
    ) -> Result<Vec<Level<C>>> {
        let (levels, end) = self.levels(context);
        let is_there = (1..=levels.len()).contains(&number);
        match end {
            Err(Error::InText(name, damage, _)) if is_there => {
                context.note(Note::Warning(name, damage));
            }
            end => end?,
        }
        if is_there { Ok(levels) } else { Err(Error::NoSuchBoard { number, last: levels.len() }) }
    }

    /// Its grids, which may lack pieces, as far as they are sound. A blank text has none, and no error.
    pub(crate) fn sections<C: Cell>(self, context: &Context) -> (Vec<Section<C>>, Result<()>) {
        let mut boards = BoardStream::new(self, Reader::of_sections()).read_to_end();
        let sections = boards.reader.take_sections();
        match boards.finish(context) {
            Err(Error::InText(_, fault, _)) if fault.cause.as_deref() == Some(&Cause::Empty) => {
                (sections, Ok(()))
            }
            end => (sections, end),
        }
    }

    /// Its one grid, which may lack pieces.
    pub(crate) fn template<C: Cell>(self, context: &Context) -> Result<Grid<C>> {
        let mut boards = BoardStream::new(self, Reader::of_template()).read_to_end();
        let (grid, name) = (boards.reader.take_template(), boards.input.name.clone());
        boards.finish(context)?;
        grid.map_err(|count| Error::SeveralTemplates(name, count))
    }

    fn unreadable(&self, error: io::Error) -> Error {
        Error::CannotRead(self.name.clone(), error)
    }
}

/// An input that is parsed as it is read.
pub(crate) struct BoardStream<'a, C: Cell> {
    input: Input<'a>,
    pub(crate) reader: Reader<C>,
    chunk: Vec<u8>,
    /// Set once there is nothing more to read.
    end: Option<Result<()>>,
}

impl<'a, C: Cell> BoardStream<'a, C> {
    pub(crate) fn new(input: Input<'a>, reader: Reader<C>) -> Self {
        Self { input, reader, chunk: vec![0; *CHUNK_BYTES.start()], end: None }
    }

    /// Parses bytes that were taken from the input before, and that may be all of it.
    pub(crate) fn after(mut self, start: &[u8], is_all: bool) -> Self {
        let parsed = self
            .reader
            .feed(start)
            .and_then(|()| if is_all { self.reader.finish() } else { Ok(()) });
        self.end_if(is_all, parsed);
        self
    }

    pub(crate) fn read_to_end(mut self) -> Self {
        while !self.is_over() {
            self.read_chunk();
        }
        self
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.end, Some(Err(_)))
    }

    /// Notes the warnings, and returns the error that ended the input, if one did.
    pub(crate) fn finish(self, context: &Context) -> Result<()> {
        for warning in self.reader.warnings() {
            context
                .note(Note::Warning(self.input.name.clone(), self.input.restored(warning).into()));
        }
        self.end.unwrap_or(Ok(()))
    }

    fn read_chunk(&mut self) -> usize {
        let (bytes, parsed) = match self.input.stream.read(&mut self.chunk) {
            Ok(0) => (0, self.reader.finish()),
            Ok(bytes) => (bytes, self.reader.feed(&self.chunk[..bytes])),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return 0,
            Err(error) => {
                self.end = Some(Err(self.input.unreadable(error)));
                return 0;
            }
        };
        self.input.keep_start(&self.chunk[..bytes]);
        if bytes == self.chunk.len() {
            self.chunk.resize((bytes * 2).min(*CHUNK_BYTES.end()), 0);
        }
        self.end_if(bytes == 0, parsed);
        bytes
    }

    fn end_if(&mut self, is_all: bool, parsed: Result<(), Diagnostic>) {
        if is_all || parsed.is_err() {
            self.end = Some(parsed.map_err(|diagnostic| self.input.faulty(diagnostic)));
        }
    }
}

impl<C: Cell> Source<C> for BoardStream<'_, C> {
    fn batch(
        &mut self,
        mut may_wait: bool,
        is_enough: impl Fn(usize, usize) -> bool,
    ) -> Vec<Board<C>> {
        let (mut boards, mut bytes) = (Vec::new(), 0);
        while !self.is_over() && !is_enough(boards.len(), bytes) {
            if self.input.stream.is_idle() {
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
