//! Simulated annealing towards a longer solution.

use lockstep_bfs::{Halt, Limits, Report};
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{AnyBoard, AnySolver, InputFormat};

use crate::{Random, Template, boards::reline, mutate, random_board, start::restarted};

/// A board of a template that needs more states than this is passed over.
const MAX_STATES: u64 = 4_000_000;
/// The work between two questions to the watcher, where each search is too short to ask.
const WORK_PER_POLL: u64 = 20_000;
/// Added to a length before a share of it is taken, so that short solutions can move too.
const HEAD_START: u64 = 20;

/// A board and the length of its shortest solution, which is 0 if it has none.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) board: AnyBoard,
    pub(crate) length: usize,
}

pub(crate) struct Annealer<'a> {
    /// Cells and states looked at: a clock that runs alike on every machine.
    pub(crate) work: u64,
    pub(crate) random: Random,
    /// The length to reach. Going over it is as bad as falling short.
    pub(crate) target: u64,
    /// Whether the pieces of each board go to their hardest start.
    pub(crate) surveys: bool,
    /// Whether the watcher has said to stop. No board has a solution from then on.
    pub(crate) is_stopped: bool,
    /// The format of its boards, unless it has a template.
    pub(crate) official: &'a InputFormat,
    polled_at: u64,
    limits: Limits<'a>,
    template: Option<&'a Template>,
    solver: AnySolver,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(official: &'a InputFormat, random: Random) -> Self {
        Self {
            work: 0,
            random,
            target: u64::MAX,
            surveys: false,
            is_stopped: false,
            official,
            polled_at: 0,
            limits: Limits::default(),
            template: None,
            solver: official.puzzle.solver(),
        }
    }

    /// Keeps to the boards of `template`, and searches each within `limits`.
    pub(crate) fn on(template: &'a Template, random: Random, limits: Limits<'a>) -> Self {
        Self {
            template: Some(template).filter(|template| !template.is_official),
            limits,
            ..Self::new(&template.official, random)
        }
    }

    /// Whether it may go on, if it is to end at this much `work`.
    pub(crate) fn is_before(&mut self, work: u64) -> bool {
        self.work < work && self.proceed().is_ok()
    }

    /// A random board of `template`. `None` if the pieces do not fit.
    pub(crate) fn start_on(&mut self, template: &Template) -> Option<Candidate> {
        self.work += 1000;
        let board = template.random(&mut self.random)?;
        Some(self.measure(board))
    }

    /// A random official board of `size`: from the puzzle's blueprint if it has one and that is wanted.
    pub(crate) fn start(
        &mut self,
        size: (usize, usize),
        wants_blueprint: bool,
    ) -> Option<Candidate> {
        self.work += 1000;
        let board = wants_blueprint
            .then(|| self.official.puzzle.blueprint(size, &mut |end| self.random.below(end)))
            .flatten()
            .filter(|board| self.official.admits(board))
            .or_else(|| random_board(self.official, size, &mut self.random))?;
        Some(self.measure(board))
    }

    /// Tries one change, and says whether it was kept. A typical loss that it still accepts is
    /// `temperature` ten-thousandths.
    pub(crate) fn step(&mut self, current: &mut Candidate, temperature: u64) -> bool {
        self.work += 20;
        let changed = match self.template {
            Some(template) => template.mutate(&current.board, &mut self.random),
            None if self.surveys && self.random.below(6) == 0 => {
                reline(self.official, &current.board, &mut self.random)
            }
            None => mutate(self.official, &current.board, &mut self.random),
        };
        let Some(next) = changed.map(|board| self.measure(board)) else { return false };
        let height = |length: u64| {
            length.min(self.target.saturating_sub(length.saturating_sub(self.target)).max(1))
        };
        let [old, new] = [current.length as u64, next.length as u64].map(height);
        let slack = (old + HEAD_START) * temperature * self.random.exponential() / (10_000 * 256);
        let is_kept = new + slack >= old && (new > 0 || old == 0);
        if is_kept {
            *current = next;
        }
        is_kept
    }

    pub(crate) fn measure(&mut self, board: AnyBoard) -> Candidate {
        if self.surveys
            && let Some(candidate) = self.surveyed(&board)
        {
            return candidate;
        }
        let report = self.search(&board, board.puzzle().order(), None);
        let length = report.outcome.moves().map_or(0, <[_]>::len);
        Candidate { board, length }
    }

    /// `board` with its pieces at their hardest start, if the survey runs to its end.
    pub(crate) fn surveyed(&mut self, board: &AnyBoard) -> Option<Candidate> {
        self.proceed().ok()?;
        let start = board.survey(self.limits);
        self.is_stopped |= start == Err(Halt::Stopped.into());
        let start = start.ok()?;
        self.work += board.cells().len() as u64 * 4;
        let length = start.as_ref().map_or(0, |start| start.length);
        let board = start.map_or_else(|| board.clone(), |start| restarted(board, &start));
        Some(Candidate { board, length })
    }

    /// The first shortest solution of up to `length` moves, which is empty if there is none.
    pub(crate) fn solve(
        &mut self,
        board: &AnyBoard,
        order: Order,
        length: usize,
    ) -> Result<Vec<Direction>, Halt> {
        self.search(board, order, u32::try_from(length).ok())
            .into_solution()
            .map(Option::unwrap_or_default)
    }

    fn search(
        &mut self,
        board: &AnyBoard,
        order: Order,
        max_moves: Option<u32>,
    ) -> Report<Direction> {
        if let Err(halt) = self.proceed() {
            return self.limits.halted(halt);
        }
        let states = if self.template.is_some() { MAX_STATES } else { u64::MAX };
        let report =
            self.solver.solve(board, order, self.limits.max_moves(max_moves).quota(states));
        self.is_stopped |= report.halt() == Some(Halt::Stopped);
        self.work += board.cells().len() as u64 / 2 + report.stats.states;
        report
    }

    fn proceed(&mut self) -> Result<(), Halt> {
        if self.work.abs_diff(self.polled_at) >= WORK_PER_POLL {
            self.polled_at = self.work;
            self.is_stopped |= self.limits.proceed().is_err();
        }
        if self.is_stopped { Err(Halt::Stopped) } else { Ok(()) }
    }
}
