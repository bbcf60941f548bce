use std::{fmt::Debug, hash::Hash};

/// What can stand at a position of a puzzle's board.
pub trait Cell: Copy + Debug + Ord + Hash + Send + Sync + 'static {
    /// Every value of the type. The first is the empty floor.
    const KINDS: &'static [Kind<Self>];

    /// Characters that are typed by mistake for a cell. They are read as it, with a warning.
    const LOOKALIKES: &'static [(char, Self)] = &[];

    /// The empty floor, which is also what lies under a piece.
    const FLOOR: Self = Self::KINDS[0].cell;

    /// This cell's entry in [`Cell::KINDS`].
    fn kind(self) -> &'static Kind<Self> {
        Self::KINDS.iter().find(|kind| kind.cell == self).expect("KINDS lists every cell")
    }

    /// The cell that `symbol` stands for, in either case.
    fn from_symbol(symbol: char) -> Option<Self> {
        Some(Self::KINDS.iter().find(|kind| kind.symbol.eq_ignore_ascii_case(&symbol))?.cell)
    }
}

/// A cell of any puzzle. It is the cell's rank in [`Cell::KINDS`], and sorts by that.
///
/// The lowest bit says whether it is a piece, so that a board's pieces are found with no legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AnyCell(u8);

/// How one kind of cell is written, and how many of it a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind<C = AnyCell> {
    /// The value.
    pub cell: C,
    /// Its ASCII character, as official input has it.
    pub symbol: char,
    /// Its name in messages, such as "red marble".
    pub name: &'static str,
    /// Whether it moves.
    pub is_piece: bool,
    /// How many a board must have.
    pub least: usize,
}

impl<C: Copy> Kind<C> {
    /// A cell that never moves.
    pub const fn ground(cell: C, symbol: char, name: &'static str) -> Self {
        Self { cell, symbol, name, is_piece: false, least: 0 }
    }

    /// A cell that the control moves.
    pub const fn piece(cell: C, symbol: char, name: &'static str) -> Self {
        Self { is_piece: true, ..Self::ground(cell, symbol, name) }
    }

    /// Refuses boards with fewer than `least` of this kind.
    #[must_use]
    pub const fn at_least(self, least: usize) -> Self {
        Self { least, ..self }
    }
}

impl<C: Cell> Kind<C> {
    /// The same kind, without the type of its cell.
    pub fn untyped(&self) -> Kind {
        let Self { cell, symbol, name, is_piece, least } = *self;
        Kind { cell: AnyCell::of(cell), symbol, name, is_piece, least }
    }
}

impl AnyCell {
    /// Stands for a character that is no cell. No puzzle has this many kinds, since each needs an ASCII symbol.
    pub(crate) const NONE: Self = Self(u8::MAX);

    /// The empty floor, which is also what lies under a piece.
    pub const FLOOR: Self = Self(0);

    /// `cell`, without its type.
    #[inline]
    pub fn of<C: Cell>(cell: C) -> Self {
        let rank = C::KINDS.iter().take_while(|kind| kind.cell != cell).count();
        Self::new(rank, C::KINDS[rank].is_piece)
    }

    /// The cell of type `C` that this was made from.
    #[inline]
    pub fn typed<C: Cell>(self) -> C {
        // With no early exit and no indexing, a loop over a board converts a vector of cells at a time.
        let mut typed = C::FLOOR;
        for (rank, kind) in C::KINDS.iter().enumerate() {
            if self == Self::new(rank, kind.is_piece) {
                typed = kind.cell;
            }
        }
        typed
    }

    /// The kind of piece that has this [`AnyCell::rank`].
    #[inline]
    pub fn piece(rank: usize) -> Self {
        Self::new(rank, true)
    }

    /// Its place in the legend.
    #[inline]
    pub fn rank(self) -> usize {
        usize::from(self.0 >> 1)
    }

    /// Whether the control moves it.
    #[inline]
    pub fn is_piece(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn new(rank: usize, is_piece: bool) -> Self {
        Self((rank as u8) << 1 | u8::from(is_piece))
    }
}
