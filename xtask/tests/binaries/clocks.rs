//! The wall clock decides no verdict, and the program's own time bounds only what is optional.

use std::{
    panic::catch_unwind,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use itertools::Itertools;
use lockstep_judge::{Judgement, Note, Options, ResumableJudge, Stage, Step, leading, suite};
use lockstep_runner::Language;
use lockstep_trial::{Run, Verdict};
use rstest::rstest;

const FRESH_TESTS: usize = 100;
const QUICK: Duration = Duration::from_millis(1);
const SLOW: Duration = Duration::from_millis(1500);

/// A judging, and all that the judge asked for and said on the way.
struct Record {
    judgement: Judgement,
    inputs: Vec<String>,
    stages: Vec<Stage>,
}

fn stands_still() -> Duration {
    Duration::ZERO
}

/// An hour passes between any two looks at it.
fn races() -> Duration {
    static HOURS: AtomicU64 = AtomicU64::new(0);
    Duration::from_hours(HOURS.fetch_add(1, Relaxed))
}

fn suite_size() -> usize {
    suite(&lockstep_marble::PUZZLE.default_problem(), 0).cases.len()
}

/// Judges a learner with this `bug`, whose source is `bug = NUMBER`. It is mended by the number 1.
fn judge(bug: &str, run_time: Duration, fix_time: Duration, clock: fn() -> Duration) -> Record {
    let problem = lockstep_marble::PUZZLE.default_problem();
    let cases = suite(&problem, 0).cases;
    let source = ("bug = 0\n", Language::of("a.py".as_ref()).unwrap());
    let options = Options { fresh_tests: FRESH_TESTS, fix_time, ..Options::default() };
    let mut step = ResumableJudge::open_source(problem, cases, source, options, clock).unwrap();
    let mut inputs = Vec::new();
    let mut stages = Vec::new();
    loop {
        match step {
            Step::Ends(judgement) => return Record { judgement: *judgement, inputs, stages },
            Step::Needs { input, stage, rest } => {
                let is_mended = rest.order().source.as_deref() == Some("bug = 1\n");
                // A learner can panic on the rewritten inputs of a diagnosis.
                let bugs = [if is_mended { "" } else { bug }];
                let output =
                    catch_unwind(|| learners::marble::answer(&input, &bugs)).unwrap_or_default();
                let run = Run { cpu: run_time, ..Run::finished(output) };
                step = rest.resume(run, Duration::ZERO).unwrap();
                inputs.push(input);
                stages.push(stage);
            }
        }
    }
}

#[rstest]
#[case("", None)]
#[case("late-limit", Some(Verdict::WrongAnswer))]
fn a_racing_clock_changes_nothing(#[case] bug: &str, #[case] verdict: Option<Verdict>) {
    let fix_time = Duration::from_mins(1);
    let calm = judge(bug, QUICK, fix_time, stands_still);
    let raced = judge(bug, QUICK, fix_time, races);
    assert_eq!(raced.inputs, calm.inputs);
    assert_eq!(raced.judgement.notes, calm.judgement.notes);
    assert_eq!(raced.judgement.verdict(), verdict);
    assert_eq!(raced.judgement.fix.is_some(), verdict.is_some());
}

#[test]
fn a_slow_right_program_gets_the_whole_suite_and_is_told_how_long() {
    let Record { judgement, inputs, stages } = judge("", SLOW, Duration::ZERO, races);
    let cases = suite(&lockstep_marble::PUZZLE.default_problem(), 0).cases;
    assert!(cases.iter().all(|case| inputs.contains(&case.boards[0].to_string())));
    // Ten seconds are spent by the seventh run.
    assert_eq!(judgement.notes, [Note::FreshRanOut { ran: 7, of: FRESH_TESTS }]);
    assert_eq!((judgement.verdict(), judgement.tests), (None, suite_size() + 7));
    assert!(matches!(stages[0], Stage::Testing { passed: 0, left: None, .. }));
    assert!(matches!(stages[50], Stage::Testing { passed: 50, left: Some(_), .. }));
}

#[rstest]
fn a_slow_wrong_program_gets_a_board_in_few_runs(
    #[values("red-rolls-first", "eleventh-tilt", "red-only", "wrong-back-off")] bug: &str,
) {
    let Record { judgement, inputs, .. } = judge(bug, SLOW, Duration::ZERO, stands_still);
    assert!(inputs.len() <= 40, "{} runs", inputs.len());
    assert!(judgement.notes.contains(&Note::NamingRanOut), "{:?}", judgement.notes);
    assert!(judgement.counterexample.unwrap().mistakes.is_empty());
}

#[test]
fn a_search_for_a_fix_says_when_its_time_ran_out() {
    let judgement = judge("red-only", QUICK, QUICK, stands_still).judgement;
    assert_eq!(judgement.notes.last(), Some(&Note::FixingRanOut));
}

#[test]
fn a_heavy_test_is_among_the_first() {
    let problem = lockstep_marble::PUZZLE.default_problem();
    let cases = suite(&problem, 0).cases;
    let names = leading(&problem, &cases).into_iter().map(|index| &cases[index].name).collect_vec();
    assert!(
        names.len() <= 10 && names.iter().any(|name| name.starts_with("most-states")),
        "{names:?}"
    );
}
