//! The eight ways in which a field can push a swarm.

use lockstep_grid::Direction;

/// A step to one of the eight neighbouring cells. The first four are the [`Direction`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named by where it leads")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    DownRight,
    UpRight,
    DownLeft,
}

impl Move {
    /// Each, indexed by `move as usize`, and next to its opposite.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::DownRight,
        Self::UpRight,
        Self::DownLeft,
    ];

    /// The change of row and of column.
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1)][self as usize]
    }

    /// Its key on a numeric keypad, where 8 is up.
    pub fn digit(self) -> char {
        ['8', '2', '4', '6', '7', '3', '9', '1'][self as usize]
    }

    /// `None` for a diagonal.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }
}
