//! Puts the models that fit to the test, and says what the survivors agree on.

use std::{io, time::Duration};

use itertools::{Itertools, chain};
use lockstep_make::{Random, vary_in};
use lockstep_puzzle::{Flaw, Mistake, Puzzle};

use super::{
    common::with_form,
    evidence::Reading,
    fit::{Fitter, Scope},
    model::Model,
    slip::{Axis, Only, Slip},
};
use crate::{Board, suite::is_small, trial::TestRunner};

const TEST_FOR: Duration = Duration::from_secs(10);
/// How often the sets may be refuted by fresh boards and chosen again.
const ROUNDS: usize = 4;
const FRESH_BOARDS: usize = 4000;
const MAX_RIVALS: usize = 8;
/// How many fresh boards tell a model from each rival.
const TESTS_PER_RIVAL: usize = 8;

/// The smallest models that fit, once the first of them has also predicted fresh outputs.
pub(super) async fn confirmed<'a, P: Puzzle>(
    runner: TestRunner<'_>,
    reading: &Reading,
    fitter: &mut Fitter<P>,
    slips: &'a [Slip<P>],
    seeds: &[Board<P>],
) -> io::Result<Vec<Model<'a, P>>> {
    for _ in 0..ROUNDS {
        let mut models = fitter.smallest(slips, runner.contestant)?;
        // A limit just past the longest length that was printed fits wherever no limit does.
        if models.iter().any(|model| matches!(model.flaw(Axis::Limit), Some(Flaw::Limit(None)))) {
            models.retain(|model| {
                !model.slips.iter().any(|slip| matches!(slip.mistake.forms, [Flaw::AnyLimit]))
            });
        }
        let Some(lead) = models.first().cloned() else { break };
        let simpler = (0..lead.slips.len()).map(|index| lead.without(index));
        let rivals =
            chain!(simpler, lead.in_other_orders(), models[1..].iter().take(MAX_RIVALS).cloned());
        let inputs = telling_boards(fitter, &lead, rivals.collect(), seeds);
        fitter.add(
            runner
                .try_all::<P>(&inputs, TEST_FOR)
                .await?
                .iter()
                .flat_map(|trial| reading.samples(trial)),
        );
        if fitter.misses(&lead) == 0 {
            models.retain(|model| fitter.misses(model) == 0);
            return Ok(models);
        }
    }
    Ok(Vec::new())
}

/// The mistakes that all of `models` have, and that enough outputs show.
pub(super) fn agreed<P: Puzzle>(
    fitter: &mut Fitter<P>,
    models: &[Model<P>],
) -> Vec<&'static Mistake<P::Cell>> {
    let (mut named, Some(lead)) = (Vec::new(), models.first()) else { return Vec::new() };
    for (index, slip) in lead.slips.iter().enumerate() {
        let in_all = |is_alike: &dyn Fn(&Slip<P>) -> bool| {
            let is_same = |other: &&Slip<P>| other.mistake.id == slip.mistake.id && is_alike(other);
            models.iter().all(|model| model.slips.iter().any(is_same))
        };
        let least_support = match slip.flaw {
            // One length over the limit is proof enough.
            Flaw::Limit(None) => 1,
            Flaw::RaggedLimit(limit) | Flaw::Limit(Some(limit))
                if fitter.problem.max_moves < Some(limit) =>
            {
                1
            }
            _ if fitter.scope == Scope::Rules => 6,
            _ => 3,
        };
        if in_all(&|_| true) && fitter.misses(&lead.without(index)) >= least_support {
            named.push(slip.mistake);
            // A form that is one-sided already can be put on an axis, and is then in one direction.
            let is_in = |other: &Slip<P>, only| match (other.only, only) {
                (Some(Only::Axis(_)), Only::One(direction)) => other.is_in(direction),
                (own, _) => own == Some(only),
            };
            let all = models
                .iter()
                .flat_map(|model| &model.slips)
                .filter(|other| other.mistake.id == slip.mistake.id);
            let only = all
                .filter_map(|other| other.only)
                .find(|&only| in_all(&|other| is_in(other, only)));
            named.extend(with_form::<P>(|&flaw| match flaw {
                Flaw::Only(direction) => only == Some(Only::One(direction)),
                Flaw::OnlyAxis(direction) => only == Some(Only::Axis(direction)),
                _ => false,
            }));
        }
    }
    named
}

/// Inputs of one fresh board each, on which `lead` and one of the `rivals` differ.
fn telling_boards<P: Puzzle>(
    fitter: &mut Fitter<P>,
    lead: &Model<P>,
    rivals: Vec<Model<P>>,
    seeds: &[Board<P>],
) -> Vec<Vec<Board<P>>> {
    let mut rivals = rivals.into_iter().map(|rival| (rival, TESTS_PER_RIVAL)).collect_vec();
    let (mut inputs, scope) = (Vec::new(), fitter.scope);
    let fresh = vary_in::<P>(
        fitter.problem.input::<P>(),
        seeds,
        6,
        Random::stream(0, fitter.samples.len()),
    )
    .take(FRESH_BOARDS);
    for board in fresh.filter(|board| is_small::<P>(board) && scope.admits(board)) {
        let mut length = |model: &Model<P>| fitter.solve(model, &board).map(|moves| moves.len());
        let (expected, mut is_telling) = (length(lead), false);
        for (_, wanted) in rivals.iter_mut().filter(|(rival, _)| length(rival) != expected) {
            (*wanted, is_telling) = (*wanted - 1, true);
        }
        inputs.extend(is_telling.then(|| vec![board]));
        rivals.retain(|&(_, wanted)| wanted > 0);
        if rivals.is_empty() {
            break;
        }
    }
    inputs
}
