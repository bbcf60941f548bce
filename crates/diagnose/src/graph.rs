//! The positions of one board under one version of the rules. Each move is worked out once, and is
//! then a look-up for the thousands of models that share those rules.

use foldhash::HashMap;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, Motion, Status};

use crate::suspect::{Suspect, turn_with};

/// The number of the board's own position.
pub(crate) const START: usize = 0;
/// Working a move out takes about as long as this many look-ups.
const STEPS_PER_TURN: u64 = 20;

#[derive(Default)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    numbers: HashMap<Vec<Piece>, usize>,
}

struct Node {
    /// Sorted by kind only. A program tells its first pacman from its second, so a model must too.
    pieces: Vec<Piece>,
    /// The moves that have been worked out, by direction.
    edges: [Option<Edge>; 4],
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// Where the pieces ended, even those that left the board there.
    pub(crate) to: usize,
    pub(crate) effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    GoesOn,
    Wins,
    Loses,
}

/// A graph with the board and the rules that it grows from.
pub(crate) struct Walker<'a> {
    pub(crate) graph: &'a mut Graph,
    pub(crate) board: &'a AnyBoard,
    pub(crate) suspects: &'a [&'a Suspect],
    /// A count of the work done.
    pub(crate) steps: &'a mut u64,
}

impl Graph {
    pub(crate) fn new(board: &AnyBoard) -> Self {
        let mut graph = Self::default();
        graph.number(board.pieces());
        graph
    }

    pub(crate) fn pieces(&self, node: usize) -> &[Piece] {
        &self.nodes[node].pieces
    }

    /// The number of the position `pieces`, which is added if it is new.
    fn number(&mut self, mut pieces: Vec<Piece>) -> usize {
        pieces.sort_by_key(|piece| piece.cell);
        *self.numbers.entry(pieces).or_insert_with_key(|pieces| {
            self.nodes.push(Node { pieces: pieces.clone(), edges: [None; 4] });
            self.nodes.len() - 1
        })
    }
}

impl Walker<'_> {
    pub(crate) fn step(&mut self, from: usize, direction: Direction) -> Edge {
        *self.steps += 1;
        if let Some(edge) = self.graph.nodes[from].edges[direction as usize] {
            return edge;
        }
        *self.steps += STEPS_PER_TURN;
        let turn = turn_with(self.suspects, self.board, self.graph.pieces(from), direction);
        let effect = match turn.status {
            Status::Playing => Effect::GoesOn,
            Status::Won => Effect::Wins,
            Status::Lost(_) => Effect::Loses,
        };
        let pieces = if effect == Effect::GoesOn {
            turn.pieces()
        } else {
            let where_it_ended = |motion: &Motion| Piece { at: motion.to, ..motion.piece };
            turn.motions.iter().map(where_it_ended).collect()
        };
        let edge = Edge { to: self.graph.number(pieces), effect };
        self.graph.nodes[from].edges[direction as usize] = Some(edge);
        edge
    }

    /// Whether `moves` win with the last of them.
    pub(crate) fn wins(&mut self, moves: impl Iterator<Item = Direction>) -> bool {
        let mut edge = Edge { to: START, effect: Effect::GoesOn };
        for direction in moves {
            if edge.effect != Effect::GoesOn {
                return false;
            }
            edge = self.step(edge.to, direction);
        }
        edge.effect == Effect::Wins
    }
}
