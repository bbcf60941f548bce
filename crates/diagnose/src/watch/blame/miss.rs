//! The program missed every shortest solution.

use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_puzzle::Status;

use super::Blamer;
use crate::watch::{
    intent::direction_to,
    search::{Link, START},
    step::{Miss, StepFault, WrongStep},
};

impl Blamer<'_> {
    /// Where the program left the solution of this `length` that it followed the furthest.
    pub(super) fn missed_solution(&self, length: usize) -> Option<WrongStep> {
        let search = self.search;
        let nearest = self.nearest_to_the_win(length)?;
        let depth = search.visits[nearest].depth;
        if !search.has_finished(depth) {
            return None;
        }
        let moves_left = length - depth - 1;
        let needed = self.moves_that_leave(nearest, moves_left);
        let may_be_a_habit = moves_left == 0 && self.habits.has_odd_wins;
        if let Some(wrong) = self.wrong_in_place_of(nearest, &needed).filter(|_| !may_be_a_habit) {
            return Some(self.wrong_move(wrong));
        }

        let direction = *needed.first()?;
        let miss = self.miss_at(nearest);
        let detour = self.detour(nearest, direction).filter(|_| miss == Miss::Skipped);
        let line = match (&miss, detour) {
            (Miss::Skipped, Some(detour)) => search.visits[detour].entry.line,
            (Miss::Skipped, None) => self.habits.only_line.filter(|_| moves_left > 0),
            _ => search.exit,
        };
        let fault = match detour {
            Some(detour) => StepFault::Detour { took: search.visits[detour].depth },
            None if moves_left == 0 => StepFault::MissedWin(miss),
            None => StepFault::MissedMove(miss),
        };
        Some(WrongStep { line, ..self.step_from(nearest, Some(direction), fault) })
    }

    /// The deepest sound visit that is on a solution of this `length`.
    fn nearest_to_the_win(&self, length: usize) -> Option<usize> {
        let search = self.search;
        let is_on_the_way = |&visit: &usize| {
            let moves_left = length - search.visits[visit].depth;
            search.rules.moves_to_win(search.pieces(visit)) == Some(moves_left)
        };
        (0..length).rev().find_map(|depth| {
            let sound = search.at_depth(depth).filter(|&visit| search.is_sound(visit));
            sound.unique_by(|&visit| &search.visits[visit].key).find(is_on_the_way)
        })
    }

    /// The moves from `visit` after which a shortest solution has this many `moves_left`.
    fn moves_that_leave(&self, visit: usize, moves_left: usize) -> Vec<Direction> {
        let rules = &self.search.rules;
        let turns = rules.turns(self.search.pieces(visit)).into_iter();
        let needed = turns.filter(|(_, turn)| match turn.status {
            Status::Won => moves_left == 0,
            Status::Playing => rules.moves_to_win(&turn.pieces()) == Some(moves_left),
            Status::Lost(_) => false,
        });
        needed.map(|(direction, _)| direction).collect()
    }

    /// A wrong position that the program reached from that of `visit`, in place of a `needed` move's.
    fn wrong_in_place_of(&self, visit: usize, needed: &[Direction]) -> Option<usize> {
        let search = self.search;
        let is_a_wrong_child = |&it: &usize| {
            search.visits[it].link == Link::Wrong
                && search.are_alike(search.visits[it].parent, visit)
        };
        let children = (START + 1..search.visits.len()).filter(is_a_wrong_child).collect_vec();
        let is_for_a_needed_move =
            |&it: &usize| direction_to(search, it).is_some_and(|meant| needed.contains(&meant));
        // Where no one move is meant, the pieces were most likely moved twice.
        let may_be_for_one = |&it: &usize| {
            direction_to(search, it).is_none()
                && search.rules.is_whole(search.pieces(it))
                && !self.habits.discards_wrong_positions
        };
        let surest = children.iter().copied().find(is_for_a_needed_move);
        surest.or_else(|| children.iter().copied().find(may_be_for_one))
    }

    /// How the search came to leave a move from `visit` out.
    fn miss_at(&self, visit: usize) -> Miss {
        let search = self.search;
        let Some(last) = search.takes.last() else { return Miss::Skipped };
        if !search.takes.iter().any(|take| search.are_alike(take.visit, visit)) {
            Miss::EndedAt(search.pieces(last.visit).to_vec())
        } else if search.are_alike(last.visit, visit) && search.exit.is_some() {
            Miss::EndedHere
        } else {
            Miss::Skipped
        }
    }

    /// The visit by which the program already had the position that `direction` gives from `visit`. A search that
    /// goes depth first can get there by a long way first.
    fn detour(&self, visit: usize, direction: Direction) -> Option<usize> {
        let search = self.search;
        let turn = search.rules.board.turn(search.pieces(visit), direction);
        let next =
            Some(search.rules.key(&turn.pieces())).filter(|_| turn.status == Status::Playing)?;
        let take = search.takes.iter().find(|take| take.visit == visit);
        let expanded_at = take.map_or(search.visits[visit].entry.time, |take| take.time);
        (0..search.visits.len()).find(|&it| {
            let other = &search.visits[it];
            other.key == next && other.entry.time < expanded_at && search.is_sound(it)
        })
    }
}
