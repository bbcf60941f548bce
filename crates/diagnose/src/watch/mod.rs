//! Follows a program's own search, from the log of its watched copy, to its first wrong step.
//!
//! The log has only numbers. A vote over some small boards finds which of them are the pieces' rows and
//! columns (`layout`), and the log becomes a tree of positions (`follow`, `search`). The boards that the
//! program passes show whether that tree can be trusted, and which of its oddities are harmless (`habits`).
//! A step is blamed only if it accounts for the wrong answer (`blame`).

mod blame;
mod follow;
mod habits;
mod intent;
mod layout;
mod place;
mod record;
mod rules;
mod search;
mod step;
mod story;
mod wording;

use std::{io, mem::discriminant, time::Duration};

use itertools::Itertools;
use lockstep_source::watch::{Log, Site};
use lockstep_trial::{Budget, Ending, TestRunner, Trial};
pub use step::{Miss, Moment, StepFault, Way, WrongStep};
pub use wording::{Picture, Scene};

use crate::{
    Outputs, is_small,
    reading::{Reading, Sample},
};

/// How many boards are watched beside the one that is shown, and the fewest that a vote needs.
const MAX_OTHER_BOARDS: usize = 24;
const MIN_OTHER_BOARDS: usize = 5;
/// A watched run is taken to be this many times as slow as a plain one.
const SLOWDOWN: u32 = 3;
/// The running time for the copy's build and its runs, and the least of it that the runs get.
pub const WATCHING_TIME: Duration = Duration::from_millis(2500);
const MIN_TIME_FOR_RUNS: Duration = Duration::from_millis(400);

/// What came of watching a program.
#[derive(Default)]
pub struct Watched {
    /// Its first wrong step on the board that is shown, if that is certain.
    pub step: Option<WrongStep>,
    /// Whether it is too slow to be watched on enough boards.
    pub has_run_out: bool,
}

/// What the program said about one board, and how it searched there.
struct Observed {
    sample: Sample,
    log: Log,
}

/// Whether the search that led to the failure `shown` can be watched at all.
pub fn is_watchable(shown: &Trial, outputs: &Outputs) -> bool {
    outputs.rewritten.is_none()
        && shown.run.cpu * SLOWDOWN < WATCHING_TIME
        && sample_of(&outputs.reading, shown).is_some_and(|sample| !sample.is_right)
}

/// Runs the watched copy of `runner`, which logs at `sites`, on the failure `shown` and on some of the boards
/// of `outputs`. The `budget` began before the copy was built.
///
/// # Errors
/// If the copy cannot be run.
pub async fn watch(
    runner: TestRunner<'_>,
    sites: &[Site],
    shown: &Trial,
    outputs: &Outputs<'_>,
    budget: Budget<'_>,
) -> io::Result<Watched> {
    // The copy must print what the plain program did, or its log is of some other search.
    let observe = |plain: &Trial, copy: &Trial| {
        let log = Log::read(&copy.run.output, sites)?;
        let ends_alike = discriminant(&copy.run.ending) == discriminant(&plain.run.ending);
        let is_alike = ends_alike && log.output == plain.run.output;
        Some(Observed { sample: sample_of(&outputs.reading, plain).filter(|_| is_alike)?, log })
    };
    let copy = runner.try_within(shown.key.boards().to_vec(), Some(WATCHING_TIME)).await?;
    let Some(first) = observe(shown, &copy).filter(|it| !it.log.events.is_empty()) else {
        return Ok(Watched::default());
    };

    let time = budget.left().max(MIN_TIME_FOR_RUNS);
    let wanted = telling_trials(shown, outputs);
    let affordable = affordable(&wanted, time);
    let inputs = affordable.iter().map(|trial| trial.key.boards().to_vec()).collect_vec();
    let copies = runner.try_all(&inputs, runner.budget(time)).await?;
    if copies.len() < MIN_OTHER_BOARDS {
        return Ok(Watched { step: None, has_run_out: wanted.len() >= MIN_OTHER_BOARDS });
    }
    let others = copies.iter().filter_map(|copy| {
        observe(affordable.iter().find(|plain| plain.key.boards() == copy.key.boards())?, copy)
    });
    let all = std::iter::once(first).chain(others).collect_vec();
    let step =
        (all.len() > MIN_OTHER_BOARDS).then(|| first_wrong_step(&outputs.reading, sites, &all));
    Ok(Watched { step: step.flatten(), has_run_out: false })
}

/// The first of `all` is the board that is shown.
fn first_wrong_step(reading: &Reading, sites: &[Site], all: &[Observed]) -> Option<WrongStep> {
    let searches = follow::searches(sites, all)?;
    let habits = habits::Habits::learn(&searches)?;
    blame::blame(&reading.problem, &searches[0], &habits)
}

/// What `trial` says about its board, if it has one small board and an answer or a crash.
fn sample_of(reading: &Reading, trial: &Trial) -> Option<Sample> {
    let sample = reading.samples(trial).into_iter().exactly_one().ok()?;
    let has_crashed = matches!(trial.run.ending, Ending::Crashed(_));
    ((sample.claim.is_some() || has_crashed) && is_small(&sample.board)).then_some(sample)
}

/// The trials from which the most can be learnt, the best first. They have every short length of solution in
/// turn, and the larger boards, on which numbers seldom agree by chance.
fn telling_trials<'a>(shown: &Trial, outputs: &'a Outputs) -> Vec<&'a Trial> {
    /// Longer solutions take long to search, and show nothing more.
    const MAX_LENGTH: usize = 5;
    /// Of each length, so many boards that it passes are taken for each one that it fails.
    const PASSED_PER_FAILED: usize = 3;
    let trials = outputs.trials.iter().filter(|trial| trial.key.boards() != shown.key.boards());
    let answered = trials.filter_map(|trial| Some((trial, sample_of(&outputs.reading, trial)?)));
    let by_kind = answered
        .filter(|(_, sample)| sample.claim.is_some())
        .filter(|(_, sample)| sample.length.is_none_or(|length| length <= MAX_LENGTH))
        .sorted_by_key(|(_, sample)| std::cmp::Reverse(sample.board.cells().len()))
        .unique_by(|(trial, _)| trial.key.boards())
        .into_group_map_by(|(_, sample)| (sample.length, sample.is_right));
    let ranked = by_kind.into_iter().flat_map(|((length, is_right), trials)| {
        // A board with no solution makes the longest search, so few are taken.
        let spacing = if is_right && length.is_some() { 1 } else { PASSED_PER_FAILED };
        let rank = move |index: usize| (index * spacing, !is_right, length.unwrap_or(usize::MAX));
        trials.into_iter().enumerate().map(move |(index, (trial, _))| (rank(index), trial))
    });
    ranked.k_smallest_by_key(MAX_OTHER_BOARDS, |&(rank, _)| rank).map(|(_, trial)| trial).collect()
}

/// Those of `trials` whose watched runs are likely to fit into `time`.
fn affordable<'a>(trials: &[&'a Trial], mut time: Duration) -> Vec<&'a Trial> {
    let most_for_one = time / MIN_OTHER_BOARDS as u32;
    let fits = |trial: &&Trial| {
        let cost = trial.run.cpu * SLOWDOWN;
        let fits = cost <= most_for_one.min(time);
        if fits {
            time -= cost;
        }
        fits
    };
    trials.iter().copied().filter(fits).collect()
}
