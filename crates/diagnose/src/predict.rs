//! Whether one model says what the program said about one board.

use std::sync::LazyLock;

use foldhash::HashMap;
use lockstep_grid::{Direction, Grid, Order};
use lockstep_puzzle::{AnyBoard, AnyProblem, Flaw};
use lockstep_trial::Claim;

use crate::{
    graph::{Graph, Walker},
    model::Model,
    reading::Sample,
    seen::Seen,
    suspect::Aspect,
};

/// What a model must predict.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Everything,
    Squares,
    /// Only that each solution which was printed exists under its rules. However a search goes
    /// wrong, it finds no other. This rules models out quickly, and never names one.
    Rules,
}

impl Scope {
    pub(crate) fn admits(self, board: &Grid) -> bool {
        self != Self::Squares || board.rows() == board.columns()
    }
}

pub(crate) struct Predictor {
    pub(crate) problem: AnyProblem,
    pub(crate) samples: Vec<Sample>,
    /// A count of the work done.
    pub(crate) steps: u64,
    /// By the numbers of the suspects that change the rules, and then by sample.
    graphs: HashMap<Vec<usize>, HashMap<usize, Graph>>,
    /// The visited table, as the sample before left it.
    seen: Seen,
}

/// What the letters that a program prints may stand for. Each spelling gives the move that is meant by the
/// letter of each of [`Direction::ALL`].
pub(crate) struct Spellings(Vec<Order>);

impl Spellings {
    /// Only the right one, unless `model` mixes its letters up.
    pub(crate) fn of(model: &Model) -> Self {
        static ALL: LazyLock<Vec<Order>> = LazyLock::new(|| Order::all().collect());
        let (right, mixed) = ALL.split_at(1);
        let is_mixed = model.flaw(Aspect::Path) == Some(Flaw::MixesLetters);
        Self(if is_mixed { mixed } else { right }.to_vec())
    }

    /// Whether `moves` win under any of them. If so, the others are ruled out.
    fn keep_winning(&mut self, walker: &mut Walker, moves: &[Direction]) -> bool {
        let mut wins = |meant: &Order| {
            walker.wins(moves.iter().map(|&printed| meant.directions()[printed as usize]))
        };
        let any_wins = self.0.iter().any(&mut wins);
        if any_wins {
            self.0.retain(wins);
        }
        any_wins
    }
}

impl Predictor {
    pub(crate) fn new(problem: &AnyProblem) -> Self {
        Self {
            problem: problem.clone(),
            samples: Vec::new(),
            steps: 0,
            graphs: HashMap::default(),
            seen: Seen::default(),
        }
    }

    /// The moves that `model` finds on a `board` that is an input by itself.
    pub(crate) fn solve(&mut self, model: &Model, board: &AnyBoard) -> Option<Vec<Direction>> {
        let limit = self.problem.max_moves;
        let graph = &mut Graph::new(board);
        let mut walker = Walker { graph, board, suspects: &model.suspects, steps: &mut self.steps };
        model.solve(limit, &mut walker, &mut Seen::default())
    }

    /// Those of the samples with these `indices` that `model` does not predict.
    pub(crate) fn missed(
        &mut self,
        model: &Model,
        scope: Scope,
        mut indices: Vec<usize>,
    ) -> Vec<usize> {
        let mut spellings = Spellings::of(model);
        indices.retain(|&index| !self.predicts(model, scope, index, &mut spellings));
        indices
    }

    /// Whether `model` says the same about the sample at `index`, up to the choice of path. A crash
    /// refutes no model.
    pub(crate) fn predicts(
        &mut self,
        model: &Model,
        scope: Scope,
        index: usize,
        spellings: &mut Spellings,
    ) -> bool {
        let only_rules = scope == Scope::Rules;
        let limit = self.problem.max_moves.filter(|_| !only_rules);
        let Sample { board, claim, is_first_of_its_input, .. } = &self.samples[index];
        let Some(claim) = claim else { return true };
        if only_rules && *claim == Claim::Unsolved {
            return true;
        }
        if *is_first_of_its_input {
            self.seen.clear();
        }
        let graphs = self.graphs.entry(model.numbers_in_the_rules()).or_default();
        let graph = graphs.entry(index).or_insert_with(|| Graph::new(board));
        let mut walker = Walker { graph, board, suspects: &model.suspects, steps: &mut self.steps };
        let found = model.solve(limit, &mut walker, &mut self.seen).map(|moves| moves.len());

        if *claim == Claim::Unsolved && found.is_some_and(|length| model.may_miss(length)) {
            return true;
        }
        let printed = found.map(|length| model.printed_length(length));
        // A search that is wrong in some other way can find a longer solution under the same rules.
        let is_a_detour = only_rules
            && printed.is_some_and(|least| claim.length().is_none_or(|said| said >= least));
        if !is_a_detour && !claim.agrees_with(&self.problem, printed) {
            return false;
        }

        let Claim::Solved { letters: Some(letters), .. } = claim else { return true };
        let mut moves = board.puzzle().alphabet().read(letters).unwrap_or_default();
        if model.flaw(Aspect::Path) == Some(Flaw::ReversesMoves) {
            moves.reverse();
        }
        let has_that_length = only_rules || Some(moves.len()) == found;
        // The moves of a shared board are not those that led to its position, so any will do.
        has_that_length && (model.shares_board() || spellings.keep_winning(&mut walker, &moves))
    }
}
