//! Finds the smallest sets of suspects under which a model prints what the program printed.

use std::io;

use foldhash::HashMap;
use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnyProblem, Flaw};

use crate::{
    WrongStep,
    agreement::agrees_with,
    model::Model,
    predict::{Predictor, Scope, Spellings},
    reading::Sample,
    style::Style,
    suspect::{Aspect, Directions, Suspect},
};

const MAX_SUSPECTS: usize = 3;
/// Of the largest sets, those with these kinds of suspect cost the most to try, and so come that many
/// tiers later.
const DEPTH_FIRST_COST: usize = 1;
const ONE_WAY_COST: usize = 2;
/// The search for a set ends after this much work, which takes some seconds. A student who has a wrong step to
/// look at is kept waiting for less.
const MAX_STEPS: u64 = 400_000_000;
const MAX_STEPS_BESIDE_A_WRONG_STEP: u64 = 40_000_000;
/// Rows and columns are blamed only if this many square boards were to fail, and none did.
const MIN_EXPECTED_SQUARE_FAILURES: usize = 8;
/// A board is thin if a side is within this of the least that is allowed.
const THIN_MARGIN: usize = 1;

pub(crate) struct Fitter {
    predictor: Predictor,
    scope: Scope,
    /// The indices of the samples in scope. The one that refuted the last model comes first, since the
    /// next model is much like it.
    queue: Vec<usize>,
    /// A board, and the wrong step that the program was seen to make on it.
    seen_step: Option<(AnyBoard, WrongStep)>,
}

/// For each set of suspects that change the rules or the output, whether it allows what was printed.
type AllowingRules = HashMap<Vec<usize>, bool>;

impl Fitter {
    pub(crate) fn new(problem: &AnyProblem, samples: Vec<Sample>) -> Self {
        let predictor = Predictor::new(problem);
        let mut fitter =
            Self { predictor, scope: Scope::Everything, queue: Vec::new(), seen_step: None };
        fitter.add(samples);
        fitter
    }

    /// Rules out the models that could not make this wrong `step` on `board`.
    pub(crate) fn require(&mut self, board: &AnyBoard, step: &WrongStep) {
        self.seen_step = Some((board.clone(), step.clone()));
    }

    /// Whether `model` could make the step that is required, if one is.
    pub(crate) fn agrees(&self, model: &Model) -> bool {
        self.seen_step.as_ref().is_none_or(|(board, step)| agrees_with(model, board, step))
    }

    pub(crate) fn problem(&self) -> &AnyProblem {
        &self.predictor.problem
    }

    pub(crate) fn samples(&self) -> &[Sample] {
        &self.predictor.samples
    }

    pub(crate) fn scope(&self) -> Scope {
        self.scope
    }

    pub(crate) fn add(&mut self, samples: impl IntoIterator<Item = Sample>) {
        self.predictor.samples.extend(samples);
        self.set_scope(self.scope);
    }

    pub(crate) fn set_scope(&mut self, scope: Scope) {
        let mut queue = self.indices(|sample| scope.admits(&sample.board));
        // A wrong output on a small board refutes the most models for the least work.
        let samples = self.samples();
        queue.sort_by_key(|&index| (samples[index].is_right, samples[index].board.cells().len()));
        self.queue = queue;
        self.scope = scope;
    }

