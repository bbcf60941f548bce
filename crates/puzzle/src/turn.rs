use lockstep_grid::{AnyCell, Piece, Position};

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn<C = AnyCell> {
    /// What it did to each piece.
    pub motions: Vec<Motion<C>>,
    /// Where that leaves the game.
    pub status: Status,
}

/// What one move did to one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion<C = AnyCell> {
    /// The piece, where it was before.
    pub piece: Piece<C>,
    /// Where it ended.
    pub to: Position,
    /// How many cells it travelled.
    pub steps: usize,
    /// Whether it is still on the board.
    pub fate: Fate,
    /// What is worth saying about it, such as "red drops".
    pub event: Option<&'static str>,
    /// Whether its last step took it off the board, from `to`.
    pub falls_off: bool,
}

/// Whether a piece outlasts a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is still in play.
    Stays,
    /// It has left the board, or become part of another piece.
    Leaves,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The puzzle is solved.
    Won,
    /// The last move broke a rule. The text completes "move 4 ...".
    Lost(&'static str),
}

impl<C: Copy> Turn<C> {
    /// A turn made of `motions`.
    pub fn new(motions: Vec<Motion<C>>, status: Status) -> Self {
        Self { motions, status }
    }

    /// The pieces that are still in play, in the order of their motions.
    pub fn pieces(&self) -> Vec<Piece<C>> {
        let staying = self.motions.iter().filter(|motion| motion.fate == Fate::Stays);
        staying.map(|motion| Piece { at: motion.to, ..motion.piece }).collect()
    }
}

impl<C: Copy> Motion<C> {
    /// The motion of a piece that has not moved yet.
    pub fn at_rest(piece: Piece<C>) -> Self {
        Self { piece, to: piece.at, steps: 0, fate: Fate::Stays, event: None, falls_off: false }
    }

    /// Goes one cell further.
    pub fn step_to(&mut self, next: Position) {
        self.to = next;
        self.steps += 1;
    }

    /// Takes the piece out of play.
    pub fn leave(&mut self, event: &'static str) {
        self.fate = Fate::Leaves;
        self.event = Some(event);
    }

    /// Steps over the edge of the board, and out of play.
    pub fn fall_off(&mut self, event: &'static str) {
        self.steps += 1;
        self.falls_off = true;
        self.leave(event);
    }
}
