//! The program found a true solution, and printed another length for it.

use super::Blamer;
use crate::watch::{
    habits::excess,
    place::number,
    search::Link,
    step::{StepFault, WrongStep},
};

impl Blamer<'_> {
    pub(super) fn wrong_count(&self) -> Option<WrongStep> {
        let Self { search, habits, .. } = self;
        let printed = search.sample.printed_length()?;
        let winner = if habits.stops_at_the_win {
            search.last_expanded().filter(|&it| search.is_sound(it) && search.can_win(it))?
        } else {
            habits.miscount.filter(|&usual| excess(search) == Some(usual))?;
            search.true_winner(search.sample.length?)?
        };
        let path = search.path(winner);
        let length = search.visits[winner].depth + 1;
        // A move that changes nothing may have been counted, and rightly so.
        let may_count_idle_moves =
            habits.miscount.is_none() && (length..path.len()).contains(&printed);
        if printed == length || may_count_idle_moves {
            return None;
        }
        path.into_iter().find_map(|visit| self.miscounted(visit)).or_else(|| {
            let direction = search.rules.winning_moves(search.pieces(winner)).first().copied();
            let step = self.step_from(winner, direction, StepFault::WrongLength { printed });
            Some(WrongStep { line: self.exit_at(winner), ..step })
        })
    }

    /// The step to `visit`, if it adds anything but one to the program's count.
    fn miscounted(&self, visit: usize) -> Option<WrongStep> {
        let visits = &self.search.visits;
        let count = |it: usize| number(&visits[it].entry.value, self.habits.count.as_ref()?);
        let added = count(visit)?.checked_sub(count(visits[visit].parent)?)?;
        let is_wrong = added != 1 && matches!(visits[visit].link, Link::Move(_));
        is_wrong.then(|| self.step_to(visit, StepFault::Miscounted { added }))
    }
}
