//! A [`Task`] by the puzzle's own rules, whose moves are its four directions.

use itertools::Itertools;
use lockstep_grid::{Cell, Direction, Grid, Piece, Position};
use lockstep_puzzle::Swarming;

use crate::{Placement, Replay, Rules, Task, TaskError};

/// At least two pieces on a board.
pub struct Swarm<P: Swarming>(Task<P>);

/// A grid has only this many pieces, which is fewer than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFew(pub usize);

impl<P: Swarming> Swarm<P> {
    /// The pieces of `grid`, or if it `is_filled`, one on every cell of its floor too.
    ///
    /// # Errors
    /// If those are fewer than two.
    #[expect(clippy::needless_pass_by_value, reason = "it is released so")]
    pub fn new(grid: Grid<P::Cell>, is_filled: bool) -> Result<Self, TooFew> {
        let placement = if is_filled { Placement::Filled } else { Placement::Drawn };
        match Task::new(&grid, placement, Rules::default()) {
            Ok(task) => Ok(Self(task)),
            Err(TaskError::TooFew(too_few)) => Err(too_few),
            Err(_) => unreachable!("there is no goal and no sample"),
        }
    }

    /// A piece on every cell of `matrix` that is `floor`, with walls on the others.
    ///
    /// # Errors
    /// If those are fewer than two.
    pub fn of_matrix(matrix: &Grid<bool>, floor: bool) -> Result<Self, TooFew> {
        let cell = |at| if matrix[at] == floor { P::Cell::FLOOR } else { P::WALL };
        Self::new(Grid::from_fn(matrix.rows(), matrix.columns(), cell), true)
    }

    /// It as a task.
    pub fn task(&self) -> &Task<P> {
        &self.0
    }

    /// Whether a piece can step over an edge at once.
    pub fn crosses_an_edge(&self) -> bool {
        self.0.crosses_an_edge()
    }

    /// Where the pieces start, in reading order.
    pub fn members(&self) -> &[Position] {
        self.0.members()
    }

    /// The board without them.
    pub fn layout(&self) -> Grid<P::Cell> {
        self.0.layout().clone()
    }

    /// The former name of [`Swarm::layout`].
    #[deprecated = "renamed to `layout`"]
    pub fn ground(&self) -> Grid<P::Cell> {
        self.layout()
    }

    /// Whether `moves` merge all the pieces by the literal rules. `see` is shown them after each.
    pub fn replay(&self, moves: &[Direction], mut see: impl FnMut(&[Piece<P::Cell>])) -> bool {
        let mut replay = Replay::new(&self.0);
        for &direction in moves {
            if !replay.play(direction.into()) {
                return false;
            }
            see(&replay.cells().map(|at| Piece { cell: P::MEMBER, at }).collect_vec());
        }
        replay.is_done()
    }
}
