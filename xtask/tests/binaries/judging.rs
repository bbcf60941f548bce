//! The judge, on programs that share no code with it or with its models of mistakes.

use rstest::rstest;
use serde_json::Value;

use crate::{BINARIES, COINS, MARBLE, PACMAN, command, output, puzzle_of, run};

/// The path of the learner's program for the puzzle of `binary`.
pub(crate) fn learner(binary: &str) -> String {
    let name = format!("learner-{}{}", puzzle_of(binary), std::env::consts::EXE_SUFFIX);
    BINARIES.join(name).display().to_string()
}

/// The time limit is generous because tests share the machine.
fn judge(binary: &str, bug: &str) -> Value {
    let ran = run(
        command(binary, "judge --format json --time-limit 60 --").args([&learner(binary), bug]),
        "",
    );
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.code, Some(i32::from(report["verdict"] != "accepted")));
    if let Some(input) = report["input"].as_str() {
        assert_eq!(output(binary, "validate", input), "");
        assert_eq!(report["expected"], output(binary, "", input));
    }
    report
}

#[rstest]
fn a_right_program_with_its_own_move_order_is_accepted(
    #[values(MARBLE, PACMAN, COINS)] binary: &str,
) {
    assert_eq!(judge(binary, "")["verdict"], "accepted");
}

#[rstest]
#[case(MARBLE, "red-only", "wrong-answer", Some("visited-red-only"))]
#[case(MARBLE, "small-array", "runtime-error", None)]
#[case(PACMAN, "no-reset", "wrong-answer", Some("visited-not-reset"))]
#[case(COINS, "either-falls", "wrong-answer", Some("both-fall-wins"))]
fn a_failure_has_every_field(
    #[case] binary: &str,
    #[case] bug: &str,
    #[case] verdict: &str,
    #[case] mistake: Option<&str>,
) {
    let report = judge(binary, bug);
    let keys = "actual cpu_seconds expected fix input language likely_mistake lines mistakes notes peak_bytes reason stderr step test tests verdict";
    assert!(report.as_object().unwrap().keys().eq(keys.split(' ')), "{report}");
    assert_eq!(
        (&report["verdict"], report["mistakes"][0]["id"].as_str()),
        (&verdict.into(), mistake)
    );
    assert_eq!(report["likely_mistake"], report["mistakes"][0]["text"]);
    // A failure that needs two boards keeps both.
    assert_eq!(report["input"].as_str().unwrap().starts_with("2\n"), bug == "no-reset");
}
