//! All the shortest solutions of a board, as a graph of the positions that they pass.

use std::collections::HashSet;

use lockstep_bfs::{Halt, Limits, Step, explore};
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::AnyBoard;
use num_bigint::BigUint;

use crate::{
    literal::{self, State},
    oracle::DistanceOracle,
};

/// Every shortest solution of one board.
#[derive(Debug)]
pub struct ShortestPaths {
    order: Order,
    /// Layer by layer, from the start. The goal is one more, after the last.
    nodes: Vec<Node>,
}

#[derive(Debug, Default)]
struct Node {
    /// Where each move, in order, leads if it is on a shortest solution.
    next: [Option<u32>; 4],
    /// How many moves neither lose, nor change nothing, nor go back to the layer before.
    choices: u8,
}

impl ShortestPaths {
    /// The solutions of `board`, whose shortest solution has `length` moves.
    ///
    /// # Errors
    /// If `limits` end the search.
    pub fn of(board: &AnyBoard, length: usize, order: Order, limits: Limits) -> Result<Self, Halt> {
        Self::with_oracle(&mut DistanceOracle::new(board, limits), length, order)
    }

    pub(crate) fn with_oracle(
        oracle: &mut DistanceOracle,
        length: usize,
        order: Order,
    ) -> Result<Self, Halt> {
        let board = oracle.board;
        let limits = oracle.limits.max_moves(u32::try_from(length.saturating_sub(1)).ok());
        // Each state of the next layer is asked about once.
        let mut layer = 0;
        let mut asked = HashSet::new();
        let start = oracle.start();
        let successors = |state: &State, depth: u32| {
            if std::mem::replace(&mut layer, depth) != depth {
                asked.clear();
            }
            let mut kept = Vec::new();
            for step in literal::steps(board, state) {
                if let Step::To(next) = step
                    && asked.insert(next.clone())
                    && oracle.is_within(&next, length - 1 - depth as usize)?
                {
                    kept.push(next);
                }
            }
            Ok(kept)
        };
        let tree = explore(start, successors, limits)?;
        let node = |(state, depth): (&State, u32)| {
            limits.proceed()?;
            let steps = literal::steps(board, state);
            let mut node = Node::default();
            for (direction, next) in order.directions().into_iter().zip(&mut node.next) {
                let (number, is_choice) = match &steps[direction as usize] {
                    Step::Solves => (Some(tree.states().len()), true),
                    Step::Loses => (None, false),
                    Step::To(to) => match tree.find(to) {
                        Some((number, there)) => (
                            (there == depth + 1).then_some(number),
                            to != state && there + 1 != depth,
                        ),
                        None => (None, true),
                    },
                };
                *next = number.map(|number| number as u32);
                node.choices += u8::from(is_choice);
            }
            Ok(node)
        };
        Ok(Self { order, nodes: tree.states().map(node).collect::<Result<_, Halt>>()? })
    }

    /// How many there are, in decimal.
    pub fn count(&self) -> String {
        let mut counts = vec![BigUint::ZERO; self.nodes.len() + 1];
        counts[0] = 1u8.into();
        for (number, node) in self.nodes.iter().enumerate() {
            let count = std::mem::take(&mut counts[number]);
            for &next in node.next.iter().flatten() {
                counts[next as usize] += &count;
            }
        }
        counts[self.nodes.len()].to_string()
    }

    /// All of them, in dictionary order.
    pub fn solutions(&self) -> impl Iterator<Item = Vec<Direction>> {
        // Each node of the path so far, with how many of its moves have been tried.
        let mut path = vec![(0, 0)];
        std::iter::from_fn(move || {
            while let Some((node, tried)) = path.pop() {
                let Some(Node { next, .. }) = self.nodes.get(node) else {
                    return Some(
                        path.iter().map(|&(_, tried)| self.order.directions()[tried - 1]).collect(),
                    );
                };
                if let Some((rank, to)) = (tried..4).find_map(|rank| Some((rank, next[rank]?))) {
                    path.extend([(node, rank + 1), (to as usize, 0)]);
                }
            }
            None
        })
    }

    /// How many tosses of a coin are as hard to call as it is to play one of them by choosing at
    /// random among each node's choices.
    pub(crate) fn bits_of_luck(&self) -> f64 {
        let mut bits = vec![0.0; self.nodes.len() + 1];
        for (number, node) in self.nodes.iter().enumerate().rev() {
            let after = || node.next.iter().flatten().map(|&next| bits[next as usize]);
            // The chances are too small for a float, so they are summed relative to the best.
            let least = after().fold(f64::INFINITY, f64::min);
            let paths: f64 = after().map(|bits| (least - bits).exp2()).sum();
            bits[number] = least + (f64::from(node.choices) / paths).log2();
        }
        bits[0]
    }
}
