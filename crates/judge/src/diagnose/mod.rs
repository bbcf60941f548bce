//! Names a contestant's mistakes from its outputs on small boards.
//!
//! A model is a textbook search with up to three slips, on independent axes. The smallest sets that
//! predict every output are then put to the test on fresh boards, chosen so that each slip matters
//! and so that the sets disagree. Only what all surviving sets share is named. Where no set fits,
//! less is asked of one: that it fits the square boards, or that its rules allow what was printed.
//! Nothing is named unless it accounts for the output on the board that is shown.

mod base;
mod belief;
mod catch;
mod common;
mod confirm;
mod evidence;
mod facts;
mod fit;
mod graph;
mod model;
mod respell;
mod seen;
mod slip;

use std::{collections::HashSet, io, mem::discriminant, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{Answer, Flaw, Mistake, Puzzle};

use crate::{
    Board, Case, Ending, Note,
    suite::{is_small, seeds},
    trial::{TestRunner, Trial},
};
pub(crate) use base::solves_the_base;
use belief::{Turns, belief};
pub(crate) use catch::catcher;
use common::with_form;
use confirm::{agreed, confirmed};
use evidence::{Reading, Sample};
use fit::{Fitter, Scope};
use model::Model;
use respell::Respelled;
pub(crate) use respell::expects_a_count;
use slip::{Axis, Slip};

/// A program that crashes on this many tests, and finishes none, is not tried on more.
const FIRST_PROBES: usize = 20;
const PROBE_FOR: Duration = Duration::from_secs(10);
/// The longest limit that is looked for, where lengths are printed and where they are not.
const LONGEST_LIMITS: [u32; 2] = [100, 15];
/// How many failures that the names account for are tried in a process, to find one to show.
const CANDIDATES: usize = 6;

pub(crate) struct Diagnosis<P: Puzzle> {
    pub(crate) mistakes: Vec<&'static Mistake<P::Cell>>,
    pub(crate) notes: Vec<Note>,
    pub(crate) belief: Option<Turns<P>>,
    /// A failure to show in place of the smallest, which the mistakes do not account for.
    pub(crate) explained: Option<Trial<P>>,
}

/// `trials` are those so far.
pub(crate) async fn diagnose<P: Puzzle>(
    runner: TestRunner<'_>,
    smallest: &Trial<P>,
    mut trials: Vec<Trial<P>>,
    cases: &[Case<P>],
) -> io::Result<Diagnosis<P>> {
    let is_all_small = |boards: &[Board<P>]| boards.iter().all(is_small::<P>);
    let small = |cases: &[Case<P>]| {
        cases
            .iter()
            .map(|case| case.boards.clone())
            .filter(|boards| is_all_small(boards))
            .collect_vec()
    };
    let tried: HashSet<_> = trials.iter().map(|trial| &trial.key.boards).collect();
    let probes = small(cases).into_iter().filter(|boards| !tried.contains(boards)).collect_vec();
    let (first, rest) = probes.split_at(probes.len().min(FIRST_PROBES));
    trials.extend(runner.try_all(first, PROBE_FOR).await?);
    if trials.iter().all(|trial| trial.run.ending != Ending::Finished) {
        return Ok(Diagnosis::default());
    }
    let is_too_slow = trials.last().is_some_and(Trial::is_over_a_limit);
    trials.extend(runner.try_all(if is_too_slow { &[] } else { rest }, PROBE_FOR).await?);
    trials.retain(|trial| is_all_small(&trial.key.boards) && !trial.is_over_a_limit());
    let (mut diagnosis, respelled) =
        (Diagnosis::<P>::default(), Respelled::find(runner, &trials).await?);
    let runner =
        respelled.as_ref().map_or(runner, |contestant| TestRunner { contestant, ..runner });
    if let Some(Respelled { flaw, .. }) = &respelled {
        diagnosis.name(|other| discriminant(other) == discriminant(flaw));
        trials = runner.try_all(&small(cases), PROBE_FOR).await?;
    }

    let reading;
    (reading, diagnosis.notes) = Reading::best(runner.problem, &trials);
    let mut fitter = Fitter::new(reading.problem);
    fitter.add(trials.iter().flat_map(|trial| reading.samples(trial)));
    // A program that prints one answer whatever the board does not search, so no model is tried.
    let claims = fitter.samples.iter().filter_map(|sample| sample.claim.as_ref()).collect_vec();
    let is_constant = claims.len() >= FIRST_PROBES && claims.iter().all_equal();
    if fitter.samples.iter().any(Sample::is_claimed_solved) {
        if is_constant {
            return Ok(diagnosis);
        }
        let longest = LONGEST_LIMITS[usize::from(reading.problem.solved == Answer::One)];
        let longest = longest.max(reading.problem.max_moves.unwrap_or(0) + 5);
        let slips = Slip::with_limits(reading.problem, longest);
        let (model, is_whole) =
            diagnosis.fit_models(runner, &reading, &mut fitter, &slips, &seeds(cases)).await?;
        diagnosis.name_output(&reading, &model, &trials);
        let is_plain = respelled.is_none() && !diagnosis.mistakes.is_empty();
        if is_plain && !is_whole {
            let is_explained =
                |trial: &Trial<P>| fitter.accounts_for(&model, reading.samples(trial));
            diagnosis.choose_board(runner, smallest, &trials, is_explained).await?;
        } else if is_plain
            && !model.slips.is_empty()
            && matches!(&smallest.key.boards[..], [board] if is_small::<P>(board))
        {
            diagnosis.belief = belief(&mut fitter, &model, smallest);
        }
    } else if fitter.samples.iter().any(|sample| sample.claim.is_some() && !sample.is_right) {
        // Any number of models give up on every board.
        diagnosis.notes.push(Note::NeverSolves);
    }
    diagnosis.mistakes = diagnosis.mistakes.into_iter().unique_by(|mistake| mistake.id).collect();
    Ok(diagnosis)
}

impl<P: Puzzle> Diagnosis<P> {
    /// A model that has just the slips that were named, and whether it predicts every output.
    async fn fit_models<'a>(
        &mut self,
        runner: TestRunner<'_>,
        reading: &Reading,
        fitter: &mut Fitter<P>,
        slips: &'a [Slip<P>],
        seeds: &[Board<P>],
    ) -> io::Result<(Model<'a, P>, bool)> {
        let (problem, mut told) = (reading.problem, Model::right());
        for scope in [Scope::Everything, Scope::Squares, Scope::Rules] {
            fitter.set_scope(scope);
            let models = confirmed(runner, reading, fitter, slips, seeds).await?;
            let (named, Some(lead)) = (agreed(fitter, &models), models.first()) else { continue };
            match scope {
                Scope::Squares if !fitter.misses_many_oblongs(lead) => continue,
                Scope::Squares => self.name(|flaw| matches!(flaw, Flaw::SwapsSides)),
                Scope::Rules if !fitter.accounts_for_most(lead) => break,
                _ => {}
            }
            told = lead.clone();
            told.slips.retain(|slip| named.iter().any(|named| named.id == slip.mistake.id));
            self.mistakes.extend(named);
            if scope == Scope::Everything && told.slips.len() == lead.slips.len() {
                return Ok((told, true));
            }
            break;
        }
        let limit =
            slips.iter().find(|slip| facts::shows_limit(problem, &fitter.samples, &slip.flaw));
        if let Some(limit) = limit.filter(|_| told.flaw(Axis::Limit).is_none()) {
            self.mistakes.push(limit.mistake);
            told.slips.push(limit);
        }
        self.notes.extend(facts::facts(problem, &fitter.samples));
        Ok((told, false))
    }

    /// Names what is printed in place of the word for an unsolved board.
    fn name_output(&mut self, reading: &Reading, model: &Model<P>, trials: &[Trial<P>]) {
        let gives_up =
            model.flaw(Axis::Loss).is_some_and(|flaw| !matches!(flaw, Flaw::BreaksOnLoss));
        let knows_the_word =
            trials.iter().any(|trial| trial.answers().trim() == reading.problem.unsolved);
        if reading.is_flaw::<P::Cell>(&Flaw::Silent) && gives_up && knows_the_word {
            self.name(|flaw| matches!(flaw, Flaw::SilentOnLoss));
        } else {
            self.name(|flaw| reading.is_flaw(flaw));
        }
    }

    /// Keeps the `smallest` failure if it `is_explained`, or else takes one of `trials` that is. With
    /// none, the names go.
    async fn choose_board(
        &mut self,
        runner: TestRunner<'_>,
        smallest: &Trial<P>,
        trials: &[Trial<P>],
        is_explained: impl Fn(&Trial<P>) -> bool,
    ) -> io::Result<()> {
        // That mistake is seen in the shapes of the boards, and has no model.
        let is_of_shape = |mistake: &&Mistake<_>| {
            mistake.forms.iter().any(|flaw| matches!(flaw, Flaw::SwapsSides))
        };
        if self.mistakes.iter().any(is_of_shape) || is_explained(smallest) {
            return Ok(());
        }
        let failed =
            trials.iter().filter(|trial| trial.failure.is_some() && trial.key.boards.len() == 1);
        let failed = failed.sorted_by_key(|trial| trial.key.boards[0].cells().len());
        for candidate in failed.filter(|trial| is_explained(trial)).take(CANDIDATES) {
            let trial = runner.try_on(candidate.key.boards.clone()).await?;
            if trial.failure.is_some() && is_explained(&trial) {
                self.explained = Some(trial);
                return Ok(());
            }
        }
        self.mistakes.clear();
        Ok(())
    }

    fn name(&mut self, is_shown: impl Fn(&Flaw<P::Cell>) -> bool) {
        self.mistakes.extend(with_form::<P>(is_shown));
    }
}

impl<P: Puzzle> Default for Diagnosis<P> {
    fn default() -> Self {
        Self { mistakes: Vec::new(), notes: Vec::new(), belief: None, explained: None }
    }
}
