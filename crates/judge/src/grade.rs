//! A judging that goes on past the first failure, to give a score.

use std::io;

use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use lockstep_trial::{
    AnswerPlace, Contestant, Host, TestRunner, Tolerance, Trial, Verdict, finish,
};

use crate::{
    Case, Grade, Group, Options, Stage,
    editable::Editable,
    remote::Remote,
    session::{Failed, Session},
};

/// Runs each of the `groups` of `cases` up to its first failure, and explains the first of all. A
/// contestant that runs out of time in the first group is not tried on the others. Of the `options`, only the
/// callbacks count.
///
/// # Errors
/// If the contestant cannot be run.
pub fn grade(
    problem: &AnyProblem,
    contestant: &dyn Contestant,
    cases: &[Case],
    groups: &[Group],
    options: Options,
) -> io::Result<Grade> {
    let runner = TestRunner::new(problem, contestant, Host::BLOCKING);
    finish(grade_with(runner, None::<&Remote>, cases, groups, options))
}

/// `editable` is the runner's contestant, if that has a source.
pub(crate) async fn grade_with(
    runner: TestRunner<'_>,
    editable: Option<&impl Editable>,
    cases: &[Case],
    groups: &[Group],
    options: Options<'_>,
) -> io::Result<Grade> {
    let mut session = Session::new(runner, options, cases.len());
    let outcomes = run_groups(&mut session, cases, &groups.iter().collect_vec()).await?;
    let mut points = vec![0; groups.len()];
    let mut lost = Vec::new();
    let mut failures = Vec::new();
    for (rank, (group, failure)) in groups.iter().zip(outcomes).enumerate() {
        match failure {
            None => points[rank] = group.points,
            Some(failure) => {
                lost.push(group);
                failures.push(failure);
            }
        }
    }
    let untidy = failures.iter().map(|failure| &failure.trial).find(|trial| may_be_untidy(trial));
    let regained = match untidy {
        Some(trial) => regained_if_tidy(&session, trial, cases, &lost).await?,
        None => 0,
    };
    let score_if_tidy = (regained > 0).then(|| regained + points.iter().sum::<u32>());

    let place = |failure: &Failed| cases.iter().position(|case| case.name == failure.test);
    if let Some(failure) = failures.into_iter().min_by_key(place) {
        (options.watch)(Stage::Diagnosing);
        session.explain(failure, editable, cases).await?;
    }
    Ok(Grade { judgement: session.close(), points, score_if_tidy })
}

/// The first failure in each of `groups`. The list ends early if the program hangs in the first.
async fn run_groups(
    session: &mut Session<'_>,
    cases: &[Case],
    groups: &[&Group],
) -> io::Result<Vec<Option<Failed>>> {
    let mut outcomes = Vec::new();
    for group in groups {
        // Each group's points are at stake, so each gets its own second try.
        session.has_timed_out_alone = false;
        let tests = group.tests.iter().map(|&index| &cases[index]).collect_vec();
        outcomes.push(session.run_suite(&tests).await?);
        if matches!(&outcomes[..], [Some(first)] if first.trial.verdict() == Some(Verdict::TimeLimit))
        {
            break;
        }
    }
    Ok(outcomes)
}

/// Whether it printed something that is not in the problem's format, or printed and then crashed.
fn may_be_untidy(Trial { key, run, failure }: &Trial) -> bool {
    let words = run.output.split_whitespace().count();
    match failure.as_ref().map(|failure| failure.verdict) {
        Some(Verdict::WrongAnswer) if words > key.output().split_whitespace().count() => true,
        Some(Verdict::WrongAnswer) => {
            words > 0 && key.check(&run.output).is_err_and(|it| it.is_malformed)
        }
        Some(Verdict::RuntimeError) => words > 0,
        _ => false,
    }
}

/// The most points of the `lost` groups that a program earns if one kind of extra output is overlooked.
async fn regained_if_tidy(
    session: &Session<'_>,
    untidy: &Trial,
    cases: &[Case],
    lost: &[&Group],
) -> io::Result<u32> {
    let presses_enter = untidy.verdict() == Some(Verdict::RuntimeError);
    let mut most = 0;
    for place in AnswerPlace::ALL {
        let mut runner = session.runner.anew(session.runner.contestant);
        runner.tolerance = Some(Tolerance { place, presses_enter });
        let mut tolerant = Session::new(runner, session.options, cases.len());
        let outcomes = run_groups(&mut tolerant, cases, lost).await?;
        let passed = lost.iter().zip(&outcomes).filter(|(_, failure)| failure.is_none());
        most = most.max(passed.map(|(group, _)| group.points).sum());
        if outcomes.iter().all(Option::is_none) {
            break;
        }
    }
    Ok(most)
}
