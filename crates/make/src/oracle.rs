//! Says how far a position is from a solution: from a map of all positions if that fits, and else
//! by asking the solver each time.

use lockstep_bfs::{Halt, Limits};
use lockstep_puzzle::{AnyBoard, AnySolver, Census, SurveyError};

use crate::literal::{self, Map, State};

/// The work of the solver after which a map is worth making: a fraction of a second.
const WORK_BEFORE_MAP: u64 = 20_000_000;

pub(crate) struct DistanceOracle<'a> {
    pub(crate) board: &'a AnyBoard,
    pub(crate) limits: Limits<'a>,
    solver: AnySolver,
    work: u64,
    census: Option<Census>,
    map: Option<Map<'a>>,
    has_tried_map: bool,
}

impl<'a> DistanceOracle<'a> {
    pub(crate) fn new(board: &'a AnyBoard, limits: Limits<'a>) -> Self {
        Self {
            board,
            limits,
            solver: board.puzzle().solver(),
            work: 0,
            census: None,
            map: None,
            has_tried_map: false,
        }
    }

    pub(crate) fn start(&self) -> State {
        literal::state(self.board, &self.board.pieces())
    }

    /// Maps all that the start leads to, by the puzzle's own census or else by the literal rules. If that fits,
    /// returns how many states those are, and how many of them are dead ends.
    pub(crate) fn count(&mut self) -> Result<Option<(usize, usize)>, Halt> {
        self.census = if_it_fits(self.board.census(self.limits))?;
        Ok(match &self.census {
            Some(census) => Some((census.states, census.dead_ends)),
            None => self.map()?.map(|map| map.counts()),
        })
    }

    fn map(&mut self) -> Result<Option<&mut Map<'a>>, Halt> {
        if !std::mem::replace(&mut self.has_tried_map, true) {
            self.solver = self.board.puzzle().solver();
            let mut map = literal::map(self.board, self.limits);
            self.map = if_it_fits(map.moves_left(&self.start()))?.map(|_| map);
        }
        Ok(self.map.as_mut())
    }

    /// Whether `state` can be solved within this many `moves`.
    pub(crate) fn is_within(&mut self, state: &State, moves: usize) -> Result<bool, Halt> {
        if let Some(census) = &self.census {
            let left = census.moves_left(&literal::pieces(self.board, state));
            return Ok(left.is_some_and(|left| left as usize <= moves));
        } else if (self.has_tried_map || self.work > WORK_BEFORE_MAP)
            && let Some(map) = self.map()?
        {
            return Ok(map.moves_left(state)?.is_some_and(|left| left as usize <= moves));
        }
        self.limits.proceed()?;
        let board = self.board;
        let pieces = literal::pieces(self.board, state);
        let limits = self.limits.max_moves(u32::try_from(moves).ok());
        let report = self.solver.solve_from(board, &pieces, self.board.puzzle().order(), limits);
        self.work += report.stats.states + board.cells().len() as u64;
        Ok(report.into_solution()?.is_some())
    }
}

/// `None` if the work was too large, and an error only if it was stopped.
pub(crate) fn if_it_fits<T>(result: Result<T, impl Into<SurveyError>>) -> Result<Option<T>, Halt> {
    match result.map_err(Into::into) {
        Ok(value) => Ok(Some(value)),
        Err(SurveyError::Halted(Halt::Stopped)) => Err(Halt::Stopped),
        Err(_) => Ok(None),
    }
}
