//! Names a program's mistakes: fits models to its outputs, and holds them against the failure that is shown.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnyFlaw, AnyMistake, Flaw, Turn};
use lockstep_trial::{Ending, TestRunner, Trial};

use crate::{
    Observation, Outputs, WrongStep,
    belief::belief,
    catalogue::Catalogue,
    confirm::{agreed_mistakes, confirmed_models},
    features::features_of_failures,
    fit::Fitter,
    is_small,
    limit::shows_limit,
    model::Model,
    outputs::Coverage,
    predict::Scope,
    reading::{Reading, Sample},
    suspect::{Aspect, Suspect},
};

/// A program that gives one answer on this many boards does not search at all.
const MIN_CONSTANT_ANSWERS: usize = 20;
/// The program's running time for testing the models.
const CONFIRMING_TIME: Duration = Duration::from_secs(20);

/// What is known about why a program fails.
#[derive(Default)]
pub struct Diagnosis {
    /// The fewest known mistakes that explain its outputs, or else those that are certain.
    pub mistakes: Vec<AnyMistake>,
    /// Whether they account only for other failures than the one that is shown.
    pub is_of_other_boards: bool,
    /// What else its outputs show.
    pub observations: Vec<Observation>,
    /// What a program with those mistakes takes to happen on the failing board, if that is not the
    /// right replay.
    pub belief: Option<Vec<(Direction, Turn)>>,
    /// Whether the program is too slow for all the runs that were wanted.
    pub has_run_out: bool,
}

/// Diagnoses the program of `runner` from its `outputs`, and from runs on fresh boards near the `seeds`.
///
/// `shown` is the failure that its author will see, and `step` is its first wrong step there.
///
/// # Errors
/// If the program cannot be run.
pub async fn diagnose(
    runner: TestRunner<'_>,
    outputs: &Outputs<'_>,
    shown: &Trial,
    step: Option<&WrongStep>,
    seeds: &[AnyBoard],
) -> io::Result<Diagnosis> {
    let Outputs { trials, reading, rewritten, coverage } = outputs;
    let mut diagnosis = Diagnosis {
        has_run_out: [Coverage::Most, Coverage::TooFew].contains(coverage),
        observations: reading.observations.clone(),
        ..Diagnosis::default()
    };
    if *coverage == Coverage::TooFew {
        return Ok(diagnosis);
    }
    let catalogue = Catalogue::of(runner.problem);
    let runner = rewritten.as_ref().map_or(runner, |program| runner.with_contestant(program));
    diagnosis.mistakes.extend(rewritten.as_ref().and_then(|it| catalogue.with_form(it.flaw())));

    let samples = trials.iter().flat_map(|trial| reading.samples(trial)).collect_vec();
    if !samples.iter().any(Sample::is_claimed_solved) {
        // Any number of models give up on every board, so none is tried.
        diagnosis.observations.extend(without_solutions(trials, &samples));
        return Ok(diagnosis);
    }
    if is_constant(&samples) {
        return Ok(diagnosis);
    }

    let suspects = Suspect::with_any_limit(&reading.problem);
    let mut fitter = Fitter::new(&reading.problem, samples);
    if let Some(step) = step {
        fitter.require(&shown.key.boards()[0], step);
    }
    let fit = diagnosis.fit_models(runner, reading, &mut fitter, &suspects, seeds).await?;
    let is_explained = |trial: &Trial| fitter.accounts_for(&fit.model, reading.samples(trial));
    // Confusing rows and columns is seen in the shapes of the boards, and has no model.
    let swaps_sides = diagnosis.mistakes.iter().any(|it| it.forms.contains(&Flaw::SwapsSides));
    let explains_shown =
        rewritten.is_some() || swaps_sides || fit.predicts_everything || is_explained(shown);
    if explains_shown && !swaps_sides && !fitter.agrees(&fit.model) {
        diagnosis.mistakes.clear();
    }

    // A program that hangs on some boards and is silent on others may never get to its word for no solution.
    let is_a_guess = |&flaw: &AnyFlaw| flaw == Flaw::Silent && *coverage == Coverage::UntilItHung;
    let stand_in = reading.flaw_of_stand_in().filter(|flaw| !is_a_guess(flaw));
    diagnosis.mistakes.extend(stand_in.and_then(|flaw| catalogue.with_form(flaw)));
    diagnosis.mistakes = diagnosis.mistakes.into_iter().unique_by(|mistake| mistake.id).collect();
    diagnosis.is_of_other_boards = !explains_shown;
    if !explains_shown && !trials.iter().any(|it| it.failure.is_some() && is_explained(it)) {
        diagnosis.mistakes.clear();
    }

    if step.is_none() && !fit.predicts_everything && !reading.has_right_answers(shown) {
        let samples = [fitter.samples(), &reading.samples(shown)].concat();
        diagnosis.observations.extend(features_of_failures(&reading.problem, &samples));
    }
    let is_one_small_board = matches!(shown.key.boards(), [board] if is_small(board));
    let has_a_belief = fit.predicts_everything && !fit.model.suspects.is_empty();
    if step.is_none() && rewritten.is_none() && has_a_belief && is_one_small_board {
        diagnosis.belief = belief(&mut fitter, &fit.model, shown);
    }
    Ok(diagnosis)
}

