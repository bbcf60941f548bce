//! Finds the smallest sets of slips under which a model prints what the contestant printed.

use std::io;

use foldhash::{HashMap, HashMapExt};
use itertools::Itertools;
use lockstep_grid::{Direction, Grid, Order};
use lockstep_puzzle::{Flaw, Problem, Puzzle};

use super::{
    evidence::Sample,
    graph::{Graph, Walker},
    model::{BfsVariant, Model},
    seen::Seen,
    slip::{Axis, Slip},
};
use crate::{Board, Contestant, claim::Claim};

const MAX_SLIPS: usize = 3;
/// The search for a set ends after this much work, which takes a few seconds.
const MAX_STEPS: u64 = 400_000_000;
/// Rows and columns are blamed only if this many square boards were to fail, and none did.
const SURPRISE: usize = 8;

/// What a model must predict.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Everything,
    Squares,
    /// Only that each solution which was printed exists under its rules. However a search goes
    /// wrong, it finds no other.
    Rules,
}

pub(super) struct Fitter<P: Puzzle> {
    pub(super) problem: Problem,
    pub(super) samples: Vec<Sample<P>>,
    pub(super) scope: Scope,
    /// The samples in scope, with those first that refuted a model last: the next is much like it.
    order: Vec<usize>,
    /// By the slips in the rules, then by sample.
    graphs: HashMap<Vec<usize>, HashMap<usize, Graph<P>>>,
    /// What each printed letter may stand for. The first is the right way.
    spellings: Vec<Order>,
    seen: Seen,
    steps: u64,
}

impl Scope {
    pub(super) fn admits<C>(self, board: &Grid<C>) -> bool {
        self != Self::Squares || board.rows() == board.columns()
    }
}

impl<P: Puzzle> Fitter<P> {
    pub(super) fn new(problem: Problem) -> Self {
        let (samples, order, seen, steps) = Default::default();
        let (graphs, spellings) = (HashMap::new(), Order::all().collect());
        Self { problem, samples, scope: Scope::Everything, order, graphs, spellings, seen, steps }
    }

    pub(super) fn add(&mut self, samples: impl IntoIterator<Item = Sample<P>>) {
        self.samples.extend(samples);
        self.set_scope(self.scope);
    }

    pub(super) fn set_scope(&mut self, scope: Scope) {
        let in_scope = self.samples.iter().positions(|sample| scope.admits(&sample.board));
        let by_use = |&index: &usize| {
            (self.samples[index].is_right, self.samples[index].board.cells().len())
        };
        (self.scope, self.order) = (scope, in_scope.sorted_by_key(by_use).collect());
    }

