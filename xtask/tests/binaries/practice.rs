//! What a student is given: the statement, starter code and the lesson.

use std::time::Duration;

use itertools::Itertools;
use lockstep_puzzle::AnyPuzzle;
use lockstep_runner::LANGUAGES;
use lockstep_service::{Context, LessonOutcome, Solution, lesson, starter};
use lockstep_words::Locale;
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

/// `traps` are words that its questions must explain.
#[rstest]
#[case(MARBLE, lockstep_marble::PUZZLE, &["although blue follows", "again. It was reached before"])]
#[case(PACMAN, lockstep_pacman::PUZZLE, &["ghost", "wrap", "again. It was reached before"])]
#[case(COINS, lockstep_coins::PUZZLE, &["more than one coin", "on one cell", "again. It was reached before"])]
fn a_lesson_asks_about_its_traps_and_ends_at_the_solvers_path(
    #[case] binary: &str,
    #[case] puzzle: AnyPuzzle,
    #[case] traps: &[&str],
) {
    let lesson = lesson(puzzle, &context()).unwrap();
    let questions = lesson.steps.iter().filter_map(|step| step.question.as_ref()).collect_vec();
    assert!(questions.iter().all(|it| it.0.iter().filter(|choice| choice.is_right).count() == 1));
    let reasons = questions.iter().flat_map(|it| &it.0).map(|choice| &choice.why).join("\n");
    for trap in traps.iter().chain(&["waited the longest"]) {
        assert!(reasons.contains(trap), "{trap}: {reasons}");
    }
    assert!(lesson.steps.len() < 45, "{}", lesson.steps.len());
    assert!(lesson.states.is_sorted_by_key(|state| state.parent));

    let answer = output(binary, "--format json", puzzle.course().unwrap().lesson);
    let letters = serde_json::from_str::<serde_json::Value>(&answer).unwrap()["moves"].take();
    let moves = puzzle.alphabet().read(letters.as_str().unwrap()).unwrap();
    let arrows = moves.iter().map(|&direction| ["↑", "↓", "←", "→"][direction as usize]).join(" ");
    let last = lesson.steps.last().unwrap();
    assert!(last.outcome == LessonOutcome::Wins && last.text.contains(&format!("is {arrows}:")));
}

/// Each is judged as a student would copy it, with its comments in Korean.
#[rstest]
#[ignore = "a long sweep"]
#[case(MARBLE, lockstep_marble::PUZZLE)]
#[ignore = "a long sweep"]
#[case(PACMAN, lockstep_pacman::PUZZLE)]
#[ignore = "a long sweep"]
#[case(COINS, lockstep_coins::PUZZLE)]
fn the_solutions_of_a_lesson_are_accepted(#[case] binary: &str, #[case] puzzle: AnyPuzzle) {
    lockstep_korean::install();
    let mut context = context();
    context.style.locale = Locale::Korean;
    for Solution { language, source } in lesson(puzzle, &context).unwrap().solutions {
        assert!(source.contains("큐"), "{source}");
        let name = LANGUAGES.iter().find(|it| it.id == language).unwrap().file_name();
        let Some(report) = judge(binary, "--time-limit 60", &name, source.as_bytes()) else {
            continue;
        };
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}
