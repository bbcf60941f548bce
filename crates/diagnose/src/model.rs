//! A learner's search with some flaws, to predict what their program prints.

use lockstep_grid::Direction;
use lockstep_puzzle::{AnyFlaw, Flaw};

use crate::{
    graph::{START, Walker},
    queue, recursion,
    seen::Seen,
    style::{Marks, Style},
    suspect::{Aspect, Suspect},
};

/// A recursion with no limit of its own is taken to overflow its stack here.
const MAX_DEPTH: usize = 2000;
/// A model is told from itself in one order of the moves in so many.
const ORDER_STRIDE: usize = 7;

#[derive(Clone)]
pub(crate) struct Model<'a> {
    pub(crate) suspects: Vec<&'a Suspect>,
    pub(crate) style: Style,
}

/// What the search of one board needs, whether it has a queue or recurses.
pub(crate) struct Search<'a, 'b> {
    pub(crate) walker: &'a mut Walker<'b>,
    pub(crate) style: Style,
    pub(crate) limit: usize,
    pub(crate) order_flaw: Option<AnyFlaw>,
    pub(crate) loss_flaw: Option<AnyFlaw>,
    visited_flaw: Option<AnyFlaw>,
    seen: &'a mut Seen,
}

impl Model<'_> {
    pub(crate) fn right() -> Self {
        Self { suspects: Vec::new(), style: Style::textbook() }
    }

    pub(crate) fn flaw(&self, aspect: Aspect) -> Option<AnyFlaw> {
        self.suspects.iter().find(|suspect| suspect.aspect == aspect).map(|suspect| suspect.flaw)
    }

    /// Its suspects that are forms of the mistake `id`.
    pub(crate) fn suspects_of(&self, id: &str) -> impl Iterator<Item = &Suspect> {
        self.suspects.iter().copied().filter(move |suspect| suspect.mistake.id == id)
    }

    /// Two models with the same numbers move the pieces alike.
    pub(crate) fn numbers_in_the_rules(&self) -> Vec<usize> {
        let in_the_rules = self.suspects.iter().filter(|suspect| suspect.is_in_the_rules());
        in_the_rules.map(|suspect| suspect.number).collect()
    }

    pub(crate) fn shares_board(&self) -> bool {
        matches!(self.flaw(Aspect::Order), Some(Flaw::SharesBoard { .. }))
    }

    /// Whether it finds only some solutions of this `length`.
    pub(crate) fn may_miss(&self, length: usize) -> bool {
        self.flaw(Aspect::Limit) == Some(Flaw::RaggedLimit(length as u32))
    }

    /// What it prints for a solution of this `length`.
    pub(crate) fn printed_length(&self, length: usize) -> usize {
        match self.flaw(Aspect::Count) {
            Some(Flaw::Miscounts(by)) => length.saturating_add_signed(by.into()),
            _ => length,
        }
    }

    /// How many of [`Style::all`] can make a difference to its answers.
    pub(crate) fn styles_that_matter(&self) -> usize {
        let count = |suspect: &&Suspect| match suspect.aspect {
            Aspect::Order => Style::COUNT,
            Aspect::Visited | Aspect::Loss => Style::COUNT_WITHOUT_SKIPS,
            _ => 1,
        };
        self.suspects.iter().map(count).max().unwrap_or(1)
    }

    /// A copy without the suspect at `index`.
    pub(crate) fn without(&self, index: usize) -> Self {
        let mut simpler = self.clone();
        simpler.suspects.remove(index);
        simpler
    }

    /// Copies that try the moves in a few other orders, if the order matters.
    pub(crate) fn in_other_orders(&self) -> Vec<Self> {
        if self.styles_that_matter() == 1 {
            return Vec::new();
        }
        let styles = self.style.in_every_order().step_by(ORDER_STRIDE);
        styles.map(|style| Self { style, ..self.clone() }).collect()
    }

    /// The moves that it finds, on a problem with this limit. `seen` is its visited table, as the board
    /// before left it.
    pub(crate) fn solve(
        &self,
        right_limit: Option<u32>,
        walker: &mut Walker,
        seen: &mut Seen,
    ) -> Option<Vec<Direction>> {
        let limit = match self.flaw(Aspect::Limit) {
            Some(Flaw::Limit(limit)) => limit,
            Some(Flaw::NeedlessLimit(limit) | Flaw::RaggedLimit(limit)) => Some(limit),
            _ => right_limit,
        };
        let visited_flaw = self.flaw(Aspect::Visited);
        if visited_flaw != Some(Flaw::KeepsSeen) {
            seen.clear();
        }
        if self.style.marks == Marks::WhenQueued {
            seen.mark_start(visited_flaw, walker.graph.pieces(START), walker.board.rows());
        }
        let search = Search {
            walker,
            style: self.style,
            limit: limit.map_or(MAX_DEPTH, |limit| limit as usize),
            order_flaw: self.flaw(Aspect::Order),
            loss_flaw: self.flaw(Aspect::Loss),
            visited_flaw,
            seen,
        };
        match search.order_flaw {
            Some(Flaw::Recursion { .. } | Flaw::SharesBoard { is_recursive: true }) => {
                recursion::solve(search)
            }
            _ => queue::solve(search),
        }
    }
}

impl Search<'_, '_> {
    /// Whether the program takes the position `node` for one that it has visited.
    pub(crate) fn has_visited(&self, node: usize) -> bool {
        let Walker { graph, board, .. } = &*self.walker;
        self.seen.contains(self.visited_flaw, graph.pieces(node), board.rows())
    }

    /// Marks the position `node` as visited, and says whether the program took it for new.
    pub(crate) fn visit(&mut self, node: usize) -> bool {
        let Walker { graph, board, .. } = &*self.walker;
        self.seen.insert(self.visited_flaw, graph.pieces(node), board.rows())
    }
}
