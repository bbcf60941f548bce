//! Puts the models that fit to the test, and says what the survivors agree on.

use std::io;

use itertools::{Itertools, chain};
use lockstep_make::{Random, vary};
use lockstep_puzzle::{AnyBoard, AnyMistake, Flaw};
use lockstep_trial::{Budget, TestRunner};

use crate::{
    catalogue::Catalogue,
    fit::Fitter,
    is_small,
    model::Model,
    reading::Reading,
    suspect::{Aspect, Directions, Suspect},
};

/// How often the models may be refuted by fresh boards and chosen again.
const ROUNDS: usize = 4;
const FRESH_BOARDS: usize = 4000;
const LONGEST_FRESH_SIDE: usize = 6;
const MAX_RIVALS: usize = 8;
/// How many fresh boards tell a model from each rival.
const TESTS_PER_RIVAL: usize = 8;
/// A mistake is named only if the model without it is wrong on this many boards.
const MIN_SUPPORT: usize = 3;

/// A model that the lead is to be told from.
struct Rival<'a> {
    model: Model<'a>,
    tests_wanted: usize,
}

/// The smallest models that fit, once the first of them has also predicted fresh outputs. There are none if
/// the `budget` ends before that, since a model that has not been tested is a guess.
pub(crate) async fn confirmed_models<'a>(
    runner: TestRunner<'_>,
    reading: &Reading,
    fitter: &mut Fitter,
    suspects: &'a [Suspect],
    seeds: &[AnyBoard],
    budget: Budget<'_>,
) -> io::Result<Vec<Model<'a>>> {
    for _ in 0..ROUNDS {
        let mut models = fitter.smallest_models(suspects, &|| runner.proceed())?;
        prefer_no_limit(&mut models);
        let Some((lead, others)) = models.split_first() else { break };
        let simpler = (0..lead.suspects.len()).map(|index| lead.without(index));
        let rivals =
            chain!(simpler, lead.in_other_orders(), others.iter().take(MAX_RIVALS).cloned());
        let inputs = telling_inputs(fitter, lead, rivals.collect(), seeds);
        let trials = runner.try_all(&inputs, budget).await?;
        fitter.add(trials.iter().flat_map(|trial| reading.samples(trial)));
        if trials.len() < inputs.len() && budget.is_spent() {
            break;
        }
        if fitter.misses(lead) == 0 {
            models.retain(|model| fitter.misses(model) == 0);
            return Ok(models);
        }
    }
    Ok(Vec::new())
}

/// The mistakes that all of `models` have, and that enough outputs show.
pub(crate) fn agreed_mistakes(
    fitter: &mut Fitter,
    catalogue: &Catalogue,
    models: &[Model],
) -> Vec<AnyMistake> {
    let Some(lead) = models.first() else { return Vec::new() };
    let mut named = Vec::new();
    for (index, suspect) in lead.suspects.iter().enumerate() {
        let id = suspect.mistake.id;
        let is_in_all = models.iter().all(|model| model.suspects_of(id).next().is_some());
        let simpler = lead.without(index);
        let needed = support_needed(fitter, suspect);
        let is_supported = fitter.misses_in_print(&simpler) >= needed;
        // Any early exit prints nothing, so a model that needs such runs to fit is no evidence.
        if !is_supported && fitter.misses(&simpler) >= needed {
            return Vec::new();
        }
        if is_in_all && is_supported {
            named.push(suspect.mistake.clone());
            named.extend(match agreed_directions(models, id) {
                Directions::All => None,
                Directions::One(direction) => catalogue.with_form(Flaw::Only(direction)),
                Directions::Axis(direction) => catalogue.with_form(Flaw::OnlyAxis(direction)),
            });
        }
    }
    named
}

/// A limit just past the longest length that was printed fits wherever no limit does. Of the two, no
/// limit is the likelier.
fn prefer_no_limit(models: &mut Vec<Model>) {
    let has_no_limit = |model: &Model| model.flaw(Aspect::Limit) == Some(Flaw::Limit(None));
    let has_some_other_limit = |model: &Model| {
        model.suspects.iter().any(|suspect| suspect.mistake.forms == [Flaw::AnyLimit])
    };
    if models.iter().any(has_no_limit) {
        models.retain(|model| !has_some_other_limit(model));
    }
}

fn support_needed(fitter: &Fitter, suspect: &Suspect) -> usize {
    let goes_past_the_limit = match suspect.flaw {
        Flaw::Limit(None) => true,
        Flaw::Limit(Some(limit)) | Flaw::RaggedLimit(limit) => {
            fitter.problem().max_moves < Some(limit)
        }
        _ => false,
    };
    if goes_past_the_limit {
        // One length over the limit is proof enough.
        1
    } else {
        MIN_SUPPORT
    }
}

/// The directions to which all of `models` confine the mistake `id`.
fn agreed_directions(models: &[Model], id: &str) -> Directions {
    let is_confined_to = |suspect: &Suspect, directions| match (suspect.directions, directions) {
        // A flaw that is one-sided by nature can be put on an axis, and is then in one direction.
        (own @ Directions::Axis(_), Directions::One(direction)) => own.contains(direction),
        (own, _) => own == directions,
    };
    let is_agreed = |&directions: &Directions| {
        let has_it = |model: &Model| model.suspects_of(id).any(|it| is_confined_to(it, directions));
        directions != Directions::All && models.iter().all(has_it)
    };
    let suspects = models.iter().flat_map(|model| model.suspects_of(id));
    suspects.map(|suspect| suspect.directions).find(is_agreed).unwrap_or(Directions::All)
}

/// Inputs of one fresh board each, on which `lead` and one of the `rivals` differ.
fn telling_inputs(
    fitter: &mut Fitter,
    lead: &Model,
    rivals: Vec<Model>,
    seeds: &[AnyBoard],
) -> Vec<Vec<AnyBoard>> {
    let rival = |model| Rival { model, tests_wanted: TESTS_PER_RIVAL };
    let mut rivals = rivals.into_iter().map(rival).collect_vec();
    let scope = fitter.scope();
    let format = fitter.problem().input.clone();
    // The samples grow with each round, so each round gets other boards.
    let random = Random::stream(0, fitter.samples().len());
    let fresh = vary(&format, seeds, LONGEST_FRESH_SIDE, random).take(FRESH_BOARDS);

    let mut inputs = Vec::new();
    for board in fresh.filter(|board| is_small(board) && scope.admits(board)) {
        let mut length = |model: &Model| fitter.solve(model, &board).map(|moves| moves.len());
        let by_the_lead = length(lead);
        let mut is_telling = false;
        for rival in &mut rivals {
            if length(&rival.model) != by_the_lead {
                rival.tests_wanted -= 1;
                is_telling = true;
            }
        }
        if is_telling {
            inputs.push(vec![board]);
        }
        rivals.retain(|rival| rival.tests_wanted > 0);
        if rivals.is_empty() {
            break;
        }
    }
    inputs
}
