//! The search of a model that keeps a queue, or a stack in its place.

use std::{collections::VecDeque, iter::successors};

use lockstep_grid::Direction;
use lockstep_puzzle::Flaw;

use crate::{
    graph::{Effect, START},
    model::Search,
    style::{Marks, NoticesWin},
};

/// A state in the queue.
#[derive(Clone, Copy)]
struct Entry {
    node: usize,
    depth: usize,
    /// The index of the move that led here, and what it did.
    link: Option<usize>,
    effect: Effect,
}

/// A move that was queued, and the index of the one before it.
struct Link {
    direction: Direction,
    before: Option<usize>,
}

/// How the expansion of a state ends the whole search.
enum End {
    /// With the move of this link.
    Wins(usize),
    GivesUp,
}

struct QueueSearch<'a, 'b> {
    search: Search<'a, 'b>,
    queue: VecDeque<Entry>,
    links: Vec<Link>,
    /// The last depth that is expanded, by a program that gives up after the level at which a move lost.
    last_depth: usize,
}

pub(crate) fn solve(search: Search) -> Option<Vec<Direction>> {
    let start = Entry { node: START, depth: 0, link: None, effect: Effect::GoesOn };
    let queue = VecDeque::from([start]);
    let mut run = QueueSearch { search, queue, links: Vec::new(), last_depth: usize::MAX };
    let last = run.winning_link()?;
    let links = successors(Some(last), |&link| run.links[link].before);
    let mut moves: Vec<_> = links.map(|link| run.links[link].direction).collect();
    moves.reverse();
    Some(moves)
}

impl QueueSearch<'_, '_> {
    fn winning_link(&mut self) -> Option<usize> {
        let gives_up_at_the_limit = self.search.order_flaw == Some(Flaw::Stack { gives_up: true });
        let marks_late = self.search.style.marks == Marks::WhenTakenOut;
        while let Some(entry) = self.take() {
            let is_at_the_limit = entry.depth >= self.search.limit;
            match entry.effect {
                _ if entry.depth > self.last_depth => return None,
                Effect::Wins => return entry.link,
                Effect::Loses => return None,
                Effect::GoesOn if is_at_the_limit && gives_up_at_the_limit => return None,
                Effect::GoesOn => {}
            }
            if is_at_the_limit || (marks_late && !self.search.visit(entry.node)) {
                continue;
            }
            match self.expand(entry) {
                Some(End::Wins(link)) => return Some(link),
                Some(End::GivesUp) => return None,
                None => {}
            }
        }
        None
    }

    fn take(&mut self) -> Option<Entry> {
        let is_stack = matches!(self.search.order_flaw, Some(Flaw::Stack { .. }));
        if is_stack { self.queue.pop_back() } else { self.queue.pop_front() }
    }

    /// Tries each move from `entry`.
    fn expand(&mut self, entry: Entry) -> Option<End> {
        let Search { style, order_flaw, loss_flaw, .. } = self.search;
        let shares_board = matches!(order_flaw, Some(Flaw::SharesBoard { .. }));
        let ends_on_queueing_a_win = style.notices_win != NoticesWin::OnLeavingTheQueue
            && loss_flaw != Some(Flaw::GivesUpAfterLevel { keeps_win: false });
        let mut from = entry.node;
        for direction in style.directions_after(entry.link.map(|link| self.links[link].direction)) {
            let edge = self.search.walker.step(from, direction);
            match (edge.effect, loss_flaw) {
                (Effect::Loses, Some(Flaw::GivesUpOnLoss)) => return Some(End::GivesUp),
                // The lost state is queued, and ends the search when it is taken out.
                (Effect::Loses, Some(Flaw::GivesUpLater)) => {}
                (Effect::Loses, Some(Flaw::GivesUpAfterLevel { .. })) => {
                    self.last_depth = entry.depth;
                    continue;
                }
                (Effect::Loses, None) if !shares_board => continue,
                (Effect::Loses, _) => break,
                (Effect::GoesOn, _) if shares_board => from = edge.to,
                (Effect::GoesOn | Effect::Wins, _) => {}
            }
            let wins = edge.effect == Effect::Wins;
            let skips_the_table = wins && style.notices_win == NoticesWin::AtOnce;
            if !skips_the_table && !self.is_new(edge.to) {
                continue;
            }
            let link = self.links.len();
            self.links.push(Link { direction, before: entry.link });
            if wins && ends_on_queueing_a_win {
                return Some(End::Wins(link));
            }
            let depth = entry.depth + 1;
            self.queue.push_back(Entry {
                node: edge.to,
                depth,
                link: Some(link),
                effect: edge.effect,
            });
        }
        None
    }

    /// Whether the program queues the position `node`. One that marks on entering the queue does so now.
    fn is_new(&mut self, node: usize) -> bool {
        if self.search.style.marks == Marks::WhenTakenOut {
            !self.search.has_visited(node)
        } else {
            self.search.visit(node)
        }
    }
}
