//! A puzzle's cells as a value, for code that serves every puzzle.

use crate::{AnyCell, Cell, Kind};

/// How the cells of one puzzle, or of a teacher's variant of it, are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    kinds: Vec<Kind>,
    lookalikes: Vec<(char, AnyCell)>,
    /// The symbols of other puzzles.
    foreign: String,
    /// The cell that each byte stands for, or [`AnyCell::NONE`].
    by_byte: Box<[AnyCell; 256]>,
}

impl Legend {
    /// The legend of the cells of type `C`.
    pub fn of<C: Cell>() -> Self {
        let lookalikes = C::LOOKALIKES.iter().map(|&(glyph, cell)| (glyph, AnyCell::of(cell)));
        Self::new(C::KINDS.iter().map(Kind::untyped).collect(), lookalikes.collect())
    }

    /// A copy in which each cell of `changes` is written with another symbol.
    #[must_use]
    pub fn with_symbols(&self, changes: &[(AnyCell, char)]) -> Self {
        let mut kinds = self.kinds.clone();
        for &(cell, symbol) in changes {
            kinds[cell.rank()].symbol = symbol;
        }
        Self::new(kinds, self.lookalikes.clone())
    }

    /// Makes a reader take a line of these `symbols` of other puzzles for a damaged row. It could
    /// otherwise skip such a board as text.
    #[must_use]
    pub fn with_foreign(self, symbols: String) -> Self {
        Self { foreign: symbols, ..self }
    }

    /// Every kind of cell. The first is the floor.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Characters that are typed by mistake for a cell.
    pub fn lookalikes(&self) -> &[(char, AnyCell)] {
        &self.lookalikes
    }

    /// How `cell` is written.
    pub fn symbol(&self, cell: AnyCell) -> char {
        self.kinds[cell.rank()].symbol
    }

    /// The cell that `symbol` stands for, in either case.
    pub fn cell(&self, symbol: char) -> Option<AnyCell> {
        let byte = u8::try_from(symbol).ok()?;
        Some(self.by_byte[usize::from(byte)]).filter(|&cell| cell != AnyCell::NONE)
    }

    /// The cell that `glyph` stands for, or is typed for by mistake.
    pub(crate) fn read(&self, glyph: char) -> Option<AnyCell> {
        let lookalike = || self.lookalikes.iter().find(|&&(other, _)| other == glyph);
        self.cell(glyph).or_else(|| lookalike().map(|&(_, cell)| cell))
    }

    /// The cell for each of `bytes`, with a placeholder for a byte that is no symbol.
    pub(crate) fn cells_of(&self, bytes: &[u8]) -> impl Iterator<Item = AnyCell> {
        bytes.iter().map(|&byte| self.by_byte[usize::from(byte)])
    }

    /// Whether none of `cells` is such a placeholder.
    pub(crate) fn are_all_known(cells: &[AnyCell]) -> bool {
        // With no early exit, this tests a vector of cells at a time.
        cells.iter().copied().fold(AnyCell::FLOOR, Ord::max) != AnyCell::NONE
    }

    /// Whether `glyph` is a symbol of this puzzle, or of one that it is mistaken for.
    pub(crate) fn is_any_symbol(&self, glyph: char) -> bool {
        self.cell(glyph).is_some() || self.foreign.contains(glyph)
    }

    /// Whether any of `characters` is a cell. A variant may use punctuation for its cells.
    pub(crate) fn uses_any_of(&self, characters: &str) -> bool {
        characters.chars().any(|character| self.cell(character).is_some())
    }

    fn new(kinds: Vec<Kind>, lookalikes: Vec<(char, AnyCell)>) -> Self {
        let mut by_byte = Box::new([AnyCell::NONE; 256]);
        for kind in &kinds {
            by_byte[kind.symbol.to_ascii_uppercase() as usize] = kind.cell;
            by_byte[kind.symbol.to_ascii_lowercase() as usize] = kind.cell;
        }
        Self { kinds, lookalikes, foreign: String::new(), by_byte }
    }
}
