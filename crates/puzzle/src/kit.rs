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

/// Takes the [`Census`] of a board. For one that it does not suit, it fails with [`Halt::Unsuitable`].
pub type TakeCensus<C> = fn(&Board<C>, Limits) -> Result<Census<C>, Halt>;

type MovesLeft<C> = dyn Fn(&[Piece<C>]) -> Option<u32>;

/// The unsolved positions that the start of a board leads to, with itself.
pub struct Census<C> {
    /// How many there are.
    pub states: usize,
    /// How many of them have no solution.
    pub dead_ends: usize,
    moves_left: Box<MovesLeft<C>>,
}

impl<C> Census<C> {
    /// See [`Census::moves_left`].
    pub fn new(
        states: usize,
        dead_ends: usize,
        moves_left: impl Fn(&[Piece<C>]) -> Option<u32> + 'static,
    ) -> Self {
        Self { states, dead_ends, moves_left: Box::new(moves_left) }
    }

    /// The fewest moves that solve one of them, or `None` for a dead end.
    pub fn moves_left(&self, pieces: &[Piece<C>]) -> Option<u32> {
        (self.moves_left)(pieces)
    }
}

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
    /// Likewise, to the moves that each position needs.
    pub census: TakeCensus<C>,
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
        Self { pack, rules, wraps: false, survey, census: |_, _| Err(Halt::Unsuitable) }
    }

    /// Adds a faster way to count positions than the literal rules.
    #[must_use]
    pub const fn with_census(self, census: TakeCensus<C>) -> Self {
        Self { census, ..self }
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