/// A model that has just the suspects that were named.
struct Fit<'a> {
    model: Model<'a>,
    predicts_everything: bool,
}

impl Diagnosis {
    /// Names the mistakes of the models that fit all boards, or else all square ones.
    async fn fit_models<'a>(
        &mut self,
        runner: TestRunner<'_>,
        reading: &Reading,
        fitter: &mut Fitter,
        suspects: &'a [Suspect],
        seeds: &[AnyBoard],
    ) -> io::Result<Fit<'a>> {
        let problem = &reading.problem;
        let catalogue = Catalogue::of(problem);
        let mut model = Model::right();
        let budget = runner.budget(CONFIRMING_TIME);
        for scope in [Scope::Everything, Scope::Squares] {
            fitter.set_scope(scope);
            let models = confirmed_models(runner, reading, fitter, suspects, seeds, budget).await?;
            if models.is_empty() && budget.is_spent() {
                self.has_run_out = true;
                break;
            }
            let named = agreed_mistakes(fitter, &catalogue, &models);
            let Some(lead) = models.first() else { continue };
            if scope == Scope::Squares {
                if !fitter.misses_many_oblongs(lead) {
                    break;
                }
                self.mistakes.extend(catalogue.with_form(Flaw::SwapsSides));
            }
            model = lead.clone();
            model.suspects.retain(|suspect| named.iter().any(|it| it.id == suspect.mistake.id));
            self.mistakes.extend(named);
            if scope == Scope::Everything && model.suspects.len() == lead.suspects.len() {
                return Ok(Fit { model, predicts_everything: true });
            }
            break;
        }
        // A wrong limit can be certain although no model fits.
        let samples = fitter.samples();
        let limit = suspects.iter().find(|suspect| shows_limit(problem, samples, suspect.flaw));
        if let Some(limit) = limit.filter(|_| model.flaw(Aspect::Limit).is_none()) {
            self.mistakes.push(limit.mistake.clone());
            model.suspects.push(limit);
        }
        Ok(Fit { model, predicts_everything: false })
    }
}

fn is_constant(samples: &[Sample]) -> bool {
    let claims = samples.iter().filter_map(|sample| sample.claim.as_ref()).collect_vec();
    claims.len() >= MIN_CONSTANT_ANSWERS && claims.iter().all_equal()
}

/// What to say of a program that printed no solution in any of its `trials`, whose `samples` these are.
fn without_solutions(trials: &[Trial], samples: &[Sample]) -> Option<Observation> {
    if samples.iter().any(|sample| sample.claim.is_some()) {
        let has_missed_one =
            samples.iter().any(|sample| sample.claim.is_some() && !sample.is_right);
        return has_missed_one.then_some(Observation::NeverSolves);
    }
    let finished = trials.iter().filter(|trial| trial.run.ending == Ending::Finished);
    let outputs = finished.map(|trial| &trial.run.output).collect_vec();
    (outputs.len() >= MIN_CONSTANT_ANSWERS && outputs.iter().all_equal())
        .then_some(Observation::NeverAnswers)
}
