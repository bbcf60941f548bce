//! Whole files: a pack of boards with titles, and a template that may lack pieces.

use std::ops::RangeInclusive;

use super::{Reader, line::is_space, parsed::Place, unwrap::SEPARATORS};
use crate::{Board, Cell, Grid};

/// A board of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level<C> {
    /// What a line `== Title` before it calls it.
    pub title: Option<String>,
    /// The board.
    pub board: Board<C>,
}

/// A grid of a text that is being edited, and where it is written. Lines are numbered from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section<C> {
    /// What a line `== Title` before it calls it.
    pub title: Option<String>,
    /// That line.
    pub title_line: Option<usize>,
    /// Its header, if it has one, and its rows.
    pub lines: RangeInclusive<usize>,
    /// It may lack pieces.
    pub grid: Grid<C>,
}

/// The title in a line `== Title`. A spreadsheet quotes the line if the title has a comma.
pub(super) fn title(line: &str) -> Option<String> {
    // Most lines are told apart by this alone.
    line.contains('=').then_some(())?;
    let line = line.trim_matches(is_space);
    let field =
        line.trim_end_matches(SEPARATORS).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let unquoted = field.filter(|field| !field.replace("\"\"", "").contains(['"', '\\']));
    let line = unquoted.map_or(line.into(), |field| field.replace("\"\"", "\""));
    let rest = line.strip_prefix("==").filter(|rest| rest.starts_with(is_space))?;
    Some(rest.trim_matches(is_space).into())
}

impl<C: Cell> Reader<C> {
    /// A reader that keeps titles, for [`Reader::take_pack`].
    pub fn of_pack() -> Self {
        let mut reader = Self::default();
        reader.parser.parsed.places = Some(Vec::new());
        reader
    }

    /// A reader of grids that may lack pieces, for [`Reader::take_template`].
    pub fn of_template() -> Self {
        let mut reader = Self::default();
        reader.parser.is_template = true;
        reader
    }

    /// A reader of both titles and such grids, for [`Reader::take_sections`].
    pub fn of_sections() -> Self {
        let mut reader = Self::of_pack();
        reader.parser.is_template = true;
        reader
    }

    /// [`Reader::take_pack`]. Titles are decoded with the rest of the file, so `decode` is not used.
    #[deprecated = "use `take_pack`"]
    pub fn take_levels(&mut self, _decode: impl Fn(&[u8]) -> String) -> Vec<Level<C>> {
        self.take_pack()
    }

    /// All the boards, with their titles, once the text has ended or failed.
    pub fn take_pack(&mut self) -> Vec<Level<C>> {
        let mut places = self.parser.parsed.places.take().into_iter().flatten();
        let level =
            |board| Level { title: places.next().and_then(|place| Some(place.title?.0)), board };
        self.take_boards().into_iter().map(level).collect()
    }

    /// All the grids of a [`Reader::of_sections`], once the text has ended or failed.
    pub fn take_sections(&mut self) -> Vec<Section<C>> {
        let places = self.parser.parsed.places.take().into_iter().flatten();
        let section = |(grid, Place { title, lines })| {
            let (title, title_line) = title.unzip();
            Section { title, title_line, lines, grid }
        };
        self.take_grids().into_iter().zip(places).map(section).collect()
    }

    /// All the grids of a [`Reader::of_template`], as far as they are sound.
    pub fn take_grids(&mut self) -> Vec<Grid<C>> {
        self.parser.parsed.ready.drain(..).map(|board| Grid::clone(&board)).collect()
    }

    /// The one grid, once the text has ended.
    ///
    /// # Errors
    /// With how many there are, if not one.
    pub fn take_template(&mut self) -> Result<Grid<C>, usize> {
        match &self.parser.parsed.ready[..] {
            [board] => Ok(Grid::clone(board)),
            boards => Err(boards.len()),
        }
    }
}
