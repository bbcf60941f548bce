//! Names a contestant's mistakes from its outputs on small boards.
//!
//! A model is a textbook search with up to three slips, on independent axes. The smallest sets that
//! predict every output are then put to the test on fresh boards, chosen so that each slip matters
//! and so that the sets disagree. Only what all surviving sets share is named. Where no set fits,
//! less is asked of one: that it fits the square boards, or that its rules allow what was printed.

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

use std::{io, mem::discriminant, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{Flaw, Mistake, Puzzle};

use crate::{
    Board, Case, Ending, Note,
    suite::{is_small, seeds},
    trial::{TestRunner, Trial},
};
use belief::{Turns, belief};
pub(crate) use catch::catcher;
use common::with_form;
use confirm::{agreed, confirmed};
use evidence::{Reading, Sample};
use fit::{Fitter, Scope};
use respell::Respelled;
use slip::Slip;

/// A program that crashes on this many tests, and finishes none, is not tried on more.
const FIRST_PROBES: usize = 20;
const PROBE_FOR: Duration = Duration::from_secs(20);

pub(crate) struct Diagnosis<P: Puzzle> {
    pub(crate) mistakes: Vec<&'static Mistake<P::Cell>>,
    pub(crate) notes: Vec<Note>,
    pub(crate) belief: Option<Turns<P>>,
}

/// `trials` are those so far, among which are the first `tried` of the `cases`.
pub(crate) async fn diagnose<P: Puzzle>(
    runner: TestRunner<'_>,
    smallest: &Trial<P>,
    mut trials: Vec<Trial<P>>,
    cases: &[Case<P>],
    tried: usize,
) -> io::Result<Diagnosis<P>> {
    let is_all_small = |boards: &[Board<P>]| boards.iter().all(is_small::<P>);
    let small = |cases: &[Case<P>]| {
        cases
            .iter()
            .map(|case| case.boards.clone())
            .filter(|boards| is_all_small(boards))
            .collect_vec()
    };
    let probes = small(&cases[tried..]);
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
        let shown =
            Some(smallest).filter(|trial| respelled.is_none() && trial.key.boards.len() == 1);
        let shown = shown.filter(|trial| is_all_small(&trial.key.boards));
        diagnosis.fit_models(runner, &reading, &mut fitter, &seeds(cases), shown).await?;
        diagnosis.name(|flaw| reading.is_flaw(flaw));
    } else if fitter.samples.iter().any(|sample| sample.claim.is_some() && !sample.is_right) {
        // Any number of models give up on every board.
        diagnosis.notes.push(Note::NeverSolves);
    }
    diagnosis.mistakes = diagnosis.mistakes.into_iter().unique_by(|mistake| mistake.id).collect();
    Ok(diagnosis)
}

impl<P: Puzzle> Diagnosis<P> {
    /// The belief is of the board of the trial that is `shown`.
    async fn fit_models(
        &mut self,
        runner: TestRunner<'_>,
        reading: &Reading,
        fitter: &mut Fitter<P>,
        seeds: &[Board<P>],
        shown: Option<&Trial<P>>,
    ) -> io::Result<()> {
        let (problem, slips) = (reading.problem, Slip::all(reading.problem));
        for scope in [Scope::Everything, Scope::Squares, Scope::Rules] {
            fitter.set_scope(scope);
            let models = confirmed(runner, reading, fitter, &slips, seeds).await?;
            let (named, Some(lead)) = (agreed(fitter, &models), models.first()) else { continue };
            match scope {
                Scope::Squares if !fitter.misses_many_oblongs(lead) => continue,
                Scope::Squares => self.name(|flaw| matches!(flaw, Flaw::SwapsSides)),
                _ => {}
            }
            let is_told =
                lead.slips.iter().all(|slip| named.iter().any(|named| named.id == slip.mistake.id));
            self.mistakes.extend(named);
            if scope == Scope::Everything && is_told && !lead.slips.is_empty() {
                self.belief = shown.and_then(|trial| belief(fitter, lead, trial));
                return Ok(());
            }
            break;
        }
        self.name(|flaw| facts::shows_limit(problem, &fitter.samples, flaw));
        self.notes.extend(facts::facts(problem, &fitter.samples));
        Ok(())
    }

    fn name(&mut self, is_shown: impl Fn(&Flaw<P::Cell>) -> bool) {
        self.mistakes.extend(with_form::<P>(is_shown));
    }
}

impl<P: Puzzle> Default for Diagnosis<P> {
    fn default() -> Self {
        Self { mistakes: Vec::new(), notes: Vec::new(), belief: None }
    }
}
