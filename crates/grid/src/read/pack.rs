//! Whole files: a pack of boards with titles, and drafts that may lack pieces.

use std::ops::RangeInclusive;

use super::{Reader, line::is_space, parsed::Place, unwrap::SEPARATORS};
use crate::{Board, Grid, Legend};

/// A grid of a text, and where it is written. Lines are numbered from 1.
#[derive(Clone, Debug)]
pub struct Section {
    /// What a line `== Title` before it calls it.
    pub title: Option<String>,
    /// That line.
    pub title_line: Option<usize>,
    /// Its header, if it has one, and its rows.
    pub lines: RangeInclusive<usize>,
    /// Its cells.
    pub grid: Grid,
}

impl Reader {
    /// A reader of boards that keeps their titles, for [`Reader::take_sections`].
    pub fn of_pack(legend: Legend) -> Self {
        let mut reader = Self::new(legend);
        reader.parser.parsed.places = Some(Vec::new());
        reader.parser.shows_titles = true;
        reader
    }

    /// Likewise, of grids that need not be boards yet, such as a template with no pieces.
    pub fn of_drafts(legend: Legend) -> Self {
        let mut reader = Self::of_pack(legend);
        reader.parser.shows_titles = false;
        reader.parser.takes_drafts = true;
        reader
    }

    /// All the grids of a pack or of drafts, once the text has ended or failed.
    pub fn take_sections(&mut self) -> Vec<Section> {
        let boards = std::mem::take(&mut self.parser.parsed.ready);
        let places = self.parser.parsed.places.take().unwrap_or_default();
        let section = |(board, Place { title, lines }): (Board, Place)| {
            let (title, title_line) = title.unzip();
            Section { title, title_line, lines, grid: board.into_grid() }
        };
        boards.into_iter().zip(places).map(section).collect()
    }
}

/// The title in a line `== Title`. A spreadsheet quotes the line if the title has a comma.
pub(super) fn title(line: &str) -> Option<String> {
    // Most lines are told apart by this alone.
    if !line.contains('=') {
        return None;
    }
    let line = line.trim_matches(is_space);
    let line = unquoted_field(line).unwrap_or_else(|| line.into());
    let rest = line.strip_prefix("==").filter(|rest| rest.starts_with(is_space))?;
    Some(rest.trim_matches(is_space).into())
}

/// The text of `line`, if it is one quoted field of a spreadsheet.
fn unquoted_field(line: &str) -> Option<String> {
    let field = line.trim_end_matches(SEPARATORS).strip_prefix('"')?.strip_suffix('"')?;
    let has_stray_marks = field.replace("\"\"", "").contains(['"', '\\']);
    (!has_stray_marks).then(|| field.replace("\"\"", "\""))
}
