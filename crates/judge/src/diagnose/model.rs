//! A learner's search with some slips, to predict what their program prints.

use std::{collections::VecDeque, iter::successors, ops::ControlFlow};

use foldhash::HashMap;
use itertools::iproduct;
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{Flaw, Problem, Puzzle};

use super::{
    graph::{Graph, Step, Walker},
    seen::Seen,
    slip::{Axis, Slip},
};

/// A recursion with no limit of its own is taken to overflow its stack here.
const MAX_DEPTH: usize = 2000;

pub(super) struct Model<'a, P: Puzzle> {
    pub(super) slips: Vec<&'a Slip<P>>,
    pub(super) variant: BfsVariant,
}

/// The choices that are harmless in a right program, and matter beside some slips.
#[derive(Clone, Copy)]
pub(super) struct BfsVariant {
    order: Order,
    notices: Notices,
    marks: Marks,
    skips: Skips,
}

/// When a program notices that a state is solved.
#[derive(Clone, Copy, PartialEq)]
enum Notices {
    AtOnce,
    IfUnseen,
    OnLeavingTheQueue,
}

/// When it marks a state as visited.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    OnEnteringTheQueue,
    LikewiseButNotTheStart,
    OnLeavingTheQueue,
}

/// The moves that it does not try after the last one.
#[derive(Clone, Copy, PartialEq)]
enum Skips {
    Nothing,
    TheSame,
    TheSameAndItsOpposite,
}

impl BfsVariant {
    /// How many skip nothing. Those come first.
    const PLAIN: usize = 3 * 3 * 24;

    pub(super) fn all() -> Vec<Self> {
        let notices = [Notices::AtOnce, Notices::IfUnseen, Notices::OnLeavingTheQueue];
        let marks =
            [Marks::OnEnteringTheQueue, Marks::LikewiseButNotTheStart, Marks::OnLeavingTheQueue];
        let skips = [Skips::Nothing, Skips::TheSame, Skips::TheSameAndItsOpposite];
        let all = iproduct!(skips, marks, notices, Order::all().collect::<Vec<_>>());
        all.map(|(skips, marks, notices, order)| Self { order, notices, marks, skips }).collect()
    }
}

impl<P: Puzzle> Model<'_, P> {
    pub(super) fn right() -> Self {
        Self { slips: Vec::new(), variant: BfsVariant::all()[0] }
    }

    pub(super) fn flaw(&self, axis: Axis) -> Option<Flaw<P::Cell>> {
        self.slips.iter().find(|slip| slip.axis == axis).map(|slip| slip.flaw)
    }

    /// How many of [`BfsVariant::all`] can make a difference to its answers.
    pub(super) fn variant_count(&self) -> usize {
        let count = |slip: &&Slip<P>| match slip.axis {
            Axis::Order => BfsVariant::PLAIN * 3,
            Axis::Visited | Axis::Loss => BfsVariant::PLAIN,
            _ => 1,
        };
        self.slips.iter().map(count).max().unwrap_or(1)
    }

    pub(super) fn without(&self, index: usize) -> Self {
        let mut simpler = self.clone();
        simpler.slips.remove(index);
        simpler
    }

    /// It in a few other orders of the moves, if that matters.
    pub(super) fn in_other_orders(&self) -> impl Iterator<Item = Self> {
        let orders = Order::all().step_by(7).filter(|_| self.variant_count() > 1);
        orders.map(|order| Self { variant: BfsVariant { order, ..self.variant }, ..self.clone() })
    }

    /// The moves that it finds. `seen` is its visited table, as the board before left it.
    pub(super) fn solve(
        &self,
        problem: Problem,
        walker: &mut Walker<P>,
        seen: &mut Seen,
    ) -> Option<Vec<Direction>> {
        let limit = match self.flaw(Axis::Limit) {
            Some(Flaw::Limit(limit)) => limit,
            Some(Flaw::NeedlessLimit(limit) | Flaw::RaggedLimit(limit)) => Some(limit),
            _ => problem.max_moves,
        };
        let (visited, order) = (self.flaw(Axis::Visited), self.flaw(Axis::Order));
        if !matches!(visited, Some(Flaw::KeepsSeen)) {
            seen.clear();
        }
        if self.variant.marks == Marks::OnEnteringTheQueue {
            seen.mark_start(visited, walker.graph.pieces(Graph::<P>::START), walker.board.rows());
        }
        let limit = limit.map_or(MAX_DEPTH, |limit| limit as usize);
        let (loss, variant) = (self.flaw(Axis::Loss), self.variant);
        let (path, best, ends) = Default::default();
        let mut search =
            Search { walker, seen, variant, visited, order, loss, limit, path, best, ends };
        if matches!(order, Some(Flaw::Recursion { .. } | Flaw::SharesBoard { is_recursive: true }))
        {
            _ = search.recurse(&mut { Graph::<P>::START });
            search.best
        } else {
            search.iterate()
        }
    }
}

impl<P: Puzzle> Clone for Model<'_, P> {
    fn clone(&self) -> Self {
        Self { slips: self.slips.clone(), variant: self.variant }
    }
}

struct Search<'a, 'b, P: Puzzle> {
    walker: &'a mut Walker<'b, P>,
    seen: &'a mut Seen,
    variant: BfsVariant,
    visited: Option<Flaw<P::Cell>>,
    order: Option<Flaw<P::Cell>>,
    loss: Option<Flaw<P::Cell>>,
    limit: usize,
    /// For a recursion: the moves so far, the best solution, and where a call from each position
    /// and depth left the board, which spares one with no visited table from repeating it.
    path: Vec<Direction>,
    best: Option<Vec<Direction>>,
    ends: HashMap<(usize, usize, Option<Direction>, usize), usize>,
}

