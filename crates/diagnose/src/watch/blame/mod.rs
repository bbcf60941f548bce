//! Finds the step that accounts for a wrong answer.
//!
//! An answer that is too good rests on a win that the program believes in, so the fault is on the way to
//! that win (`win`). An answer that is too bad has missed every shortest solution, so the fault is where
//! the program came nearest to one (`miss`). Or the search is right, and its moves are miscounted (`count`).

mod count;
mod miss;
mod win;

use lockstep_grid::Direction;
use lockstep_puzzle::AnyProblem;

use super::{
    habits::Habits,
    intent::direction_to,
    search::{Link, Search},
    step::{StepFault, WrongStep},
    story::moments,
};

struct Blamer<'a> {
    search: &'a Search<'a>,
    habits: &'a Habits,
    /// The most moves that a solution may have.
    limit: usize,
}

/// The first wrong step of `search`, whose answer to `problem` is wrong. `None` if that is not certain.
pub(super) fn blame(problem: &AnyProblem, search: &Search, habits: &Habits) -> Option<WrongStep> {
    let limit = problem.max_moves.map_or(usize::MAX, |limit| limit as usize);
    let blamer = Blamer { search, habits, limit };
    let shortest = search.sample.length.filter(|&length| length <= limit);
    if search.sample.claim.is_none() {
        return blamer.before_the_crash();
    }
    if !search.sample.is_claimed_solved() {
        return blamer.missed_solution(shortest?);
    }
    blamer.wrong_count().or_else(|| match shortest {
        Some(shortest) if search.sample.printed_length() > Some(shortest) => {
            blamer.missed_solution(shortest)
        }
        _ if habits.stops_at_the_win && !search.is_cut => blamer.win_at_the_end(),
        _ => blamer.win_somewhere(),
    })
}

impl Blamer<'_> {
    /// The wrong move that led to the position on which the program crashed.
    fn before_the_crash(&self) -> Option<WrongStep> {
        let search = self.search;
        // A recursion does not log its returns, so only a queue shows where the program was.
        let current =
            search.takes.last().filter(|_| !search.is_cut && search.exit.is_none())?.visit;
        let wrong =
            search.first_wrong(current).filter(|&it| search.visits[it].link == Link::Wrong)?;
        Some(self.wrong_move(wrong))
    }

    fn wrong_move(&self, visit: usize) -> WrongStep {
        let reached = &self.search.visits[visit];
        let fault = StepFault::WrongMove {
            reached: reached.entry.pieces.clone(),
            way: reached.entry.way.clone(),
            goes_on_after_the_end: reached.link == Link::Ends,
        };
        self.step_to(visit, fault)
    }

    /// The step by which the program reached `visit`.
    fn step_to(&self, visit: usize, fault: StepFault) -> WrongStep {
        let reached = &self.search.visits[visit];
        let step = self.step_from(reached.parent, direction_to(self.search, visit), fault);
        WrongStep {
            line: reached.entry.line,
            moments: moments(self.search, reached.entry.time),
            ..step
        }
    }

    /// A step from `visit`, of which the log has no record.
    fn step_from(&self, visit: usize, direction: Option<Direction>, fault: StepFault) -> WrongStep {
        WrongStep {
            fault,
            from: self.search.pieces(visit).to_vec(),
            depth: self.search.visits[visit].depth,
            direction,
            line: None,
            moments: moments(self.search, usize::MAX),
        }
    }

    /// The line that ended the search, if that was while it expanded `visit`.
    fn exit_at(&self, visit: usize) -> Option<usize> {
        self.search.exit.filter(|_| self.search.last_expanded() == Some(visit))
    }
}
