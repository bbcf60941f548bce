//! A search in the order in which the program made it, for a student to step through.

use itertools::{Itertools, chain};

use super::{
    intent::direction_to,
    search::{Link, START, Search},
    step::Moment,
};

/// Nobody steps through more of a search.
const MAX_MOMENTS: usize = 200;

/// A take or a visit, by its index.
enum Event {
    Take(usize),
    Visit(usize),
}

/// The first things that the program did before the time `end`.
pub(super) fn moments(search: &Search, end: usize) -> Vec<Moment> {
    let takes =
        search.takes.iter().enumerate().map(|(index, take)| (take.time, Event::Take(index)));
    // To queue the start is no move.
    let visits = search
        .visits
        .iter()
        .enumerate()
        .filter(|(_, it)| it.parent != START || it.link != Link::Stays);
    let visits = visits.map(|(index, visit)| (visit.entry.time, Event::Visit(index)));
    let events =
        chain!(visits, takes).filter(|&(time, _)| time < end).sorted_by_key(|&(time, _)| time);
    events.take(MAX_MOMENTS).map(|(_, event)| moment(search, &event)).collect()
}

fn moment(search: &Search, event: &Event) -> Moment {
    match *event {
        Event::Take(index) => {
            let take = &search.takes[index];
            let depth = search.visits[take.visit].depth;
            Moment::Takes { pieces: search.pieces(take.visit).to_vec(), depth, line: take.line }
        }
        Event::Visit(index) => {
            let visit = &search.visits[index];
            Moment::Reaches {
                from: search.pieces(visit.parent).to_vec(),
                reached: visit.entry.pieces.clone(),
                direction: direction_to(search, index),
                is_wrong: visit.link == Link::Wrong,
                way: visit.entry.way.clone(),
                line: visit.entry.line,
            }
        }
    }
}
