//! A program with one mistake loses the points of its rule, and keeps those of the others.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
};

use itertools::Itertools;
use lockstep_judge::{Contestant, Run, grade, groups, suite};
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{Course, Puzzle};
use rstest::rstest;
use xtask::learners;

struct Program<F>(F);

impl<F: Fn(&str) -> String + Sync> Contestant for Program<F> {
    fn run(&self, input: &str) -> io::Result<Run> {
        // Some bugs panic on the respelled inputs of a diagnosis.
        Ok(Run::finished(catch_unwind(AssertUnwindSafe(|| self.0(input))).unwrap_or_default()))
    }
}

/// The ids of the groups that `program` fails.
fn failed<P: Puzzle>(
    course: Course,
    number: u32,
    program: impl Fn(&str) -> String + Sync,
) -> String {
    let problem = *P::PROBLEMS.iter().find(|problem| problem.number == number).unwrap();
    let cases = suite::<P>(0).into_iter().filter(|case| case.cells() < 200).collect_vec();
    let groups = groups(problem, course.topics, &cases);
    assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100);
    let grade = grade(problem, &Program(program), &cases, &groups, &|_| {}).unwrap();
    groups
        .iter()
        .zip(grade.points)
        .filter(|&(_, points)| points == 0)
        .map(|(group, _)| group.topic.id)
        .join(" ")
}

#[rstest]
#[case("", "")]
#[case("eleventh-tilt", "limit together")]
#[case("nine-tilts", "limit together")]
#[case("red-checked-first", "blue together")]
#[case("wrong-back-off", "collision together")]
#[case("red-only", "together")]
fn marble(#[case] bug: &str, #[case] expected: &str, #[values(13459, 15644)] number: u32) {
    let program = |input: &str| learners::marble::answer(input, &[bug, &number.to_string()]);
    assert_eq!(failed::<Marble>(lockstep_marble::COURSE, number, program), expected);
}

#[rstest]
#[case("no-wrap", "wrap together")]
#[case("ghost-is-wall", "ghosts together")]
#[case("no-reset", "together")]
fn pacman(#[case] bug: &str, #[case] expected: &str) {
    let program = |input: &str| learners::pacman::answer(input, &[bug]);
    assert_eq!(failed::<Pacman>(lockstep_pacman::COURSE, 11451, program), expected);
}

#[rstest]
#[case("", "")]
#[case("eleventh-press", "limit together")]
#[case("either-falls", "fall together")]
#[case("skips-wall", "walls together")]
fn coins(#[case] bug: &str, #[case] expected: &str) {
    let program = |input: &str| learners::coins::answer(input, &[bug]);
    assert_eq!(failed::<lockstep_coins::Coins>(lockstep_coins::COURSE, 16197, program), expected);
}

#[rstest]
#[case(13460, "-1")]
#[case(13459, "0")]
#[case(13459, "1")]
#[case(15653, "10")]
fn a_constant_earns_nothing(#[case] number: u32, #[case] output: &str) {
    let failed = failed::<Marble>(lockstep_marble::COURSE, number, |_| output.into());
    assert_eq!(failed, "basics blue collision limit together");
}