    /// One model for each of the smallest sets that fit. None, if the work ran out before all sets
    /// of that tier were tried.
    pub(super) fn smallest<'a>(
        &mut self,
        slips: &'a [Slip<P>],
        contestant: &dyn Contestant,
    ) -> io::Result<Vec<Model<'a, P>>> {
        let (variants, last_step) = (BfsVariant::all(), self.steps + MAX_STEPS);
        let (slips, mut allowing) =
            (slips.iter().filter(|slip| self.is_possible(slip)).collect_vec(), HashMap::new());
        for tier in 0..MAX_SLIPS + 3 {
            let (size, is_wanted) =
                (tier.min(MAX_SLIPS), |set: &Vec<_>| tier_of(set) == Some(tier));
            let mut fitting = Vec::new();
            for slips in slips.iter().copied().combinations(size).filter(is_wanted) {
                contestant.proceed()?;
                let mut model = Model { slips, variant: variants[0] };
                let count =
                    if self.may_fit(&model, &mut allowing) { model.variant_count() } else { 0 };
                let fits = |&variant| {
                    model.variant = variant;
                    self.fits(&model)
                };
                if variants[..count].iter().any(fits) {
                    fitting.push(model);
                } else if self.steps > last_step {
                    return Ok(Vec::new());
                }
            }
            if !fitting.is_empty() {
                return Ok(if self.scope == Scope::Rules {
                    self.tightest(fitting)
                } else {
                    fitting
                });
            }
        }
        Ok(Vec::new())
    }

    /// On how many samples in scope `model` is wrong.
    pub(super) fn misses(&mut self, model: &Model<P>) -> usize {
        self.misses_among(model, self.in_order_of_input()).len()
    }

    /// Whether `model` prints what was printed on all of `samples`, which need not be among its own.
    pub(super) fn accounts_for(&self, model: &Model<P>, samples: Vec<Sample<P>>) -> bool {
        let mut fitter = Self::new(self.problem);
        fitter.add(samples);
        let are_answered = !fitter.samples.is_empty()
            && fitter.samples.iter().all(|sample| sample.claim.is_some());
        are_answered && fitter.misses(model) == 0
    }

    /// Whether `model` predicts half of the wrong outputs, and nearly all of the right ones. Rules that
    /// allow much fit any program's solutions.
    pub(super) fn accounts_for_most(&mut self, model: &Model<P>) -> bool {
        let scope = std::mem::replace(&mut self.scope, Scope::Everything);
        let (right, wrong): (Vec<_>, Vec<_>) =
            (0..self.samples.len()).partition(|&index| self.samples[index].is_right);
        let [right, wrong] =
            [right, wrong].map(|all| (all.len(), self.misses_among(model, all).len()));
        self.scope = scope;
        right.1 * 20 <= right.0 && wrong.1 * 2 <= wrong.0
    }

    /// Whether `model` is wrong on many boards that are not square, and not only on thin ones.
    pub(super) fn misses_many_oblongs(&mut self, model: &Model<P>) -> bool {
        let is_oblong = |sample: &Sample<P>| !Scope::Squares.admits(&sample.board);
        let oblongs = self.samples.iter().positions(is_oblong).collect_vec();
        let crashed = oblongs
            .iter()
            .copied()
            .filter(|&index| self.samples[index].claim.is_none())
            .collect_vec();
        let is_thick =
            |board: &Board<P>| board.rows().min(board.columns()) >= P::OFFICIAL.sides.start() + 2;
        let missed = [self.misses_among(model, oblongs.clone()), crashed].concat();
        let missed =
            missed.into_iter().filter(|&index| is_thick(&self.samples[index].board)).count();
        self.order.iter().all(|&index| self.samples[index].claim.is_some())
            && missed * self.order.len() >= SURPRISE * oblongs.len().max(1)
    }

    /// The moves that `model` finds on a `board` of its own input.
    pub(super) fn solve(&mut self, model: &Model<P>, board: &Board<P>) -> Option<Vec<Direction>> {
        let (problem, graph) = (self.problem_in_scope(), &mut Graph::new(board));
        let mut walker = Walker { graph, board, slips: &model.slips, steps: &mut self.steps };
        model.solve(problem, &mut walker, &mut Seen::default())
    }

    /// Whether its rules allow what was printed, which holds or fails for all variants at once.
    fn may_fit(&mut self, model: &Model<P>, allowing: &mut HashMap<Vec<usize>, bool>) -> bool {
        let is_shared = matches!(model.flaw(Axis::Order), Some(Flaw::SharesBoard { .. }));
        if model.variant_count() == 1 || is_shared {
            return true;
        }
        let mut rules = model.clone();
        rules
            .slips
            .retain(|slip| slip.is_in_the_rules() || matches!(slip.axis, Axis::Path | Axis::Count));
        *allowing.entry(rules.slips.iter().map(|slip| slip.number).collect()).or_insert_with(|| {
            let scope = std::mem::replace(&mut self.scope, Scope::Rules);
            let fits = self.fits(&rules);
            self.scope = scope;
            fits
        })
    }

    /// Rules that allow more than the program's also fit, so only the closest are kept.
    fn tightest<'a>(&mut self, models: Vec<Model<'a, P>>) -> Vec<Model<'a, P>> {
        self.scope = Scope::Everything;
        let misses = models.into_iter().map(|model| (self.misses(&model), model)).collect_vec();
        self.scope = Scope::Rules;
        misses
            .into_iter()
            .min_set_by_key(|&(misses, _)| misses)
            .into_iter()
            .map(|(_, model)| model)
            .collect()
    }

    fn fits(&mut self, model: &Model<P>) -> bool {
        let mut spellings = self.spellings(model);
        let keeps_seen = matches!(model.flaw(Axis::Visited), Some(Flaw::KeepsSeen));
        for place in 0..self.order.len() {
            let index = self.order[place];
            // A table that is never cleared is tested on the first boards of inputs, and then on all.
            if (!keeps_seen || self.samples[index].is_first)
                && !self.predicts(model, index, &mut spellings)
            {
                self.order[..=place].rotate_right(1);
                return false;
            }
        }
        match model.flaw(Axis::Limit) {
            Some(Flaw::RaggedLimit(limit)) => self.is_ragged(model, limit),
            _ => {
                !keeps_seen
                    || self
                        .in_order_of_input()
                        .into_iter()
                        .all(|index| self.predicts(model, index, &mut spellings))
            }
        }
    }

    /// Whether some solutions of `length` are printed and some are not. Any rare mistake can miss a
    /// few long solutions, so at the limit itself a good part must be missed, and some not.
    fn is_ragged(&mut self, model: &Model<P>, length: u32) -> bool {
        let mut counts = [0; 2];
        for index in self.in_order_of_input() {
            let board = self.samples[index].board.clone();
            if self.solve(model, &board).is_some_and(|moves| moves.len() == length as usize) {
                counts[usize::from(self.samples[index].is_claimed_solved())] += 1;
            }
        }
        let ([missed, printed], is_over) = (counts, self.problem.max_moves < Some(length));
        missed > 0 && printed > 0 && (is_over || (missed * 2 >= printed && printed >= 2))
    }

    fn misses_among(&mut self, model: &Model<P>, mut samples: Vec<usize>) -> Vec<usize> {
        let mut spellings = self.spellings(model);
        samples.retain(|&index| !self.predicts(model, index, &mut spellings));
        samples
    }

    /// Whether it says the same about one sample, up to the choice of path. It keeps only those of
    /// `spellings` under which the printed path is one that it believes in.
    fn predicts(&mut self, model: &Model<P>, index: usize, spellings: &mut Vec<Order>) -> bool {
        let (problem, is_loose) = (self.problem_in_scope(), self.scope == Scope::Rules);
        let Sample { board, claim: Some(claim), is_first, .. } = &self.samples[index] else {
            return true;
        };
        if is_loose && *claim == Claim::Unsolved {
            return true;
        }
        let rules = model
            .slips
            .iter()
            .filter(|slip| slip.is_in_the_rules())
            .map(|slip| slip.number)
            .collect();
        let graph =
            self.graphs.entry(rules).or_default().entry(index).or_insert_with(|| Graph::new(board));
        let mut walker = Walker { graph, board, slips: &model.slips, steps: &mut self.steps };
        if *is_first {
            self.seen.clear();
        }
        let length = model.solve(problem, &mut walker, &mut self.seen).map(|moves| moves.len());
        let printed = match model.flaw(Axis::Count) {
            Some(Flaw::Miscounts(by)) => {
                length.map(|length| length.saturating_add_signed(by.into()))
            }
            _ => length,
        };
        let may_miss = matches!(model.flaw(Axis::Limit), Some(Flaw::RaggedLimit(limit)) if length == Some(limit as usize));
        let may_be_longer = is_loose
            && printed.is_some_and(|least| claim.length().is_none_or(|said| said >= least));
        match claim {
            Claim::Unsolved if may_miss => true,
            _ if !(may_be_longer || claim.agrees_with(problem, printed)) => false,
            Claim::Solved { state: Some(state), .. } => {
                let mut moves = P::ALPHABET.read(state).unwrap_or_default();
                if matches!(model.flaw(Axis::Path), Some(Flaw::ReversesMoves)) {
                    moves.reverse();
                }
                // The moves of a shared board are not those that led to its position.
                let is_any_path = matches!(model.flaw(Axis::Order), Some(Flaw::SharesBoard { .. }));
                let mut wins = |meant: &Order| {
                    is_any_path
                        || walker.wins(moves.iter().map(|&each| meant.directions()[each as usize]))
                };
                let is_believed =
                    (is_loose || Some(moves.len()) == length) && spellings.iter().any(&mut wins);
                if is_believed {
                    spellings.retain(wins);
                }
                is_believed
            }
            _ => true,
        }
    }

    fn problem_in_scope(&self) -> Problem {
        if self.scope == Scope::Rules { self.problem.with_limit(None) } else { self.problem }
    }

    fn spellings(&self, model: &Model<P>) -> Vec<Order> {
        let (right, mixed) = self.spellings.split_at(1);
        if matches!(model.flaw(Axis::Path), Some(Flaw::MixesLetters)) { mixed } else { right }
            .to_vec()
    }

    fn in_order_of_input(&self) -> Vec<usize> {
        self.order.iter().copied().sorted().collect()
    }

    /// Whether `slip` is in scope, and the longest length that was printed leaves room for it.
    fn is_possible(&self, slip: &Slip<P>) -> bool {
        let printed =
            self.samples.iter().filter_map(|sample| sample.claim.as_ref()?.length()).max();
        match (slip.flaw, printed) {
            _ if self.scope == Scope::Rules => matches!(slip.axis, Axis::Rules(_) | Axis::Path),
            (
                Flaw::Limit(Some(limit)) | Flaw::NeedlessLimit(limit) | Flaw::RaggedLimit(limit),
                Some(printed),
            ) => printed.abs_diff(limit as usize) <= 1,
            (Flaw::Limit(None), Some(printed)) => {
                self.problem.max_moves.is_some_and(|most| printed > most as usize)
            }
            _ => true,
        }
    }
}

/// The sets are tried by size. Of the largest, those that cost the most to try come last.
fn tier_of<P: Puzzle>(set: &[&Slip<P>]) -> Option<usize> {
    let one_way = set.iter().filter(|slip| slip.only.is_some()).count();
    let is_depth_first = set.iter().any(|slip| slip.axis == Axis::Order);
    // A search that goes depth first finds nearly every solution at the limit, so that a ragged
    // limit would excuse anything.
    let is_vacuous =
        is_depth_first && set.iter().any(|slip| matches!(slip.flaw, Flaw::RaggedLimit(_)));
    let is_independent = set.iter().array_combinations().all(|[a, b]| a.axis != b.axis);
    let cost = if set.len() < MAX_SLIPS { 0 } else { usize::from(is_depth_first) + 2 * one_way };
    (is_independent && !is_vacuous && one_way <= 1).then_some(set.len() + cost)
}