    /// One model for each of the smallest sets that fit. None, if the work ran out before all sets
    /// of that tier were tried. `proceed` is asked often whether to go on.
    pub(crate) fn smallest_models<'a>(
        &mut self,
        suspects: &'a [Suspect],
        proceed: &dyn Fn() -> io::Result<()>,
    ) -> io::Result<Vec<Model<'a>>> {
        let styles = Style::all();
        let steps =
            if self.seen_step.is_some() { MAX_STEPS_BESIDE_A_WRONG_STEP } else { MAX_STEPS };
        let last_step = self.predictor.steps + steps;
        let suspects = suspects.iter().filter(|suspect| self.is_possible(suspect)).collect_vec();
        let mut allowing = AllowingRules::default();
        for tier in 0..MAX_SUSPECTS + DEPTH_FIRST_COST + ONE_WAY_COST {
            let sets = suspects.iter().copied().combinations(tier.min(MAX_SUSPECTS));
            let mut fitting = Vec::new();
            for suspects in sets.filter(|set| tier_of(set) == Some(tier)) {
                proceed()?;
                let model = Model { suspects, style: Style::textbook() };
                if self.scope == Scope::Everything && !self.agrees(&model) {
                    continue;
                }
                if let Some(model) = self.in_a_fitting_style(model, &styles, &mut allowing) {
                    fitting.push(model);
                } else if self.predictor.steps > last_step {
                    return Ok(Vec::new());
                }
            }
            if !fitting.is_empty() {
                return Ok(fitting);
            }
        }
        Ok(Vec::new())
    }

    /// On how many samples in scope `model` is wrong.
    pub(crate) fn misses(&mut self, model: &Model) -> usize {
        self.predictor.missed(model, self.scope, self.in_order_of_input()).len()
    }

    /// On how many of them `model` is wrong, without those for which the program printed nothing.
    pub(crate) fn misses_in_print(&mut self, model: &Model) -> usize {
        let missed = self.predictor.missed(model, self.scope, self.in_order_of_input());
        missed.into_iter().filter(|&index| !self.samples()[index].is_silent).count()
    }

    /// Whether `model` prints what was printed on all of `samples`, which need not be among its own.
    pub(crate) fn accounts_for(&self, model: &Model, samples: Vec<Sample>) -> bool {
        let are_answered = !samples.is_empty() && samples.iter().all(|it| it.claim.is_some());
        are_answered && Self::new(self.problem(), samples).misses(model) == 0
    }

    /// Whether `model`, which fits the square boards, is wrong on many others, and not only on thin ones.
    pub(crate) fn misses_many_oblongs(&mut self, model: &Model) -> bool {
        let oblongs = self.indices(|sample| !Scope::Squares.admits(&sample.board));
        let mut failures = self.predictor.missed(model, self.scope, oblongs.clone());
        let samples = self.samples();
        let has_crashed = |&index: &usize| samples[index].claim.is_none();
        failures.extend(oblongs.iter().copied().filter(has_crashed));
        let thinnest = *self.problem().puzzle().sides().start();
        failures.retain(|&index| {
            let board = &samples[index].board;
            board.rows().min(board.columns()) > thinnest + THIN_MARGIN
        });
        let squares = &self.queue;
        let expected_square_failures = failures.len() * squares.len() / oblongs.len().max(1);
        !squares.iter().any(has_crashed) && expected_square_failures >= MIN_EXPECTED_SQUARE_FAILURES
    }

    /// The moves that `model` finds on a `board` that is an input by itself.
    pub(crate) fn solve(&mut self, model: &Model, board: &AnyBoard) -> Option<Vec<Direction>> {
        self.predictor.solve(model, board)
    }

    /// `model` in the first of `styles` in which it fits.
    fn in_a_fitting_style<'a>(
        &mut self,
        mut model: Model<'a>,
        styles: &[Style],
        allowing: &mut AllowingRules,
    ) -> Option<Model<'a>> {
        if !self.rules_allow_outputs(&model, allowing) {
            return None;
        }
        for &style in &styles[..model.styles_that_matter()] {
            model.style = style;
            if self.fits(&model, self.scope) {
                return Some(model);
            }
        }
        None
    }

    /// A quick test that rules out all styles of a model at once.
    fn rules_allow_outputs(&mut self, model: &Model, allowing: &mut AllowingRules) -> bool {
        if model.styles_that_matter() == 1 || model.shares_board() {
            return true;
        }
        let mut rules = model.clone();
        rules.suspects.retain(|suspect| {
            suspect.is_in_the_rules() || matches!(suspect.aspect, Aspect::Path | Aspect::Count)
        });
        let numbers = rules.suspects.iter().map(|suspect| suspect.number).collect();
        *allowing.entry(numbers).or_insert_with(|| self.fits(&rules, Scope::Rules))
    }

    fn fits(&mut self, model: &Model, scope: Scope) -> bool {
        let mut spellings = Spellings::of(model);
        // A table that is never cleared spoils the later boards of an input. So those are left until
        // the first boards fit, and are then taken in order.
        let keeps_seen = model.flaw(Aspect::Visited) == Some(Flaw::KeepsSeen);
        for place in 0..self.queue.len() {
            let index = self.queue[place];
            let is_left = keeps_seen && !self.samples()[index].is_first_of_its_input;
            if !is_left && !self.predictor.predicts(model, scope, index, &mut spellings) {
                self.queue[..=place].rotate_right(1);
                return false;
            }
        }
        if let Some(Flaw::RaggedLimit(limit)) = model.flaw(Aspect::Limit) {
            return self.is_ragged(model, limit);
        }
        !keeps_seen
            || self
                .in_order_of_input()
                .into_iter()
                .all(|index| self.predictor.predicts(model, scope, index, &mut spellings))
    }

    /// Whether some solutions of `length` are printed and some are not.
    fn is_ragged(&mut self, model: &Model, length: u32) -> bool {
        let mut printed = 0;
        let mut missed = 0;
        for index in self.in_order_of_input() {
            let board = self.samples()[index].board.clone();
            if self.solve(model, &board).is_none_or(|moves| moves.len() != length as usize) {
                continue;
            }
            if self.samples()[index].is_claimed_solved() {
                printed += 1;
            } else {
                missed += 1;
            }
        }
        if self.problem().max_moves < Some(length) {
            return missed > 0 && printed > 0;
        }
        // Any rare mistake can miss a few long solutions, so at the limit itself a good part must be missed.
        printed >= 2 && missed * 2 >= printed
    }

    /// Whether the longest length that was printed leaves room for `suspect`.
    fn is_possible(&self, suspect: &Suspect) -> bool {
        let Some(longest) = self.samples().iter().filter_map(Sample::printed_length).max() else {
            return true;
        };
        match suspect.flaw {
            // The count may also be off by one.
            Flaw::Limit(Some(limit)) | Flaw::NeedlessLimit(limit) | Flaw::RaggedLimit(limit) => {
                longest.abs_diff(limit as usize) <= 1
            }
            Flaw::Limit(None) => {
                self.problem().max_moves.is_some_and(|right| longest > right as usize)
            }
            _ => true,
        }
    }

    fn indices(&self, is_wanted: impl Fn(&Sample) -> bool) -> Vec<usize> {
        self.samples().iter().positions(is_wanted).collect()
    }

    fn in_order_of_input(&self) -> Vec<usize> {
        self.queue.iter().copied().sorted().collect()
    }
}

/// When `set` is tried, if at all: by its size, and then by what it costs.
fn tier_of(set: &[&Suspect]) -> Option<usize> {
    let is_independent = set.iter().array_combinations().all(|[a, b]| a.aspect != b.aspect);
    let one_way = set.iter().filter(|suspect| suspect.directions != Directions::All).count();
    let is_depth_first = set.iter().any(|suspect| suspect.aspect == Aspect::Order);
    // A search that goes depth first finds nearly every solution at the limit, so that a ragged
    // limit would excuse anything.
    let excuses_anything =
        is_depth_first && set.iter().any(|suspect| matches!(suspect.flaw, Flaw::RaggedLimit(_)));
    if !is_independent || excuses_anything || one_way > 1 {
        return None;
    }
    let cost = usize::from(is_depth_first) * DEPTH_FIRST_COST + one_way * ONE_WAY_COST;
    Some(if set.len() < MAX_SUSPECTS { set.len() } else { MAX_SUSPECTS + cost })
}
