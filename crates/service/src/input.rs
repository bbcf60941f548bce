//! A named stream of bytes, and the boards in it.

use std::{
    io::{self, Read},
    ops::RangeInclusive,
};

use lockstep_grid::{Cause, Diagnostic, Grid, Legend, Reader, Section};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, InputFormat, Level};
use lockstep_text::{decode, decode_strictly, first_garbled_line};

use crate::{Context, Error, KnownPuzzle, Note, Result, batch::Source};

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

/// What a call reads.
pub struct Input<'a> {
    pub(crate) name: String,
    stream: Box<dyn Stream + 'a>,
    /// Its first bytes, by which to tell another puzzle's board.
    start: Vec<u8>,
}

/// What was read before any damage, and the error that ended the reading, if one did.
pub(crate) struct SoFar<T> {
    pub(crate) items: Vec<T>,
    pub(crate) end: Result<()>,
}

impl<'a> Input<'a> {
    /// `stream`, which messages call `name`.
    pub fn new(name: String, stream: impl Stream + 'a) -> Self {
        Self { name, stream: Box::new(stream), start: Vec::new() }
    }

    /// A text that is at hand.
    pub fn of_text(text: &'a str) -> Self {
        Self::new("<text>".into(), text.as_bytes())
    }

    /// All of it, unless it is absurdly long.
    pub fn read_whole(&mut self) -> Result<Vec<u8>> {
        self.read_under(MAX_WHOLE_BYTES)
    }

    /// All of it as text, if it has fewer than `limit` bytes.
    pub(crate) fn read_text(&mut self, limit: usize) -> Result<String> {
        let bytes = self.read_under(limit)?;
        self.text_of(&bytes)
    }

    /// Likewise, for a text that is shown to others, so that no line of it may be garbled.
    pub(crate) fn read_whole_text(&mut self, limit: usize) -> Result<String> {
        let bytes = self.read_under(limit)?;
        let text = self.text_of(&bytes)?;
        check_encoding(&self.name, &bytes)?;
        Ok(text)
    }

    fn text_of(&self, bytes: &[u8]) -> Result<String> {
        decode_strictly(bytes).map(String::from).ok_or_else(|| Error::NotText(self.name.clone()))
    }

    /// The error for a fault in its text, which was to be in this `format`.
    pub(crate) fn faulty(&self, format: &InputFormat, diagnostic: Diagnostic) -> Error {
        // A variant's own symbols can look like any puzzle's.
        let is_stock = format.legend == format.puzzle.legend();
        let other = KnownPuzzle::of_board(&decode(&self.start), diagnostic.line)
            .filter(|other| is_stock && !other.is(format.puzzle));
        Error::InText(self.name.clone(), diagnostic.into(), other.map(Box::new))
    }

    pub(crate) fn read_up_to(&mut self, count: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.stream.by_ref().take(count as u64).read_to_end(&mut bytes);
        self.keep_start(&bytes);
        read.map(|_| bytes).map_err(|error| self.unreadable(error))
    }

    /// Its boards.
    pub(crate) fn boards(self, format: &InputFormat, context: &Context) -> SoFar<AnyBoard> {
        let mut stream = BoardStream::new(self, format, Reader::new).read_to_end();
        SoFar { items: stream.take_boards().collect(), end: stream.finish(context) }
    }

    /// Its boards, with their titles.
    pub(crate) fn levels(self, format: &InputFormat, context: &Context) -> SoFar<Level> {
        let SoFar { items, end } =
            BoardStream::new(self, format, Reader::of_pack).sections(context);
        let level = |Section { title, grid, .. }| {
            Some(Level { title, board: format.puzzle.board(grid).ok()? })
        };
        SoFar { items: items.into_iter().filter_map(level).collect(), end }
    }

    /// Its levels, which include the one of this `number`. Damage after that is only a warning.
    pub(crate) fn levels_up_to(
        self,
        format: &InputFormat,
        number: usize,
        context: &Context,
    ) -> Result<Vec<Level>> {
        let SoFar { items: levels, end } = self.levels(format, context);
        let is_there = (1..=levels.len()).contains(&number);
        match end {
            Err(Error::InText(name, damage, _)) if is_there => {
                context.note(Note::Warning(name, damage));
            }
            end => end?,
        }
        if is_there { Ok(levels) } else { Err(Error::NoSuchBoard { number, last: levels.len() }) }
    }

