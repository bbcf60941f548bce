use lockstep_bfs::{Halt, Limits};
use lockstep_grid::{Board, Cell, Level, Piece, Reader};
use lockstep_words::Locale;

use crate::Puzzle;

/// A puzzle that has more to offer a designer than its rules.
pub trait Designable: Puzzle {
    /// What it offers.
    const KIT: Kit<Self::Cell>;
}

/// Finds the hardest start that the pieces of a board can have on its layout, if any has a solution.
///
/// For a board that it does not suit, it fails with [`Halt::Unsuitable`].
pub type Survey<C> = fn(&Board<C>, Limits) -> Result<Option<Start<C>>, Halt>;

/// What a puzzle offers a designer. Every tool also works with [`Kit::EMPTY`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Kit<C> {
    /// The levels that `play` opens when it is given no file.
    pub pack: &'static str,
    /// The rules for a player, in a few sentences.
    pub rules: &'static str,
    /// Whether the edges of a board are joined, so that shifting it changes nothing.
    pub wraps: bool,
    /// A faster way to the hardest start than the literal rules.
    pub survey: Survey<C>,
}

/// Places for the pieces, and the length of the shortest solution from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start<C> {
    /// The length.
    pub length: usize,
    /// The pieces.
    pub pieces: Vec<Piece<C>>,
}

impl<C> Kit<C> {
    /// No pack, no words and no shortcut.
    pub const EMPTY: Self = Self::new("", "", |_, _| Err(Halt::Unsuitable));

    /// A kit for boards whose edges are not joined.
    pub const fn new(pack: &'static str, rules: &'static str, survey: Survey<C>) -> Self {
        Self { pack, rules, wraps: false, survey }
    }

    /// Says that the edges are joined.
    #[must_use]
    pub const fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }
}

impl<C: Cell> Kit<C> {
    /// The levels of its pack, if it has one. A title is a phrase and a number.
    pub fn levels(&self, locale: Locale) -> Option<Vec<Level<C>>> {
        let mut reader = Reader::of_pack();
        reader.feed(self.pack.as_bytes()).and_then(|()| reader.finish()).ok()?;
        let mut levels = reader.take_pack();
        for title in levels.iter_mut().filter_map(|level| level.title.as_mut()) {
            if let Some((chapter, number)) = title.rsplit_once(' ') {
                *title = format!("{} {number}", locale.phrase(chapter));
            }
        }
        Some(levels)
    }
}
