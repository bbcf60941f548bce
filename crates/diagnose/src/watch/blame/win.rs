//! The program believes in a win that is sooner than any true one.

use itertools::Itertools;
use lockstep_puzzle::Status;

use super::Blamer;
use crate::watch::{
    search::Link,
    step::{StepFault, WrongStep},
};

impl Blamer<'_> {
    /// For a program that stops at its win, which is then from the last position that it expanded.
    pub(super) fn win_at_the_end(&self) -> Option<WrongStep> {
        let search = self.search;
        let winner = search.last_expanded()?;
        let last = search.takes.last()?.visit;
        let length = search.visits[winner].depth + 1;
        if search.sample.printed_length().is_some_and(|printed| printed != length) {
            return None;
        }
        match search.first_wrong(winner) {
            Some(wrong) => Some(self.wrong_move(wrong)),
            None if search.visits[last].link == Link::Wrong => Some(self.wrong_move(last)),
            None => self.false_win(winner),
        }
    }

    /// For any other program, whose win is from some position one move short of the printed length.
    pub(super) fn win_somewhere(&self) -> Option<WrongStep> {
        let search = self.search;
        let candidates =
            (0..search.visits.len()).filter(|&it| self.may_have_won_from(it)).collect_vec();
        let winners = candidates.iter().copied().filter(|&it| search.can_win(it)).collect_vec();
        // A true win is wrong only for the limit, or for how it is printed.
        if winners.iter().any(|&winner| search.is_sound(winner)) {
            return None;
        }
        if let Some(&winner) = winners.iter().min_by_key(|&&it| search.visits[it].entry.time) {
            return Some(self.wrong_move(search.first_wrong(winner)?));
        }

        let positions = candidates.into_iter().unique_by(|&it| &search.visits[it].key);
        let only = positions.exactly_one().ok().filter(|&it| search.is_sound(it))?;
        let has_all_candidates = !search.is_cut || search.sample.printed_length() == Some(1);
        // A true win that is further away may be the one that it printed, miscounted.
        let has_true_win =
            (0..search.visits.len()).any(|it| search.is_sound(it) && search.can_win(it));
        let turns = search.rules.turns(search.pieces(only));
        let can_lose = turns.iter().any(|(_, turn)| matches!(turn.status, Status::Lost(_)));
        (has_all_candidates && (can_lose || !has_true_win)).then(|| self.false_win(only))?
    }

    fn may_have_won_from(&self, visit: usize) -> bool {
        let search = self.search;
        let length = search.visits[visit].depth + 1;
        let may_be_discarded = match search.visits[visit].link {
            Link::Ends => true,
            Link::Wrong => self.habits.discards_wrong_positions,
            Link::Stays | Link::Move(_) => false,
        };
        search.sample.printed_length().map_or(length <= self.limit, |printed| printed == length)
            && (!may_be_discarded || search.has_children(visit))
    }

    fn false_win(&self, visit: usize) -> Option<WrongStep> {
        // Its answer may be no win at all, but its own word for no solution.
        let may_be_a_word =
            self.search.visits[visit].depth >= self.limit || self.habits.has_length_for_unsolved;
        let is_false = !self.search.can_win(visit) && !may_be_a_word;
        let step = || self.step_from(visit, None, StepFault::FalseWin);
        is_false.then(|| WrongStep { line: self.exit_at(visit), ..step() })
    }
}
