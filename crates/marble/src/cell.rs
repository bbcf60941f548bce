use lockstep_grid::Kind;

/// A cell of a marble board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `O`
    Hole,
    /// `R`, which must drop.
    Red,
    /// `B`, which must not.
    Blue,
}

impl lockstep_grid::Cell for Cell {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, '#', "wall"),
        Kind::ground(Self::Hole, 'O', "hole").at_least(1),
        Kind::piece(Self::Red, 'R', "red marble").at_least(1),
        Kind::piece(Self::Blue, 'B', "blue marble"),
    ];
    const LOOKALIKES: &[(char, Self)] = &[('0', Self::Hole)];
}
