//! `check` and `validate`, as judging systems call them.

use std::fs;

use rstest::rstest;

use crate::{MARBLE, PACMAN, command, folder_of, run};

#[rstest]
#[case::into_a_ghost("2 SE", 1, "move 2 walks into a ghost")]
#[case::first_shortest("2 EE", 0, "ok")]
#[case::another_shortest("2 WW", 0, "ok")]
#[case::split_across_lines("2\r\nWW\r\n\r\n", 0, "ok")]
#[case::too_long("3 WEE", 1, "printed 3, but the shortest solution has 2 moves")]
#[case::stops_short("1 W", 1, "not solved after its 1 move")]
#[case::goes_on("3 WWW", 1, "goes on after move 2")]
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

const BOARD: &str = "1\n2 4\nXP.P\nX.G.\n";

#[rstest]
#[case("check in right right --testset tests --group 2", "", 0)]
#[case("check --testset tests in wrong right", "", 1)]
#[case("check in right right --frob", "", 3)]
#[case("check in right right report extra", "", 3)]
#[case("check --kattis in right . case_sensitive --frob=1 -x 1e-6 -h", "2 WW", 42)]
#[case("validate in --testset tests --group 2 --testOverviewLogFileName log", "", 0)]
#[case("validate --frob in", "", 2)]
#[case("validate missing", BOARD, 2)]
#[case("validate --kattis max_n=5 --frob -3 more", BOARD, 42)]
#[case("validate --kattis --frob in", "junk", 42)]
#[case("validate --kattis right", BOARD, 43)]
#[case("validate --crlf", "1\r\n2 2\r\nPP\r\n..\r\n", 0)]
#[case("validate --crlf", "1\r\r\n2 2\r\nPP\r\n..\r\n", 3)]
fn further_arguments(#[case] arguments: &str, #[case] input: &str, #[case] code: i32) {
    let folder = folder_of(&[("in", BOARD), ("right", "2 EE"), ("wrong", "1 E")]);
    let ran = run(command(PACMAN, arguments).current_dir(&folder), input);
    assert_eq!(ran.code, Some(code), "{ran:?}");
    assert_eq!(folder.path().join("log").exists(), arguments.ends_with(" log"));
}

#[rstest]
#[case("in - right report", "2 WW", 0, "ok every answer is right\n")]
#[case("in - right report -appes", "1 E", 1, r#"<result outcome = "wrong-answer">"#)]
#[case("in - right report -APPES", "<구>", 2, "`&lt;&#44396;&gt;`</result>")]
#[case("missing - right report -appes", "", 3, r#""fail">cannot read `missing`"#)]
#[case("in - right mine", "2 WW", 3, "my notes")]
fn check_writes_testlibs_report(
    #[case] files: &str,
    #[case] output: &str,
    #[case] code: i32,
    #[case] words: &str,
) {
    let folder = folder_of(&[
        ("in", BOARD),
        ("right", "2 EE"),
        ("mine", "my notes"),
        ("report", "ok earlier"),
    ]);
    let ran = run(command(PACMAN, &format!("check {files}")).current_dir(&folder), output);
    let report = fs::read_to_string(folder.path().join(files.split(' ').nth(3).unwrap())).unwrap();
    assert!(ran.code == Some(code) && report.contains(words), "{ran:?} {report}");
}

#[test]
fn validate_writes_testlibs_markup_and_one_case() {
    let folder = crate::folder_of(&[]);
    let input = "2\n2 2\nPP\n..\n2 3\nP.P\n...\n";
    let flags = "validate --testMarkupFileName m --testCase 2 --testCaseFileName c";
    let ran = run(command(crate::PACMAN, flags).current_dir(&folder), input);
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!((ran.code, read("c")), (Some(0), b"2 3\nP.P\n...\n".into()));
    assert_eq!(read("m"), b"MU\xF3\x012\n!c1;2 2\nPP\n..\n!c2;2 3\nP.P\n...\n");
    let other = run(
        command(crate::PACMAN, "validate --testCase 1 --testCaseFileName c").current_dir(&folder),
        input,
    );
    assert_eq!((other.code, read("c").len()), (Some(2), 12));
}
