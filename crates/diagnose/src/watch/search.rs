//! The search that a program made on one board, as a tree of the positions that it reached.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Status, Turn};
use lockstep_source::watch::Value;

use super::{
    Observed,
    rules::{Key, Rules},
    step::Way,
};
use crate::reading::Sample;

/// The visit of the board's own position, which is the root.
pub(super) const START: usize = 0;

pub(super) struct Search<'a> {
    pub(super) sample: &'a Sample,
    pub(super) rules: Rules<'a>,
    /// Each is known by its index.
    pub(super) visits: Vec<Visit>,
    /// What was taken off the queue, in order. A recursion has none.
    pub(super) takes: Vec<Take>,
    /// Whether the program searched on after the end of the log.
    pub(super) is_cut: bool,
    /// The line that ended the search before its queue was empty, if that is known.
    pub(super) exit: Option<usize>,
}

/// One position that the program queued, or made a call with.
pub(super) struct Visit {
    pub(super) entry: Entry,
    pub(super) key: Key,
    pub(super) parent: usize,
    pub(super) link: Link,
    /// The moves from the start, without those that change nothing.
    pub(super) depth: usize,
}

/// What the log says of a visit.
pub(super) struct Entry {
    /// Those on the board, in the program's order.
    pub(super) pieces: Vec<Piece>,
    /// The record that they were read from.
    pub(super) value: Value,
    pub(super) way: Way,
    pub(super) line: Option<usize>,
    /// Its place in the log.
    pub(super) time: usize,
}

/// What the rules say of the step from a visit's parent to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Stays,
    Move(Direction),
    /// A move ends the game, and this may be how the program writes that.
    Ends,
    Wrong,
}

pub(super) struct Take {
    pub(super) visit: usize,
    pub(super) line: usize,
    pub(super) time: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(Observed { sample, log }: &'a Observed) -> Self {
        let rules = Rules::new(&sample.board);
        let pieces = rules.start();
        let key = rules.key(&pieces);
        let entry = Entry { pieces, value: Value::Null, way: Way::Queued, line: None, time: 0 };
        let start = Visit { entry, key, parent: START, link: Link::Stays, depth: 0 };
        Self {
            sample,
            rules,
            visits: vec![start],
            takes: Vec::new(),
            is_cut: log.is_cut,
            exit: None,
        }
    }

    /// Adds a visit, and returns its index.
    pub(super) fn reach(&mut self, parent: usize, entry: Entry) -> usize {
        self.visits.push(self.child_of(parent, entry));
        self.visits.len() - 1
    }

    /// Gives `visit`, which has no children, another `entry`.
    pub(super) fn replace(&mut self, visit: usize, entry: Entry) -> usize {
        self.visits[visit] = self.child_of(self.visits[visit].parent, entry);
        visit
    }

    pub(super) fn pieces(&self, visit: usize) -> &[Piece] {
        &self.visits[visit].entry.pieces
    }

    /// The visits that lead to `visit`, from the start to itself.
    pub(super) fn path(&self, visit: usize) -> Vec<usize> {
        let parent = |&it: &usize| (it != START).then(|| self.visits[it].parent);
        let mut path = std::iter::successors(Some(visit), parent).collect_vec();
        path.reverse();
        path
    }

    /// The first visit on the way to `visit` that no move gives, or that is after the end of the game.
    pub(super) fn first_wrong(&self, visit: usize) -> Option<usize> {
        let is_wrong = |&it: &usize| [Link::Wrong, Link::Ends].contains(&self.visits[it].link);
        self.path(visit).into_iter().find(is_wrong)
    }

    /// Whether only true moves lead to `visit`.
    pub(super) fn is_sound(&self, visit: usize) -> bool {
        self.first_wrong(visit).is_none()
    }

    /// Whether two visits are of one position, at one depth.
    pub(super) fn are_alike(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|visit| &self.visits[visit]);
        one.key == other.key && one.depth == other.depth
    }

    pub(super) fn has_children(&self, visit: usize) -> bool {
        self.visits.iter().skip(1).any(|it| it.parent == visit)
    }

    pub(super) fn at_depth(&self, depth: usize) -> impl Iterator<Item = usize> {
        self.visits.iter().positions(move |visit| visit.depth == depth)
    }

    pub(super) fn can_win(&self, visit: usize) -> bool {
        !self.rules.winning_moves(self.pieces(visit)).is_empty()
    }

    /// A sound visit from which one more move makes a solution of `length`.
    pub(super) fn true_winner(&self, length: usize) -> Option<usize> {
        let mut visits = self.at_depth(length.checked_sub(1)?);
        visits.find(|&visit| self.is_sound(visit) && self.can_win(visit))
    }

    /// The visit that a queue was expanding when the search ended. If the program queues a win to notice it
    /// later, that is the one before the last.
    pub(super) fn last_expanded(&self) -> Option<usize> {
        let last = self.takes.last().filter(|_| !self.is_cut)?.visit;
        let Visit { link, parent, depth, .. } = self.visits[last];
        let is_the_end = match self.sample.printed_length() {
            Some(printed) if printed == depth + 1 => link == Link::Ends && self.can_win(parent),
            Some(printed) if printed == depth => link == Link::Ends || link == Link::Wrong,
            _ => link == Link::Ends,
        };
        Some(if is_the_end { parent } else { last })
    }

    /// How many different moves of the rules it made.
    pub(super) fn true_moves(&self) -> usize {
        let moves = self.visits.iter().filter(|visit| matches!(visit.link, Link::Move(_)));
        moves.unique_by(|visit| (&self.visits[visit.parent].key, &visit.key)).count()
    }

    /// Whether the log has all that the program did from the positions at `depth`.
    pub(super) fn has_finished(&self, depth: usize) -> bool {
        let is_first_in_first_out = self.takes.is_sorted_by_key(|take| take.visit);
        let is_past_it = |take: &Take| self.visits[take.visit].depth > depth;
        !self.is_cut || is_first_in_first_out && self.takes.iter().any(is_past_it)
    }

    fn child_of(&self, parent: usize, entry: Entry) -> Visit {
        let link = self.link(parent, &entry.pieces);
        let depth = self.visits[parent].depth + usize::from(link != Link::Stays);
        Visit { key: self.rules.key(&entry.pieces), entry, parent, link, depth }
    }

    fn link(&self, parent: usize, pieces: &[Piece]) -> Link {
        let key = self.rules.key(pieces);
        let is_whole = self.rules.is_whole(pieces);
        if key == self.visits[parent].key && is_whole == self.rules.is_whole(self.pieces(parent)) {
            return Link::Stays;
        }
        let turns = self.rules.turns(self.pieces(parent));
        // One piece in a wall has the same key as two on one cell.
        let gives_it = |turn: &Turn| {
            self.rules.key(&turn.pieces()) == key
                && (is_whole || !self.rules.is_whole(&turn.pieces()))
        };
        let (playing, ending): (Vec<_>, Vec<_>) =
            turns.iter().partition(|(_, turn)| turn.status == Status::Playing);
        match playing.iter().find(|(_, turn)| gives_it(turn)) {
            Some((direction, _)) => Link::Move(*direction),
            // Once a piece is out of play, a program need not move the others to the end.
            None if ending.iter().any(|(_, turn)| gives_it(turn) || !is_whole) => Link::Ends,
            None => Link::Wrong,
        }
    }
}
