//! A maze with any number of pieces, where they must end, and the literal rule for one step.

use fastrand::Rng;
use itertools::Itertools;
use lockstep_bfs::flood_long;
use lockstep_grid::{AnyCell, Grid, Piece, Position};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Status, Swarm};

use crate::{Move, random::shuffle};

/// How the pieces move, and when they are done. The default is the puzzle's own rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Where they must end. With none, they must merge, anywhere.
    pub goal: Option<Position>,
    /// They are done once each is within this many moves of the goal.
    pub radius: u32,
    /// Whether there are eight moves. Only the cell that a move leads to is checked.
    pub is_diagonal: bool,
    /// Whether the edges are walls.
    pub is_walled: bool,
}

impl Rules {
    /// Whether the pieces move as the puzzle's do, so that its own code may move them.
    pub(crate) fn has_own_moves(self) -> bool {
        !self.is_diagonal && !self.is_walled
    }
}

/// Which cells have a piece at the start.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Placement {
    /// The cells on which a piece is drawn.
    Drawn,
    /// Every cell of the floor.
    Filled,
    /// This `count` of them, chosen by `seed`.
    Sample { count: usize, seed: u64 },
}

/// Why there is no task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum TaskError {
    /// Only this many pieces are to merge, which is fewer than two.
    TooFew(usize),
    /// Too few cells are left without those that are cut off, of which this is the first.
    TooFewLeft(Position),
    /// The puzzle's pieces do not move as a swarm.
    NoSwarms,
    /// There is a goal, and no piece.
    NoPiece,
    /// A sample of `count` is wanted, of this many cells of `floor`.
    SampleTooLarge { count: usize, floor: usize },
    /// The `goal` is not within this `size`, in rows and columns.
    GoalOutside { goal: Position, size: (usize, usize) },
    /// The `goal` is on a cell of this `name`, which is no floor.
    GoalBlocked { goal: Position, name: &'static str },
    /// There is a radius, and no goal.
    NoGoal,
    /// The system has no memory for the goal area.
    OutOfMemory,
}

/// Pieces to steer.
pub struct Task {
    puzzle: AnyPuzzle,
    swarm: Swarm,
    layout: Grid,
    /// The layout with two pieces, so that it is a board, if the puzzle's own moves apply.
    board: Option<AnyBoard>,
    members: Vec<Position>,
    left_out: Vec<Position>,
    rules: Rules,
    /// For each cell, whether it is in the goal area. Empty if there is no goal.
    pub(crate) area: Vec<bool>,
}

impl Task {
    /// The pieces of this `placement`, on the layout of `grid`.
    ///
    /// # Errors
    /// If they are too few or too many, if the goal is not on the floor, or if `puzzle` has no swarms.
    pub fn new(
        puzzle: AnyPuzzle,
        grid: &Grid,
        placement: Placement,
        rules: Rules,
    ) -> Result<Self, TaskError> {
        Self::unchecked(puzzle, grid, placement, rules)?.finish(placement)
    }

    /// [`Task::new`], with no piece on a cell that is [cut off](Task::cut_off).
    ///
    /// # Errors
    /// The same.
    pub fn without_cut_off(
        puzzle: AnyPuzzle,
        grid: &Grid,
        placement: Placement,
        rules: Rules,
    ) -> Result<Self, TaskError> {
        let mut task = Self::unchecked(puzzle, grid, placement, rules)?;
        task.check()?;
        task.left_out = task.cut_off();
        task.members.retain(|at| task.left_out.binary_search(at).is_err());
        let first = task.left_out.first().copied();
        task.finish(placement).map_err(|why| match why {
            TaskError::TooFew(_) | TaskError::NoPiece | TaskError::SampleTooLarge { .. } => {
                first.map_or(why, TaskError::TooFewLeft)
            }
            _ => why,
        })
    }

    /// A task with a piece on every cell that may get one.
    fn unchecked(
        puzzle: AnyPuzzle,
        grid: &Grid,
        placement: Placement,
        rules: Rules,
    ) -> Result<Self, TaskError> {
        let swarm = puzzle.swarm().ok_or(TaskError::NoSwarms)?;
        let layout = grid.map(|&cell| if cell == swarm.member { AnyCell::FLOOR } else { cell });
        let may_have_piece = |&at: &Position| match placement {
            Placement::Drawn => grid[at] == swarm.member,
            _ => layout[at] == AnyCell::FLOOR,
        };
        let members = layout.positions().filter(may_have_piece).collect();
        Ok(Self {
            puzzle,
            swarm,
            layout,
            board: None,
            members,
            left_out: Vec::new(),
            rules,
            area: Vec::new(),
        })
    }

    /// Draws any sample, checks the task, and makes its tables.
    fn finish(mut self, placement: Placement) -> Result<Self, TaskError> {
        if let Placement::Sample { count, seed } = placement {
            if count > self.members.len() {
                return Err(TaskError::SampleTooLarge { count, floor: self.members.len() });
            }
            shuffle(&mut Rng::with_seed(seed), &mut self.members);
            self.members.truncate(count);
            self.members.sort_unstable();
        }
        self.check()?;
        if self.rules.has_own_moves() {
            self.board = self.board_of(&self.members[..self.members.len().min(2)]);
        }
        if let Some(goal) = self.rules.goal {
            self.area = self.area_round(goal)?;
        }
        Ok(self)
    }

