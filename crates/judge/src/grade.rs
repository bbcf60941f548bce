//! A judging that goes on past the first failure, to give a score.

use std::io;

use itertools::Itertools;
use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    Case, Contestant, Group, Judgement, Options, Stage, Verdict,
    host::{Host, finish},
    session::Session,
    trial::TestRunner,
};

/// A contestant's marks.
#[non_exhaustive]
pub struct Grade<P: Puzzle> {
    /// What [`examine`](crate::examine) would say.
    pub judgement: Judgement<P>,
    /// The points that it earned in each group.
    pub points: Vec<u32>,
}

impl<P: Puzzle> Grade<P> {
    /// No points in any of `groups`.
    pub fn nothing(judgement: Judgement<P>, groups: &[Group]) -> Self {
        Self { judgement, points: vec![0; groups.len()] }
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.points.iter().sum()
    }
}

/// Runs each of the `groups` of `cases` up to its first failure, and explains the first of all. A
/// contestant that runs out of time in the first group is not tried on the others.
///
/// # Errors
/// If the contestant cannot be run.
pub fn grade<P: Puzzle>(
    problem: Problem,
    contestant: &dyn Contestant,
    cases: &[Case<P>],
    groups: &[Group],
    watch: &(dyn Fn(Stage) + Sync),
) -> io::Result<Grade<P>> {
    let runner = TestRunner::new(problem, contestant, Host::BLOCKING);
    let mut session = Session::new(runner, Options { watch, ..Options::default() }, cases.len());
    let (mut points, mut failures, mut done) = (vec![0; groups.len()], Vec::new(), 0);
    for (rank, group) in groups.iter().enumerate() {
        let tests = group.tests.iter().map(|&index| cases[index].clone()).collect_vec();
        let stage = |number| Stage::Testing { number: done + number, of: cases.len() };
        let failure = finish(session.run(&tests, &stage))?;
        done += tests.len();
        let Some((test, trial)) = failure else {
            points[rank] = group.points;
            continue;
        };
        let hangs = rank == 0 && trial.verdict() == Some(Verdict::TimeLimit);
        failures.push((cases.iter().position(|case| case.name == test).unwrap_or(0), test, trial));
        if hangs {
            break;
        }
    }
    if let Some((_, test, trial)) = failures.into_iter().min_by_key(|&(index, ..)| index) {
        finish(session.explain(test, trial, cases))?;
    }
    Ok(Grade { judgement: session.close(), points })
}
