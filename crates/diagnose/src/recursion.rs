//! The search of a model that recurses, and so goes depth first.

use std::ops::ControlFlow;

use foldhash::HashMap;
use lockstep_grid::Direction;
use lockstep_puzzle::Flaw;

use crate::{
    graph::{Effect, START},
    model::Search,
    style::{Marks, NoticesWin},
};

/// All that the work of one call depends on, if there is no visited table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Call {
    node: usize,
    depth: usize,
    last_move: Option<Direction>,
    limit: usize,
}

struct Recursion<'a, 'b> {
    search: Search<'a, 'b>,
    /// The moves so far.
    path: Vec<Direction>,
    best: Option<Vec<Direction>>,
    /// Where each call left the board. It spares the model the repeats that make such a program slow.
    ends: HashMap<Call, usize>,
}

pub(crate) fn solve(search: Search) -> Option<Vec<Direction>> {
    let mut recursion =
        Recursion { search, path: Vec::new(), best: None, ends: HashMap::default() };
    _ = recursion.call(START);
    recursion.best
}

impl Recursion<'_, '_> {
    /// Tries every path from the position `node`. It goes on with the position in which it leaves the board,
    /// which is another only if the board is shared. It breaks if the whole search ends.
    fn call(&mut self, mut node: usize) -> ControlFlow<(), usize> {
        let Search { style, order_flaw, loss_flaw, .. } = self.search;
        let shares_board = matches!(order_flaw, Some(Flaw::SharesBoard { .. }));
        let shares_seen = matches!(order_flaw, Some(Flaw::Recursion { shares_seen: true, .. }));
        let stops_at_first = matches!(order_flaw, Some(Flaw::Recursion { keeps_best: false, .. }));
        // A recursion has no queue, so two habits of a style stand for habits of its own.
        let prunes_by_the_best = style.notices_win == NoticesWin::AtOnce;
        let returns_on_a_win = style.marks == Marks::WhenTakenOut;

        let limit = match &self.best {
            Some(best) if prunes_by_the_best => best.len() - 1,
            _ => self.search.limit,
        };
        let call =
            Call { node, depth: self.path.len(), last_move: self.path.last().copied(), limit };
        if let Some(&end) = self.ends.get(&call) {
            return ControlFlow::Continue(end);
        }
        if call.depth >= limit {
            return ControlFlow::Continue(node);
        }
        for direction in style.directions_after(call.last_move) {
            let edge = self.search.walker.step(node, direction);
            self.path.push(direction);
            let is_shortest_yet =
                self.best.as_ref().is_none_or(|best| self.path.len() < best.len());
            if edge.effect == Effect::Wins && is_shortest_yet {
                self.best = Some(self.path.clone());
                if stops_at_first {
                    return ControlFlow::Break(());
                }
            }
            if edge.effect == Effect::GoesOn && (!shares_seen || self.search.visit(edge.to)) {
                let end = self.call(edge.to)?;
                if shares_board {
                    node = end;
                }
            }
            self.path.pop();
            match edge.effect {
                Effect::Loses if loss_flaw.is_some() => break,
                Effect::Wins if returns_on_a_win => break,
                _ => {}
            }
        }
        if !shares_seen {
            self.ends.insert(call, node);
        }
        ControlFlow::Continue(node)
    }
}