    fn check(&self) -> Result<(), TaskError> {
        let layout = &self.layout;
        let count = self.members.len();
        Err(match self.rules.goal {
            None if self.rules.radius > 0 => TaskError::NoGoal,
            None if count < 2 => TaskError::TooFew(count),
            Some(goal) if goal.row >= layout.rows() || goal.column >= layout.columns() => {
                TaskError::GoalOutside { goal, size: (layout.rows(), layout.columns()) }
            }
            Some(goal) if layout[goal] != AnyCell::FLOOR => {
                TaskError::GoalBlocked { goal, name: self.puzzle.kind(layout[goal]).name }
            }
            Some(_) if count == 0 => TaskError::NoPiece,
            _ => return Ok(()),
        })
    }

    /// A step along the floor can be taken back, so the distances from the goal are those to it.
    fn area_round(&self, goal: Position) -> Result<Vec<bool>, TaskError> {
        let number = |at| self.layout.index_of(at) as u32;
        let around = |cell| {
            let steps =
                self.moves().iter().filter_map(move |&step| self.step(self.position(cell), step));
            steps.map(number)
        };
        let distances = flood_long(self.layout.cells().len(), [number(goal)], around)
            .map_err(|_| TaskError::OutOfMemory)?;
        Ok(distances
            .into_iter()
            .map(|distance| distance <= self.rules.radius.min(u32::MAX - 1))
            .collect())
    }

    /// Where the pieces start, in reading order.
    pub fn members(&self) -> &[Position] {
        &self.members
    }

    /// The cells that [`Task::without_cut_off`] gave no piece.
    pub fn left_out(&self) -> &[Position] {
        &self.left_out
    }

    /// The puzzle whose pieces they are.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.puzzle
    }

    /// Whether `cell` holds a piece back.
    pub fn is_wall(&self, cell: AnyCell) -> bool {
        cell == self.swarm.wall
    }

    /// The maze without them.
    pub fn layout(&self) -> &Grid {
        &self.layout
    }

    /// How they move, and when they are done.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cells that are near enough to the goal, in reading order.
    pub fn goal_area(&self) -> impl Iterator<Item = Position> {
        self.area.iter().positions(|&is_in| is_in).map(|cell| self.position(cell as u32))
    }

    /// The moves that are allowed.
    pub fn moves(&self) -> &'static [Move] {
        &Move::ALL[..if self.rules.is_diagonal { 8 } else { 4 }]
    }

    /// How `step` is written: as the puzzle's letter, or if there are eight, as a keypad's digit.
    pub fn letter(&self, step: Move) -> char {
        let direction = step.direction().filter(|_| !self.rules.is_diagonal);
        direction.map_or(step.digit(), |direction| self.puzzle.alphabet().letter(direction))
    }

    /// Whether a piece can step over an edge at once.
    pub fn crosses_an_edge(&self) -> bool {
        let crosses =
            |(&at, &step)| self.inside(at, step).is_none() && self.step(at, step) != Some(at);
        self.members.iter().cartesian_product(self.moves()).any(crosses)
    }

    /// Where a lone piece goes, unless that loses.
    pub(crate) fn step(&self, at: Position, step: Move) -> Option<Position> {
        if let Some((board, direction)) = self.board.as_ref().zip(step.direction()) {
            let turn = board.turn(&[Piece { cell: self.swarm.member, at }], direction);
            return (!matches!(turn.status, Status::Lost(_))).then(|| turn.motions[0].to);
        }
        self.step_on_layout(at, step)
    }

    /// [`Task::step`], worked out here and not by the puzzle's own code. That is quicker, and holds for any rules.
    pub(crate) fn step_on_layout(&self, at: Position, step: Move) -> Option<Position> {
        let (down, right) = step.offset();
        let layout = &self.layout;
        let wrap = |at: usize, by, side: usize| (at + side).wrapping_add_signed(by) % side;
        let next = match self.inside(at, step) {
            Some(next) => next,
            None if self.rules.is_walled => return Some(at),
            None => Position::new(
                wrap(at.row, down, layout.rows()),
                wrap(at.column, right, layout.columns()),
            ),
        };
        if layout[next] == self.swarm.wall {
            Some(at)
        } else {
            (layout[next] == AnyCell::FLOOR).then_some(next)
        }
    }

    /// The cell that `step` leads to, unless that is past an edge.
    pub(crate) fn inside(&self, at: Position, step: Move) -> Option<Position> {
        self.layout.neighbour(at, step.offset())
    }

    pub(crate) fn position(&self, index: u32) -> Position {
        let columns = self.layout.columns();
        Position::new(index as usize / columns, index as usize % columns)
    }

    /// The layout with only these pieces, if a board may have this many.
    pub(crate) fn board_of(&self, members: &[Position]) -> Option<AnyBoard> {
        let mut grid = self.layout.clone();
        for &at in members {
            grid[at] = self.swarm.member;
        }
        self.puzzle.board(grid).ok()
    }
}
