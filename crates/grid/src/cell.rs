use std::{fmt::Debug, hash::Hash, marker::PhantomData};

/// What can stand at a position of a puzzle's board.
pub trait Cell: Copy + Debug + Ord + Hash + Send + Sync + 'static {
    /// Every value of the type. The first is the empty floor.
    const KINDS: &'static [Kind<Self>];

    /// Characters that are typed by mistake for a cell. They are read as it, with a warning.
    const LOOKALIKES: &'static [(char, Self)] = &[];

    /// The symbols of a puzzle whose files get mixed up with these, and what to tell the user.
    const FOREIGN: (&'static str, &'static str) = ("", "");

    /// The empty floor, which is also what lies under a piece.
    const FLOOR: Self = Self::KINDS[0].cell;

    /// This cell's entry in [`Cell::KINDS`].
    fn kind(self) -> &'static Kind<Self> {
        Self::KINDS.iter().find(|kind| kind.cell == self).expect("KINDS lists every cell")
    }

    /// The cell that `symbol` stands for, in either case.
    fn from_symbol(symbol: char) -> Option<Self> {
        Symbols::TABLE[usize::from(u8::try_from(symbol).ok()?)]
    }
}

/// How one kind of cell is written, and how many of it a board needs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Kind<C> {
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

struct Symbols<C>(PhantomData<C>);

impl<C: Cell> Symbols<C> {
    const TABLE: [Option<C>; 256] = {
        let mut table = [None; 256];
        let mut kinds = C::KINDS;
        while let [kind, rest @ ..] = kinds {
            table[kind.symbol.to_ascii_uppercase() as usize] = Some(kind.cell);
            table[kind.symbol.to_ascii_lowercase() as usize] = Some(kind.cell);
            kinds = rest;
        }
        table
    };
}
