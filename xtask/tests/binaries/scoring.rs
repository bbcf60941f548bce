//! A program with one mistake loses the points of its rule, and keeps those of the others.

use std::{collections::HashMap, io, sync::LazyLock};

use itertools::{Itertools, chain};
use learners::{coins, marble, pacman};
use lockstep_diagnose::MistakeProbe;
use lockstep_judge::{
    Case, CaseKind, Grade, Group, Options, add_private_tests, grade, group_ids, groups,
    suite_for_groups, topics,
};
use lockstep_puzzle::{AnyProblem, AnyPuzzle};
use lockstep_trial::{AnswerKey, Contestant, Ending, Run};
use rstest::rstest;

use crate::naming::{self, Answer, Learner};

/// The groups of a problem, with the private tests of one seed.
struct Exam {
    problem: AnyProblem,
    cases: Vec<Case>,
    groups: Vec<Group>,
}

static MARBLE: LazyLock<Exam> = LazyLock::new(|| Exam::stock(lockstep_marble::PUZZLE, 13460));
static PACMAN: LazyLock<Exam> = LazyLock::new(|| Exam::stock(lockstep_pacman::PUZZLE, 11451));
static COINS: LazyLock<Exam> = LazyLock::new(|| Exam::stock(lockstep_coins::PUZZLE, 16197));

struct Program<F>(F);

impl<F: Fn(&str) -> Run + Sync> Contestant for Program<F> {
    fn run(&self, input: &str) -> io::Result<Run> {
        Ok(self.0(input))
    }
}

/// A learner can panic on the rewritten inputs of a diagnosis, and then prints nothing.
fn marble_output(input: &str, bug: &str) -> String {
    Learner(marble::answer, vec![bug]).run(input).unwrap().output
}

impl Exam {
    fn stock(puzzle: AnyPuzzle, number: u32) -> Self {
        Self::new(puzzle.problem(number).unwrap(), 1)
    }

    fn new(problem: AnyProblem, seed: u64) -> Self {
        let mut cases = suite_for_groups(&problem, 0).cases;
        cases.retain(|case| case.cells() < 200);
        let mut groups = groups(&problem, &cases);
        assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100);
        add_private_tests(&problem, &mut cases, &mut groups, seed);
        Self { problem, cases, groups }
    }

    fn grade(&self, program: &dyn Contestant) -> Grade {
        grade(&self.problem, program, &self.cases, &self.groups, Options::default()).unwrap()
    }

    /// The ids of the groups of which `program` fails a test.
    fn failed(&self, program: &dyn Contestant) -> String {
        let fails = |&index: &usize| {
            let key = AnswerKey::new(&self.problem, self.cases[index].boards.clone()).unwrap();
            let run = program.run(&key.input()).unwrap();
            run.ending != Ending::Finished || key.check(&run.output).is_err()
        };
        self.groups
            .iter()
            .filter(|group| group.tests.iter().any(fails))
            .map(|it| it.topic.id)
            .join(" ")
    }
}

#[rstest]
#[case(&MARBLE, marble::answer, "", 100)]
#[case(&MARBLE, marble::answer, "eleventh-tilt", 75)]
#[case(&MARBLE, marble::answer, "red-checked-first", 62)]
#[case(&MARBLE, marble::answer, "red-only", 87)]
#[case(&PACMAN, pacman::answer, "no-wrap", 56)]
#[case(&PACMAN, pacman::answer, "no-reset", 85)]
#[case(&COINS, coins::answer, "", 100)]
#[case(&COINS, coins::answer, "skips-wall", 62)]
fn a_group_earns_its_points_only_whole(
    #[case] exam: &Exam,
    #[case] answer: Answer,
    #[case] bug: &str,
    #[case] score: u32,
) {
    let grade = exam.grade(&Learner(answer, vec![bug]));
    assert_eq!((grade.score(), grade.score_if_tidy), (score, None));
}

/// Each of `bugs` that is one mistake of a topic must lose that group and `together` at most. Whatever a
/// bug loses, it must lose under the `other_seeds` too.
fn assert_fair(exam: &Exam, answer: Answer, bugs: &[(&str, &str)], other_seeds: &[u64]) {
    let others =
        other_seeds.iter().map(|&seed| Exam::new(exam.problem.clone(), seed)).collect_vec();
    let number = exam.problem.number.to_string();
    let mut unfair = Vec::new();
    for &(bug, mistakes) in bugs.iter().filter(|(bug, _)| !bug.contains(' ')) {
        let learner = Learner(answer, vec![bug, &number]);
        let failed = exam.failed(&learner);
        if others.iter().any(|other| other.failed(&learner) != failed) {
            unfair.push(format!("{bug} depends on the seed"));
        }
        let mistake = mistakes.split(' ').next().unwrap();
        let topic =
            topics(&exam.problem).into_iter().find(|topic| topic.mistakes.contains(&mistake));
        let is_its_own = |id| topic.is_none_or(|topic| [topic.id, "together", ""].contains(&id));
        // No board shows these two apart from a mistake of another topic, so they lose only `together`.
        let has_no_board = ["red-only", "red-plugs-hole"].contains(&bug);
        let loses_its_own = has_no_board
            || failed.is_empty()
            || topic.is_none_or(|topic| failed.contains(topic.id));
        // A search that ends a level after any loss is wrong on almost every board.
        if bug != "last-level" && !(loses_its_own && failed.split(' ').all(is_its_own)) {
            unfair.push(format!("{bug} loses {failed}"));
        }
    }
    assert_eq!(unfair, [""; 0]);
}

