//! A board with any number of pieces, and its literal rules.

use bitvec::bitvec;
use itertools::Itertools;
use lockstep_grid::{Board, Cell, Direction, Grid, Piece, Position};
use lockstep_puzzle::{Status, Swarming};

/// The literal rules compare every two pieces, so they are given this many at a time.
const PIECES_PER_TURN: usize = 16;

/// At least two pieces on a board.
pub struct Swarm<P: Swarming> {
    /// The layout, with two of the pieces so that it is a board.
    board: Board<P::Cell>,
    members: Vec<Position>,
}

/// A grid has only this many pieces, which is fewer than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFew(pub usize);

impl<P: Swarming> Swarm<P> {
    /// The pieces of `grid`, or if it `is_filled`, one on every cell of its floor too.
    ///
    /// # Errors
    /// If those are fewer than two.
    pub fn new(mut grid: Grid<P::Cell>, is_filled: bool) -> Result<Self, TooFew> {
        let is_member =
            |&at: &Position| grid[at] == P::MEMBER || is_filled && grid[at] == P::Cell::FLOOR;
        let members = grid.positions().filter(is_member).collect_vec();
        for (rank, &at) in members.iter().enumerate() {
            grid[at] = if rank < 2 { P::MEMBER } else { P::Cell::FLOOR };
        }
        let board =
            Board::new(grid).ok().filter(|_| members.len() > 1).ok_or(TooFew(members.len()))?;
        Ok(Self { board, members })
    }

    /// A piece on every cell of `matrix` that is `floor`, with walls on the others.
    ///
    /// # Errors
    /// If those are fewer than two.
    pub fn of_matrix(matrix: &Grid<bool>, floor: bool) -> Result<Self, TooFew> {
        let cell = |at| if matrix[at] == floor { P::MEMBER } else { P::WALL };
        Self::new(Grid::from_fn(matrix.rows(), matrix.columns(), cell), false)
    }

    /// Whether a piece can step over an edge at once.
    pub fn crosses_an_edge(&self) -> bool {
        let crosses = |(&at, direction)| {
            self.board.step(at, direction).is_none() && self.step(at, direction) != Some(at)
        };
        self.members.iter().cartesian_product(Direction::ALL).any(crosses)
    }

    /// Where the pieces start, in reading order.
    pub fn members(&self) -> &[Position] {
        &self.members
    }

    /// The board without them.
    pub fn layout(&self) -> Grid<P::Cell> {
        self.board.with_pieces(&[])
    }

    /// The former name of [`Swarm::layout`].
    #[deprecated = "renamed to `layout`"]
    pub fn ground(&self) -> Grid<P::Cell> {
        self.layout()
    }

    /// Whether `moves` merge all the pieces by the literal rules. `see` is shown them after each.
    pub fn replay(&self, moves: &[Direction], mut see: impl FnMut(&[Piece<P::Cell>])) -> bool {
        let go_on = |pieces: &[_]| {
            see(pieces);
            true
        };
        self.replay_while(moves, go_on) == Some(true)
    }

    /// Likewise, or `None` if `goes_on` stopped it.
    pub(crate) fn replay_while(
        &self,
        moves: &[Direction],
        mut goes_on: impl FnMut(&[Piece<P::Cell>]) -> bool,
    ) -> Option<bool> {
        let (mut pieces, mut is_taken) =
            (Self::pieces(&self.members), bitvec![0; self.board.cells().len()]);
        for &direction in moves {
            let mut survivors = Vec::with_capacity(pieces.len());
            for some in pieces.chunks(PIECES_PER_TURN) {
                let turn = P::turn(&self.board, some, direction);
                if matches!(turn.status, Status::Lost(_)) {
                    return Some(false);
                }
                let ends =
                    turn.motions.iter().map(|motion| Piece { at: motion.to, ..motion.piece });
                survivors.extend(
                    ends.filter(|piece| !is_taken.replace(self.board.index_of(piece.at), true)),
                );
            }
            pieces = survivors;
            for piece in &pieces {
                is_taken.set(self.board.index_of(piece.at), false);
            }
            goes_on(&pieces).then_some(())?;
        }
        Some(pieces.len() == 1)
    }

    /// Where a lone piece goes, unless that loses.
    pub(crate) fn step(&self, at: Position, direction: Direction) -> Option<Position> {
        let turn = P::turn(&self.board, &[Piece { cell: P::MEMBER, at }], direction);
        (!matches!(turn.status, Status::Lost(_))).then(|| turn.motions[0].to)
    }

    /// The layout with only these pieces, if a board may have this many.
    pub(crate) fn board_of(&self, members: &[Position]) -> Option<Board<P::Cell>> {
        Board::new(self.board.with_pieces(&Self::pieces(members))).ok()
    }

    fn pieces(members: &[Position]) -> Vec<Piece<P::Cell>> {
        members.iter().map(|&at| Piece { cell: P::MEMBER, at }).collect()
    }
}
