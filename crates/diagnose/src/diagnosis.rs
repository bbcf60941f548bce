//! The steps of one diagnosis: gather outputs, fit models to them, and choose a board to show.

use std::{collections::HashSet, io, time::Duration};

use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, AnyFlaw, AnyMistake, Flaw, Turn};
use lockstep_trial::{Ending, TestRunner, Trial};

use crate::{
    Observation,
    belief::belief,
    catalogue::Catalogue,
    confirm::{agreed_mistakes, confirmed_models},
    features::features_of_failures,
    fit::Fitter,
    is_small,
    limit::shows_limit,
    model::Model,
    predict::Scope,
    reading::{Reading, Sample},
    rewrite::Rewritten,
    suspect::{Aspect, Suspect},
};

/// A program that finishes none of this many tests is not tried on more.
const FIRST_PROBES: usize = 20;
/// A program that gives one answer on this many boards does not search at all.
const MIN_CONSTANT_ANSWERS: usize = 20;
/// The program's running time for those first tests, for the others, and for testing the models.
const FIRST_PROBES_TIME: Duration = Duration::from_secs(8);
const PROBES_TIME: Duration = Duration::from_secs(20);
const CONFIRMING_TIME: Duration = Duration::from_secs(20);
/// How many failures that the names account for are run again, to find one to show.
const MAX_BOARDS_TO_SHOW: usize = 6;

/// What is known about why a program fails.
#[derive(Default)]
pub struct Diagnosis {
    /// The fewest known mistakes that explain its outputs, or else those that are certain.
    pub mistakes: Vec<AnyMistake>,
    /// What else its outputs show.
    pub observations: Vec<Observation>,
    /// What a program with those mistakes takes to happen on the failing board, if that is not the
    /// right replay.
    pub belief: Option<Vec<(Direction, Turn)>>,
    /// A failure to show in place of the smallest, which the mistakes do not account for.
    pub explained: Option<Trial>,
    /// Whether the program is too slow for all the runs that were wanted.
    pub has_run_out: bool,
}

/// Diagnoses the program of `runner`, whose `smallest` failure is known.
///
/// `trials` are its runs so far. It is also run on the small ones of the suite's `inputs`, and on
/// fresh boards near the `seeds`.
///
/// # Errors
/// If the program cannot be run.
pub async fn diagnose(
    runner: TestRunner<'_>,
    smallest: &Trial,
    trials: Vec<Trial>,
    inputs: &[Vec<AnyBoard>],
    seeds: &[AnyBoard],
) -> io::Result<Diagnosis> {
    let small_inputs = inputs.iter().filter(|boards| boards.iter().all(is_small));
    let small_inputs = small_inputs.cloned().collect_vec();
    let mut diagnosis = Diagnosis::default();
    let Some(mut trials) = diagnosis.with_more_trials(runner, trials, &small_inputs).await? else {
        return Ok(diagnosis);
    };
    let catalogue = Catalogue::of(runner.problem);

    // A program that misreads its input is given what it expects, so that its other mistakes show.
    let rewritten = Rewritten::find(runner, &trials).await?;
    let runner = rewritten.as_ref().map_or(runner, |program| runner.with_contestant(program));
    if let Some(program) = &rewritten {
        diagnosis.mistakes.extend(catalogue.with_form(program.flaw()));
        trials = runner.try_all(&small_inputs, runner.budget(PROBES_TIME)).await?;
    }

    let reading = Reading::best(runner.problem, &trials);
    diagnosis.observations.clone_from(&reading.observations);
    let samples = trials.iter().flat_map(|trial| reading.samples(trial)).collect_vec();
    if !samples.iter().any(Sample::is_claimed_solved) {
        // Any number of models give up on every board, so none is tried.
        if samples.iter().any(|sample| sample.claim.is_some() && !sample.is_right) {
            diagnosis.observations.push(Observation::NeverSolves);
        }
        return Ok(diagnosis);
    }
    if is_constant(&samples) {
        return Ok(diagnosis);
    }

    let suspects = Suspect::with_any_limit(&reading.problem);
    let mut fitter = Fitter::new(&reading.problem, samples);
    let fit = diagnosis.fit_models(runner, &reading, &mut fitter, &suspects, seeds).await?;
    let stand_in = flaw_of_stand_in(&reading, &fit.model, &trials);
    diagnosis.mistakes.extend(stand_in.and_then(|flaw| catalogue.with_form(flaw)));
    diagnosis.mistakes = diagnosis.mistakes.into_iter().unique_by(|mistake| mistake.id).collect();
    if rewritten.is_some() || diagnosis.mistakes.is_empty() {
        return Ok(diagnosis);
    }

    if !fit.predicts_everything {
        let is_explained = |trial: &Trial| fitter.accounts_for(&fit.model, reading.samples(trial));
        diagnosis.choose_board(runner, smallest, &trials, is_explained).await?;
    } else if !fit.model.suspects.is_empty()
        && matches!(smallest.key.boards(), [board] if is_small(board))
    {
        diagnosis.belief = belief(&mut fitter, &fit.model, smallest);
    }
    Ok(diagnosis)
}

