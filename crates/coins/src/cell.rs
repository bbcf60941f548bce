use lockstep_grid::Kind;

/// A cell of a board of coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `#`, which holds a coin back.
    Wall,
    /// `o`
    Coin,
}

impl lockstep_grid::Cell for Cell {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, '#', "wall"),
        Kind::piece(Self::Coin, 'o', "coin").at_least(2),
    ];
}
