//! What a student is given: the statement, starter code and the lesson.

use std::time::Duration;

use itertools::Itertools;
use lockstep_puzzle::AnyPuzzle;
use lockstep_runner::LANGUAGES;
use lockstep_service::{Context, LessonOutcome, lesson, starter};
use rstest::rstest;

use crate::{COINS, MARBLE, PACMAN, command, output, run, sources::judge};

fn context() -> Context<'static> {
    Context::new(|| Duration::ZERO)
}

#[rstest]
#[case(MARBLE, "--problem 13459")]
#[case(MARBLE, "--problem 15644")]
#[case(PACMAN, "")]
#[case(COINS, "")]
fn each_sample_is_official_and_has_the_answer_that_solve_gives(
    #[case] binary: &str,
    #[case] flags: &str,
) {
    let statement = output(binary, &format!("statement {flags}"), "");
    let samples = statement.split("```\n").skip(1).step_by(2).tuples().collect_vec();
    assert!(!samples.is_empty());
    for (input, answer) in samples {
        assert_eq!(run(&mut command(binary, "validate"), input).code, Some(0));
        assert_eq!(output(binary, &format!("solve {flags}"), input), answer);
    }
}

#[test]
fn the_statement_allows_as_many_mazes_as_a_test_holds() {
    let suite = lockstep_judge::suite(&lockstep_pacman::PUZZLE.default_problem(), 0).cases;
    assert_eq!(suite.iter().map(|test| test.boards.len()).max(), Some(1000));
    assert!(output(PACMAN, "statement", "").contains("at most 1000."));
}

/// It compiles, reads its input, and prints nothing.
#[rstest]
#[ignore = "a long sweep"]
#[case(MARBLE, lockstep_marble::PUZZLE)]
#[ignore = "a long sweep"]
#[case(PACMAN, lockstep_pacman::PUZZLE)]
fn starter_code_only_reads(#[case] binary: &str, #[case] puzzle: AnyPuzzle) {
    for language in LANGUAGES.iter().filter(|language| !language.extensions.is_empty()) {
        let name = format!("a.{}", language.extensions[0]);
        let source = starter(&puzzle.default_problem(), language, &context());
        let Some(report) = judge(binary, "--time-limit 60", &name, source.as_bytes()) else {
            continue;
        };
        let found = [&report["verdict"], &report["actual"], &report["stderr"]];
        assert!(found == ["wrong-answer", "", ""] && report["input"] != "", "{report}");
    }
}

fn assert_lesson(binary: &str, puzzle: AnyPuzzle) {
    let course = puzzle.course().unwrap();
    let lesson = lesson(puzzle, &context()).unwrap();
    let outcomes = lesson.steps.iter().map(|step| step.outcome).collect_vec();
    assert!(outcomes.len() < 40 && outcomes.contains(&LessonOutcome::Loses), "{outcomes:?}");
    assert!(lesson.states.iter().map(|state| &state.places).all_unique());
    assert!(lesson.states.is_sorted_by_key(|state| state.moves.len()));
    let last = lesson.steps.last().unwrap();
    let answer = output(binary, "--format json", course.lesson);
    let path = serde_json::from_str::<serde_json::Value>(&answer).unwrap()["moves"].take();
    let path = path.as_str().unwrap();
    assert!(last.outcome == LessonOutcome::Wins && last.text.contains(&format!("than {path}:")));
}

#[test]
fn a_lesson_shows_a_losing_move_and_ends_at_the_solvers_path() {
    assert_lesson(MARBLE, lockstep_marble::PUZZLE);
    assert_lesson(PACMAN, lockstep_pacman::PUZZLE);
    assert_lesson(COINS, lockstep_coins::PUZZLE);
}