impl<P: Puzzle> Search<'_, '_, P> {
    /// The moves to try after `last`.
    fn directions(&self, last: Option<Direction>) -> impl Iterator<Item = Direction> + use<P> {
        let BfsVariant { order, skips, .. } = self.variant;
        order.directions().into_iter().filter(move |&next| match skips {
            Skips::Nothing => true,
            Skips::TheSame => last != Some(next),
            Skips::TheSameAndItsOpposite => last != Some(next) && last != Some(next.opposite()),
        })
    }

    fn iterate(&mut self) -> Option<Vec<Direction>> {
        let BfsVariant { notices, marks, .. } = self.variant;
        // Each move that was queued, and the link of the one before it.
        let mut links: Vec<(Direction, Option<usize>)> = Vec::new();
        let path = |links: &[(Direction, Option<usize>)], last| {
            let steps = successors(last, |&link: &usize| links[link].1);
            let mut moves: Vec<_> = steps.map(|link| links[link].0).collect();
            moves.reverse();
            Some(moves)
        };
        let mut queue = VecDeque::from([(Graph::<P>::START, 0, None, Step::GoesOn)]);
        let gives_up = matches!(self.order, Some(Flaw::Stack { gives_up: true }));
        let is_stack = matches!(self.order, Some(Flaw::Stack { .. }));
        let drops_win = matches!(self.loss, Some(Flaw::GivesUpAfterLevel { keeps_win: false }));
        let mut last_depth = usize::MAX;
        while let Some((mut node, depth, link, result)) =
            if is_stack { queue.pop_back() } else { queue.pop_front() }
        {
            if depth > last_depth {
                break;
            } else if result == Step::Wins {
                return path(&links, link);
            } else if result == Step::Loses || (depth >= self.limit && gives_up) {
                return None;
            } else if depth >= self.limit
                || (marks == Marks::OnLeavingTheQueue && !self.is_new(node, true))
            {
                continue;
            }
            let shares_board = matches!(self.order, Some(Flaw::SharesBoard { .. }));
            for direction in self.directions(link.map(|link| links[link].0)) {
                let edge = self.walker.step(node, direction);
                match edge.result {
                    Step::Loses => match self.loss {
                        Some(Flaw::GivesUpOnLoss) => return None,
                        Some(Flaw::GivesUpLater) => {}
                        Some(Flaw::GivesUpAfterLevel { .. }) => {
                            last_depth = depth;
                            continue;
                        }
                        None if !shares_board => continue,
                        _ => break,
                    },
                    Step::GoesOn if shares_board => node = edge.to,
                    _ => {}
                }
                let is_noticed = edge.result == Step::Wins && notices == Notices::AtOnce;
                if is_noticed || self.is_new(edge.to, marks != Marks::OnLeavingTheQueue) {
                    links.push((direction, link));
                    if edge.result == Step::Wins
                        && notices != Notices::OnLeavingTheQueue
                        && !drops_win
                    {
                        return path(&links, Some(links.len() - 1));
                    }
                    queue.push_back((edge.to, depth + 1, Some(links.len() - 1), edge.result));
                }
            }
        }
        None
    }

    /// If the board is shared, `node` is left where the last move ended.
    fn recurse(&mut self, node: &mut usize) -> ControlFlow<()> {
        let (shares_seen, keeps_best, shares_board) = match self.order {
            Some(Flaw::Recursion { shares_seen, keeps_best }) => (shares_seen, keeps_best, false),
            _ => (false, true, true),
        };
        let (start, depth, last) = (*node, self.path.len(), self.path.last().copied());
        // A recursion has no queue, so those habits stand for two of its own.
        let (prunes, returns_on_win) = (
            self.variant.notices == Notices::AtOnce,
            self.variant.marks == Marks::OnLeavingTheQueue,
        );
        let limit = self.best.as_ref().filter(|_| prunes).map_or(self.limit, |best| best.len() - 1);
        let known = self.ends.get(&(start, depth, last, limit)).copied();
        if depth >= limit || known.is_some() {
            *node = known.unwrap_or(start);
            return ControlFlow::Continue(());
        }
        for direction in self.directions(last) {
            let mut edge = self.walker.step(*node, direction);
            self.path.push(direction);
            match edge.result {
                Step::Wins if self.best.as_ref().is_none_or(|best| depth + 1 < best.len()) => {
                    self.best = Some(self.path.clone());
                    if !keeps_best {
                        return ControlFlow::Break(());
                    }
                }
                Step::GoesOn if !shares_seen || self.is_new(edge.to, true) => {
                    self.recurse(&mut edge.to)?;
                    *node = if shares_board { edge.to } else { *node };
                }
                _ => {}
            }
            self.path.pop();
            if (edge.result == Step::Loses && self.loss.is_some())
                || (edge.result == Step::Wins && returns_on_win)
            {
                break;
            }
        }
        self.ends.extend((!shares_seen).then_some(((start, depth, last, limit), *node)));
        ControlFlow::Continue(())
    }

    fn is_new(&mut self, node: usize, marks: bool) -> bool {
        self.seen.is_new(
            self.visited,
            self.walker.graph.pieces(node),
            self.walker.board.rows(),
            marks,
        )
    }
}