/// A model that has just the suspects that were named.
struct Fit<'a> {
    model: Model<'a>,
    predicts_everything: bool,
}

impl Diagnosis {
    /// The small ones of `trials`, and a trial for each of `inputs` that has none yet. `None` if the
    /// program never finishes, or is too slow to give enough outputs.
    async fn with_more_trials(
        &mut self,
        runner: TestRunner<'_>,
        mut trials: Vec<Trial>,
        inputs: &[Vec<AnyBoard>],
    ) -> io::Result<Option<Vec<Trial>>> {
        let tried: HashSet<_> = trials.iter().map(|trial| trial.key.boards()).collect();
        let untried = inputs.iter().filter(|boards| !tried.contains(&boards[..])).cloned();
        let untried = untried.collect_vec();
        let (first, rest) = untried.split_at(untried.len().min(FIRST_PROBES));
        let budget = runner.budget(FIRST_PROBES_TIME);
        trials.extend(runner.try_all(first, budget).await?);
        if trials.iter().all(|trial| trial.run.ending != Ending::Finished) {
            return Ok(None);
        }
        let hangs = trials.last().is_some_and(Trial::is_over_a_limit);
        if !hangs {
            if budget.is_spent() {
                self.has_run_out = true;
                return Ok(None);
            }
            let budget = runner.budget(PROBES_TIME);
            trials.extend(runner.try_all(rest, budget).await?);
            self.has_run_out = budget.is_spent();
        }
        trials.retain(|trial| trial.key.boards().iter().all(is_small) && !trial.is_over_a_limit());
        Ok(Some(trials))
    }

    /// Names the mistakes of the models that fit, in the widest scope in which any do.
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
        for scope in [Scope::Everything, Scope::Squares, Scope::Rules] {
            fitter.set_scope(scope);
            let models = confirmed_models(runner, reading, fitter, suspects, seeds, budget).await?;
            if models.is_empty() && budget.is_spent() {
                self.has_run_out = true;
                break;
            }
            let named = agreed_mistakes(fitter, &catalogue, &models);
            let Some(lead) = models.first() else { continue };
            match scope {
                Scope::Squares if !fitter.misses_many_oblongs(lead) => continue,
                Scope::Squares => self.mistakes.extend(catalogue.with_form(Flaw::SwapsSides)),
                Scope::Rules if !fitter.accounts_for_most(lead) => break,
                Scope::Rules | Scope::Everything => {}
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
        self.observations.extend(features_of_failures(problem, samples));
        Ok(Fit { model, predicts_everything: false })
    }

    /// Keeps the `smallest` failure if it `is_explained`, or else takes one of `trials` that is. If no
    /// failure fits, the named mistakes are dropped.
    async fn choose_board(
        &mut self,
        runner: TestRunner<'_>,
        smallest: &Trial,
        trials: &[Trial],
        is_explained: impl Fn(&Trial) -> bool,
    ) -> io::Result<()> {
        // Confusing rows and columns is seen in the shapes of the boards, and has no model.
        let mut forms = self.mistakes.iter().flat_map(|mistake| &mistake.forms);
        if forms.contains(&Flaw::SwapsSides) || is_explained(smallest) {
            return Ok(());
        }
        let failures = trials
            .iter()
            .filter(|trial| trial.failure.is_some() && trial.key.boards().len() == 1)
            .sorted_by_key(|trial| trial.key.boards()[0].cells().len());
        for candidate in failures.filter(|trial| is_explained(trial)).take(MAX_BOARDS_TO_SHOW) {
            // It may have been a warm run, and only a process of its own counts as evidence.
            let trial = runner.try_on(candidate.key.boards().to_vec()).await?;
            if trial.failure.is_some() && is_explained(&trial) {
                self.explained = Some(trial);
                return Ok(());
            }
        }
        self.mistakes.clear();
        Ok(())
    }
}

fn is_constant(samples: &[Sample]) -> bool {
    let claims = samples.iter().filter_map(|sample| sample.claim.as_ref()).collect_vec();
    claims.len() >= MIN_CONSTANT_ANSWERS && claims.iter().all_equal()
}

/// The flaw of a program that prints something else in place of the word for an unsolved board.
fn flaw_of_stand_in(reading: &Reading, model: &Model, trials: &[Trial]) -> Option<AnyFlaw> {
    let flaw = reading.flaw_of_stand_in()?;
    let gives_up = model.flaw(Aspect::Loss).is_some_and(|flaw| flaw != Flaw::BreaksOnLoss);
    let knows_the_word =
        trials.iter().any(|trial| trial.answers().trim() == reading.problem.unsolved);
    let is_silent_only_on_a_loss = flaw == Flaw::Silent && gives_up && knows_the_word;
    Some(if is_silent_only_on_a_loss { Flaw::SilentOnLoss } else { flaw })
}