    /// Its grids, which may lack pieces. A blank text has none, and no error.
    pub(crate) fn drafts(self, puzzle: AnyPuzzle, context: &Context) -> SoFar<Section> {
        let format = puzzle.official();
        let mut drafts = BoardStream::new(self, &format, Reader::of_drafts).sections(context);
        if matches!(&drafts.end, Err(Error::InText(_, fault, _)) if *fault.cause == Cause::Empty) {
            drafts.end = Ok(());
        }
        drafts
    }

    /// Its one grid, which may lack pieces.
    pub(crate) fn template(self, puzzle: AnyPuzzle, context: &Context) -> Result<Grid> {
        let name = self.name.clone();
        let format = puzzle.official();
        let mut drafts =
            BoardStream::new(self, &format, Reader::of_drafts).sections(context).all()?;
        if drafts.len() != 1 {
            return Err(Error::SeveralTemplates(name, drafts.len()));
        }
        Ok(drafts.remove(0).grid)
    }

    pub(crate) fn read_under(&mut self, limit: usize) -> Result<Vec<u8>> {
        let bytes = self.read_up_to(limit)?;
        if bytes.len() == limit {
            return Err(self.unreadable(io::ErrorKind::FileTooLarge.into()));
        }
        Ok(bytes)
    }

    fn keep_start(&mut self, bytes: &[u8]) {
        self.start.extend_from_slice(&bytes[..bytes.len().min(START_BYTES - self.start.len())]);
    }

    fn unreadable(&self, error: io::Error) -> Error {
        Error::CannotRead(self.name.clone(), error)
    }
}

/// Refuses the `bytes` of the file `name` if its encoding garbles one of their lines.
pub fn check_encoding(name: &str, bytes: &[u8]) -> Result<()> {
    first_garbled_line(bytes).map_or(Ok(()), |line| Err(Error::of_garbled(name, &line)))
}

impl<T> SoFar<T> {
    /// The items, if there was no damage.
    pub(crate) fn all(self) -> Result<Vec<T>> {
        self.end.map(|()| self.items)
    }
}

/// An input that is parsed as it is read.
pub(crate) struct BoardStream<'a> {
    input: Input<'a>,
    format: &'a InputFormat,
    reader: Reader,
    chunk: Vec<u8>,
    /// Set once there is nothing more to read.
    end: Option<Result<()>>,
}

impl<'a> BoardStream<'a> {
    pub(crate) fn new(
        input: Input<'a>,
        format: &'a InputFormat,
        reader: fn(Legend) -> Reader,
    ) -> Self {
        let reader = reader(format.legend.clone().with_foreign(KnownPuzzle::all_symbols()));
        Self { input, format, reader, chunk: vec![0; *CHUNK_BYTES.start()], end: None }
    }

    /// Parses bytes that were taken from the input before, and that may be all of it.
    pub(crate) fn after(mut self, start: &[u8], is_all: bool) -> Self {
        let mut parsed = self.reader.feed(start);
        if is_all {
            parsed = parsed.and_then(|()| self.reader.finish());
        }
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

    /// All the sections of a pack or of drafts.
    pub(crate) fn sections(self, context: &Context) -> SoFar<Section> {
        let mut stream = self.read_to_end();
        SoFar { items: stream.reader.take_sections(), end: stream.finish(context) }
    }

    /// Notes the warnings, and returns the error that ended the input, if one did.
    pub(crate) fn finish(self, context: &Context) -> Result<()> {
        for warning in self.reader.warnings() {
            context.note(Note::Warning(self.input.name.clone(), warning.into()));
        }
        self.end.unwrap_or(Ok(()))
    }

    fn take_boards(&mut self) -> impl Iterator<Item = AnyBoard> + use<> {
        let puzzle = self.format.puzzle;
        self.reader.take_boards().into_iter().map(move |board| AnyBoard::new(puzzle, board))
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
            self.end = Some(parsed.map_err(|fault| self.input.faulty(self.format, fault)));
        }
    }
}

impl Source for BoardStream<'_> {
    fn batch(
        &mut self,
        mut may_wait: bool,
        is_enough: impl Fn(usize, usize) -> bool,
    ) -> Vec<AnyBoard> {
        let mut boards = Vec::new();
        let mut bytes = 0;
        while !self.is_over() && !is_enough(boards.len(), bytes) {
            if self.input.stream.is_idle() {
                self.reader.pause();
                boards.extend(self.take_boards());
                if !(may_wait && boards.is_empty()) {
                    break;
                }
            }
            may_wait = false;
            bytes += self.read_chunk();
            boards.extend(self.take_boards());
        }
        boards
    }

    fn is_over(&self) -> bool {
        self.end.is_some()
    }
}
