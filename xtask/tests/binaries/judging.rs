//! The judge, on programs that share no code with it or with its models of mistakes.

use lockstep_grid::read_all;
use rstest::rstest;
use serde_json::Value;

use crate::{MARBLE, PACMAN, command, output, run};

pub(crate) fn learner(binary: &str) -> &'static str {
    if binary == MARBLE {
        env!("CARGO_BIN_EXE_learner-marble")
    } else {
        env!("CARGO_BIN_EXE_learner-pacman")
    }
}

/// The time limit is generous because tests share the machine.
fn judge(binary: &str, bug: &str) -> Value {
    let ran = run(
        command(binary, "judge --format json --time-limit 60 --").args([learner(binary), bug]),
        "",
    );
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(ran.code, Some(i32::from(report["verdict"] != "accepted")));
    if let Some(input) = report["input"].as_str() {
        assert_eq!(output(binary, "validate", input), "");
        assert_eq!(report["expected"], output(binary, "", input));
    }
    report
}

#[rstest]
fn a_right_program_with_its_own_move_order_is_accepted(#[values(MARBLE, PACMAN)] binary: &str) {
    assert_eq!(judge(binary, "")["verdict"], "accepted");
}

#[rstest]
#[case(MARBLE, "eleventh-tilt", "the search allows an eleventh tilt")]
#[case(MARBLE, "red-only", "visited is kept for red only")]
#[case(MARBLE, "red-checked-first", "red counts as a win although blue follows")]
#[case(MARBLE, "return-on-blue", "the whole search ends when one tilt sinks blue")]
#[case(MARBLE, "wrong-back-off", "the wrong marble is backed off")]
#[case(PACMAN, "no-wrap", "the pacmen do not wrap")]
#[case(PACMAN, "ghost-is-wall", "a ghost is treated as a wall")]
#[case(PACMAN, "swap-meets", "a swap counts as meeting")]
#[case(PACMAN, "no-reset", "visited is not reset")]
#[case(PACMAN, "mixed-letters", "the direction letters are mixed up")]
fn a_known_mistake_is_named_on_a_small_board(
    #[case] binary: &str,
    #[case] bug: &str,
    #[case] name: &str,
) {
    let report = judge(binary, bug);
    assert!(
        report["likely_mistake"].as_str().is_some_and(|named| named.starts_with(name)),
        "{report}"
    );
    let input = report["input"].as_str().unwrap();
    if binary == MARBLE {
        assert!(
            input.parse::<lockstep_marble::Board>().unwrap().cells().len() <= 6 * 7,
            "{report}"
        );
    } else {
        let boards = read_all::<lockstep_pacman::Cell>(input.as_bytes()).unwrap();
        assert_eq!(boards.len(), if bug == "no-reset" { 2 } else { 1 });
        assert!(boards.iter().all(|board| board.cells().len() <= 3 * 4), "{report}");
    }
}

#[rstest]
#[case(MARBLE, "depth-first", "wrong-answer")]
#[case(MARBLE, "colliding-key", "wrong-answer")]
#[case(MARBLE, "small-queue", "wrong-answer")]
#[case(MARBLE, "small-array", "runtime-error")]
#[case(PACMAN, "colliding-key", "wrong-answer")]
#[case(PACMAN, "short-buffer", "wrong-answer")]
#[case(PACMAN, "small-queue", "runtime-error")]
fn any_other_mistake_is_caught_but_not_named(
    #[case] binary: &str,
    #[case] bug: &str,
    #[case] verdict: &str,
) {
    let report = judge(binary, bug);
    assert_eq!(
        (&report["verdict"], &report["likely_mistake"]),
        (&verdict.into(), &Value::Null),
        "{report}"
    );
}

