//! Simulated annealing towards a longer solution, or any other score.

use lockstep_bfs::{Halt, Limits, Report};
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{Official, Puzzle, Survey};

use crate::{
    Board, Random, Template, boards::reline, mutate_in, random_board_in, start::restarted,
};

/// A board of a template that needs more states than this is passed over.
const MAX_STATES: u64 = 4_000_000;
/// The work between two questions to the watcher, where each search is too short to ask.
const WORK_PER_POLL: u64 = 20_000;
/// Added to a length before a share of it is taken, so that short solutions can move too.
const HEAD_START: u64 = 20;

/// A board and the length of its shortest solution, which is 0 if it has none.
pub(crate) struct Candidate<P: Puzzle> {
    pub(crate) board: Board<P>,
    pub(crate) length: usize,
    pub(crate) score: u64,
}

pub(crate) struct Annealer<'a, P: Puzzle> {
    /// Cells and states looked at: a clock that runs alike on every machine.
    pub(crate) work: u64,
    pub(crate) random: Random,
    /// The score to reach. Going over it is as bad as falling short.
    pub(crate) target: u64,
    /// With this, the pieces of each board go to their hardest start.
    pub(crate) survey: Option<Survey<P::Cell>>,
    /// Whether the watcher has said to stop. No board has a solution from then on.
    pub(crate) is_stopped: bool,
    /// The format of its boards, unless it has a template.
    pub(crate) official: Official<P::Cell>,
    polled_at: u64,
    limits: Limits<'a>,
    template: Option<&'a Template<P::Cell>>,
    solver: P::Solver,
    score: fn(&Report<Direction>) -> u64,
}

impl<'a, P: Puzzle> Annealer<'a, P> {
    pub(crate) fn new(random: Random) -> Self {
        Self::scoring(random, |report| report.outcome.moves().map_or(0, <[_]>::len) as u64)
    }

    pub(crate) fn scoring(random: Random, score: fn(&Report<Direction>) -> u64) -> Self {
        Self {
            work: 0,
            random,
            target: u64::MAX,
            survey: None,
            is_stopped: false,
            official: P::OFFICIAL,
            polled_at: 0,
            limits: Limits::default(),
            template: None,
            solver: P::Solver::default(),
            score,
        }
    }

    /// Keeps to the boards of `template`, and searches each within `limits`.
    pub(crate) fn on(self, template: &'a Template<P::Cell>, limits: Limits<'a>) -> Self {
        Self { template: Some(template).filter(|template| !template.is_official), limits, ..self }
    }

    /// Whether it may go on, if it is to end at this much `work`.
    pub(crate) fn is_before(&mut self, work: u64) -> bool {
        self.work < work && self.proceed().is_ok()
    }

    /// A random board of `template`. `None` if the pieces do not fit.
    pub(crate) fn start_on(&mut self, template: &Template<P::Cell>) -> Option<Candidate<P>> {
        self.work += 1000;
        let board = template.random(&mut self.random)?;
        Some(self.measure(board))
    }

    /// A random official board of `size`: from the puzzle's blueprint if it has one and that is wanted.
    pub(crate) fn start(
        &mut self,
        size: (usize, usize),
        wants_blueprint: bool,
    ) -> Option<Candidate<P>> {
        self.work += 1000;
        let board = wants_blueprint
            .then(|| P::blueprint(size, &mut |end| self.random.below(end)))
            .flatten()
            .filter(|board| self.official.admits(board))
            .or_else(|| random_board_in(&self.official, size, &mut self.random))?;
        Some(self.measure(board))
    }

    /// Tries one change, and says whether it was kept. A typical loss that it still accepts is
    /// `temperature` ten-thousandths.
    pub(crate) fn step(&mut self, current: &mut Candidate<P>, temperature: u64) -> bool {
        self.work += 20;
        let changed = match self.template {
            Some(template) => template.mutate(&current.board, &mut self.random),
            None if self.survey.is_some() && self.random.below(6) == 0 => {
                reline(&self.official, &current.board, &mut self.random)
            }
            None => mutate_in(&self.official, &current.board, &mut self.random),
        };
        let Some(next) = changed.map(|board| self.measure(board)) else { return false };
        let height = |score: u64| {
            score.min(self.target.saturating_sub(score.saturating_sub(self.target)).max(1))
        };
        let [old, new] = [current.score, next.score].map(height);
        let slack = (old + HEAD_START) * temperature * self.random.exponential() / (10_000 * 256);
        let is_kept = new + slack >= old && (new > 0 || old == 0);
        if is_kept {
            *current = next;
        }
        is_kept
    }

    pub(crate) fn measure(&mut self, board: Board<P>) -> Candidate<P> {
        if let Some(candidate) = self.survey.and_then(|survey| self.surveyed(&board, survey)) {
            return candidate;
        }
        let report = self.search(&board, P::ALPHABET.order(), None);
        let length = report.outcome.moves().map_or(0, <[_]>::len);
        Candidate { board, length, score: (self.score)(&report) }
    }

    /// `board` with its pieces at their hardest start, if `survey` runs to its end.
    pub(crate) fn surveyed(
        &mut self,
        board: &Board<P>,
        survey: Survey<P::Cell>,
    ) -> Option<Candidate<P>> {
        let start = self.proceed().and_then(|()| survey(board, self.limits));
        self.is_stopped |= start == Err(Halt::Stopped);
        let start = start.ok()?;
        self.work += board.cells().len() as u64 * 4;
        let length = start.as_ref().map_or(0, |start| start.length);
        let board = start.map_or_else(|| board.clone(), |start| restarted::<P>(board, &start));
        Some(Candidate { board, length, score: length as u64 })
    }

    /// The first shortest solution of up to `length` moves, which is empty if there is none.
    pub(crate) fn solve(
        &mut self,
        board: &Board<P>,
        order: Order,
        length: usize,
    ) -> Result<Vec<Direction>, Halt> {
        self.search(board, order, u32::try_from(length).ok())
            .into_solution()
            .map(Option::unwrap_or_default)
    }

    fn search(
        &mut self,
        board: &Board<P>,
        order: Order,
        max_moves: Option<u32>,
    ) -> Report<Direction> {
        if let Err(halt) = self.proceed() {
            return self.limits.halted(halt);
        }
        let states = if self.template.is_some() { MAX_STATES } else { u64::MAX };
        let report = P::solve(
            &mut self.solver,
            board,
            order,
            self.limits.max_moves(max_moves).quota(states),
        );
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

impl<P: Puzzle> Clone for Candidate<P> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }
}
