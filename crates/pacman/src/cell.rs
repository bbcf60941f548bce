use lockstep_grid::Kind;

/// A cell of a pacman board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `X`, which holds a pacman back.
    Wall,
    /// `G`, onto which no pacman may step.
    Ghost,
    /// `P`
    Pacman,
}

impl lockstep_grid::Cell for Cell {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, 'X', "wall"),
        Kind::ground(Self::Ghost, 'G', "ghost"),
        Kind::piece(Self::Pacman, 'P', "pacman").at_least(2),
    ];
}