#[rstest]
#[case::into_a_ghost("2 SE", 1, "move 2 walks into a ghost")]
#[case::first_shortest("2 EE", 0, "ok")]
#[case::another_shortest("2 WW", 0, "ok")]
#[case::split_across_lines("2\r\nWW\r\n\r\n", 0, "ok")]
#[case::too_long("3 WEE", 1, "printed 3, but the shortest solution has 2 moves")]
#[case::stops_short("1 W", 1, "not solved after its 1 move")]
#[case::goes_on("3 WWW", 1, "go on after move 2")]
#[case::wrong_count("2 WWW", 1, "printed the length 2, then 3 moves")]
#[case::no_such_move("2 LL", 1, "`L` is no move")]
#[case::gives_up("IMPOSSIBLE", 1, "printed IMPOSSIBLE")]
#[case::padded_number("02 WW", 2, "expected a number")]
#[case::nothing("", 2, "ends before the answer")]
#[case::extra_token("2 WW \x1b[2J", 2, r"`\u{1b}[2J` follows")]
fn check_speaks_testlib(#[case] answer: &str, #[case] code: i32, #[case] comment: &str) {
    let ran = run(&mut command(PACMAN, "check corridor.in -"), answer);
    assert!(ran.code == Some(code) && ran.stderr.contains(comment), "{ran:?}");
}

#[rstest]
#[case("2 WW", "2 WW", 42, "ok")]
#[case("2 WW", "IMPOSSIBLE", 43, "wrong answer")]
#[case("2 WW", "", 43, "wrong output format")]
#[case("IMPOSSIBLE", "2 WW", 3, "FAIL")]
fn check_speaks_kattis(
    #[case] jury: &str,
    #[case] team: &str,
    #[case] code: i32,
    #[case] message: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let answer = folder.path().join("1.ans");
    std::fs::write(&answer, jury).unwrap();
    assert_eq!(
        run(command(PACMAN, "check --kattis corridor.in").arg(answer).arg(folder.path()), team)
            .code,
        Some(code)
    );
    assert!(
        std::fs::read_to_string(folder.path().join("judgemessage.txt"))
            .unwrap()
            .starts_with(message)
    );
}

#[rstest]
#[case::official(PACMAN, "1\n2 2\nPP\n..\n", "")]
#[case::no_count(PACMAN, "2 2\nPP\n..\n", "expected the number of boards")]
#[case::no_boards(PACMAN, "0\n", "at least 1")]
#[case::one_row(PACMAN, "1\n1 2\nPP\n", "from 2 to 50")]
#[case::leading_zero(PACMAN, "1\n02 2\nPP\n..\n", "no extra spaces or zeros")]
#[case::three_pacmen(PACMAN, "1\n2 2\nPP\nP.\n", "exactly 2 `P`, found 3")]
#[case::lower_case(PACMAN, "1\n2 2\nPp\n..\n", "`p` is not allowed")]
#[case::short_row(PACMAN, "1\n2 2\nPP\n.\n", "expected 2 cells")]
#[case::missing_row(PACMAN, "1\n2 2\nPP\n", "found the end of the input")]
#[case::crlf(PACMAN, "1\r\n2 2\r\nPP\r\n..\r\n", "CR LF")]
#[case::byte_order_mark(PACMAN, "\u{feff}1\n2 2\nPP\n..\n", "byte-order mark")]
#[case::no_final_newline(PACMAN, "1\n2 2\nPP\n..", "must end in a newline")]
#[case::blank_last_line(PACMAN, "1\n2 2\nPP\n..\n\n", "expected the end")]
#[case::open_border(MARBLE, "3 5\n##.##\n#ROB#\n#####\n", "the border must be")]
#[case::no_blue(MARBLE, "3 5\n#####\n#RO.#\n#####\n", "exactly 1 `B`, found 0")]
fn validate_is_strict(#[case] binary: &str, #[case] input: &str, #[case] complaint: &str) {
    let [testlib, kattis] =
        ["validate", "validate --kattis"].map(|line| run(&mut command(binary, line), input));
    let codes = if complaint.is_empty() { [0, 42] } else { [3, 43] };
    assert!(
        [testlib.code, kattis.code] == codes.map(Some) && testlib.stderr.contains(complaint),
        "{testlib:?}"
    );
}