#[rstest]
#[case(&MARBLE, marble::answer, naming::MARBLE)]
#[case(&PACMAN, pacman::answer, naming::PACMAN)]
#[case(&COINS, coins::answer, naming::COINS)]
fn one_slip_loses_its_own_group_under_any_seed(
    #[case] exam: &Exam,
    #[case] answer: Answer,
    #[case] bugs: &[(&str, &str)],
) {
    assert_fair(exam, answer, bugs, &[2]);
}

#[rstest]
#[case(lockstep_marble::PUZZLE, "base = 13459", marble::answer, naming::MARBLE)]
#[case(lockstep_marble::PUZZLE, "base = 15644", marble::answer, naming::MARBLE)]
#[case(lockstep_marble::PUZZLE, "base = 15653", marble::answer, naming::MARBLE)]
#[case(lockstep_pacman::PUZZLE, "base = 11451", pacman::answer, naming::PACMAN)]
#[case(lockstep_coins::PUZZLE, "base = 16197", coins::answer, naming::COINS)]
#[ignore = "a long sweep"]
fn likewise_on_every_problem_and_a_variant_of_it(
    #[case] puzzle: AnyPuzzle,
    #[case] base: &str,
    #[case] answer: Answer,
    #[case] bugs: &[(&str, &str)],
) {
    // Only a long lane takes two coins to the limit with no help from a wall.
    let sides = if base.ends_with("16197") { [3, 20] } else { [4, 8] };
    let text = format!("format = 1\n{base}\nsides = {sides:?}");
    let variant = lockstep_variant::read(puzzle, &text, &[], &[]).unwrap();
    // These bugs are of 13460's limit, which is right or no bug where there is none.
    let has_limit = variant.max_moves.is_some();
    let bugs =
        bugs.iter().copied().filter(|(_, id)| has_limit || !id.starts_with("limit")).collect_vec();
    for problem in chain!(variant.base(), [variant.clone()]) {
        assert_fair(&Exam::new(problem, 1), answer, &bugs, &[2, 3]);
    }
}

/// No learner's program takes two red marbles, so here the judge's own models stand in for them.
#[test]
#[ignore = "a long sweep"]
fn a_variants_limit_is_tried_apart_from_its_other_rules() {
    let problem = lockstep_variant::read(
        lockstep_marble::PUZZLE,
        include_str!("../../../testdata/marble/variant.toml"),
        &group_ids(lockstep_marble::PUZZLE),
        &[],
    );
    let Exam { problem, cases, groups } = Exam::new(problem.unwrap(), 1);
    let limit = groups.iter().find(|group| group.topic.id == "limit").unwrap();
    let probe = MistakeProbe::new(&problem);
    let shown =
        limit.tests.iter().flat_map(|&index| probe.shown_by(&cases[index].boards[0])).collect_vec();
    assert!(shown.contains(&"limit-too-low") && shown.contains(&"limit-too-high"), "{shown:?}");
    assert!(!shown.contains(&"blue-follows-red"), "{shown:?}");
    let has_private =
        |group: &Group| group.tests.iter().any(|&it| cases[it].kind == CaseKind::Private);
    assert!(groups.iter().all(has_private));
}

#[rstest]
fn a_table_of_the_public_answers_earns_nothing(
    #[values(&MARBLE, &PACMAN, &COINS)] exam: &Exam,
    #[values("-1", "1", "2", "10", "IMPOSSIBLE")] guess: &str,
) {
    let public = exam.cases.iter().filter(|case| case.kind != CaseKind::Private);
    let keys = public.map(|case| AnswerKey::new(&exam.problem, case.boards.clone()).unwrap());
    let table: HashMap<_, _> = keys.map(|key| (key.input(), key.output())).collect();
    let look_up =
        |input: &str| Run::finished(table.get(input).map_or(guess, String::as_str).into());
    assert_eq!(exam.failed(&Program(look_up)), exam.groups.iter().map(|it| it.topic.id).join(" "));
}

#[rstest]
#[case::prompt("", "N M 입력:ANSWER", Some(100))]
#[case::debug_lines("", "read 3 5\nANSWER", Some(100))]
#[case::time("", "ANSWER12 ms", Some(100))]
#[case::and_a_slip("eleventh-tilt", "answer: ANSWER", Some(75))]
#[case::no_answer("", "N M: ", None)]
fn a_program_with_extra_output_is_told_what_it_would_score(
    #[case] bug: &str,
    #[case] output: &str,
    #[case] score: Option<u32>,
) {
    let program = |input: &str| Run::finished(output.replace("ANSWER", &marble_output(input, bug)));
    let grade = MARBLE.grade(&Program(program));
    assert_eq!((grade.score(), grade.score_if_tidy), (0, score));
}

#[test]
fn so_is_one_that_waits_for_enter() {
    let program = |input: &str| {
        let mut run = Run::finished(marble_output(input, "") + "Press Enter");
        if !input.ends_with("\n\n") {
            run.ending = Ending::Crashed("no more input".into());
        }
        run
    };
    let grade = MARBLE.grade(&Program(program));
    assert_eq!((grade.score(), grade.score_if_tidy), (0, Some(100)));
}
