//! Whole files: a pack of boards with titles, and a template that may lack pieces.

use super::{Reader, line::is_space, unwrap::SEPARATORS};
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
        reader.parser.parsed.titles = Some(Vec::new());
        reader
    }

    /// A reader of grids that may lack pieces, for [`Reader::take_template`].
    pub fn of_template() -> Self {
        let mut reader = Self::default();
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
        let untitled = |board| Level { title: None, board };
        let mut levels: Vec<_> = self.take_boards().into_iter().map(untitled).collect();
        for (index, title) in self.parser.parsed.titles.take().into_iter().flatten() {
            if let Some(level) = levels.get_mut(index) {
                level.title = Some(title);
            }
        }
        levels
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
