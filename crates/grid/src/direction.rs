/// One of the four ways a control can move the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

/// Each direction once. Of two equally short solutions, the first in this order wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

/// The letters with which a puzzle writes its moves, in its default order.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    letters: [char; 4],
    order: Order,
}

impl Direction {
    /// Every direction, indexed by `direction as usize`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that undoes a step.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether this is `Up` or `Down`.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

impl Order {
    /// `None` if a direction is repeated.
    pub fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }

    /// All 24 orders.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256).filter_map(|code| Self::new([6, 4, 2, 0].map(|at| Direction::ALL[code >> at & 3])))
    }

    /// The directions, most preferred first.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Alphabet {
    /// `U D L R`.
    pub const ARROWS: Self = Self { letters: ['U', 'D', 'L', 'R'], order: Order(Direction::ALL) };

    /// `N E S W`.
    pub const COMPASS: Self = Self {
        letters: ['N', 'S', 'W', 'E'],
        order: Order([Direction::Up, Direction::Right, Direction::Down, Direction::Left]),
    };

    /// The default order.
    pub fn order(self) -> Order {
        self.order
    }

    /// The letter of one move.
    pub fn letter(self, direction: Direction) -> char {
        self.letters[direction as usize]
    }

    /// The letters of a sequence of moves.
    pub fn spell(self, moves: &[Direction]) -> String {
        moves.iter().map(|&direction| self.letter(direction)).collect()
    }

    /// The moves that upper-case `letters` stand for.
    ///
    /// # Errors
    /// The first character that is no move.
    pub fn read(self, letters: &str) -> Result<Vec<Direction>, char> {
        let direction = |letter| Direction::ALL.into_iter().find(|&d| self.letter(d) == letter);
        letters.chars().map(|letter| direction(letter).ok_or(letter)).collect()
    }
}
