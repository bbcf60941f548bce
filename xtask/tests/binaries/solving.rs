//! What snapshots cannot show: exact bytes, streams, threads and memory.

use itertools::Itertools;
use rstest::rstest;

use crate::{MARBLE, PACMAN, Ran, command, output, run};

const ONE_TILT: &str = "3 6\n######\n#R.OB#\n######\n";

#[rstest]
#[case(MARBLE, "", ONE_TILT, "1\n")]
#[case(MARBLE, "--problem 15644", ONE_TILT, "1\nR\n")]
#[case(MARBLE, "--problem 13459", "3 5\n#####\n#ORB#\n#####\n", "0\n")]
#[case(PACMAN, "", "2\n2 5\nXP.PG\nXXXXX\n2 2\nPG\nGP\n", "2 WW\nIMPOSSIBLE\n")]
fn a_submission_prints_exactly_the_answer(
    #[case] binary: &str,
    #[case] arguments: &str,
    #[case] input: &str,
    #[case] answer: &str,
) {
    let expected = Ran { code: Some(0), stdout: answer.into(), stderr: String::new() };
    assert_eq!(run(&mut command(binary, arguments), input), expected);
}

/// The input is kept open, so that the threads can be counted once all the answers are in.
#[cfg(target_os = "linux")]
#[rstest]
#[case(MARBLE, "gen 1 --cases 10000")]
#[case(PACMAN, "gen 1 --cases 300")]
fn threads_are_started_and_never_change_the_output(#[case] binary: &str, #[case] generate: &str) {
    use std::{
        io::{BufRead, BufReader, Write},
        process::Stdio,
    };

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    if cores == 1 {
        return crate::skip_without("two cores");
    }
    let input = output(binary, generate, "");
    let alone = output(binary, "--format json --threads 1", &input);
    let mut command = command(binary, "--format json --threads 4");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let feeder = std::thread::spawn(move || stdin.write_all(input.as_bytes()).map(|()| stdin));
    let together = BufReader::new(stdout).lines().map(Result::unwrap);
    assert!(together.take(alone.lines().count()).eq(alone.lines()));
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    drop(feeder.join());
    assert!(child.wait().unwrap().success() && threads > cores.min(4), "{threads}");
}

#[test]
fn a_board_too_large_for_one_threads_share_is_still_solved() {
    let input = std::fs::read_to_string(crate::testdata(MARBLE).join("crowded.in")).unwrap();
    let fits = |kibibytes: &usize| {
        run(&mut command(MARBLE, &format!("--problem 15653 --memory {kibibytes}K")), &input).code
            == Some(0)
    };
    let least = (4..20).map(|power| 1 << power).find(fits).unwrap();
    let answers = output(
        MARBLE,
        &format!("--problem 15653 --threads 2 --memory {least}K"),
        &input.repeat(20),
    );
    assert_eq!(answers, output(MARBLE, "--problem 15653", &input).repeat(20));
}

#[test]
fn statistics_go_to_standard_error() {
    let ran = run(&mut command(MARBLE, "--stats"), ONE_TILT);
    assert_eq!(ran.stdout, "1\n");
    assert!(ran.stderr.starts_with("boards: 1, states: "), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn answers_come_while_the_input_is_open_and_a_closed_pipe_is_silent() {
    use std::{
        io::{BufRead, BufReader, Write},
        process::Stdio,
    };

    let mut command = command(MARBLE, "");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    stdin.write_all(ONE_TILT.as_bytes()).unwrap();
    assert_eq!(BufReader::new(stdout).lines().next().unwrap().unwrap(), "1");
    while stdin.write_all(ONE_TILT.as_bytes()).is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[rstest]
fn completions_name_the_commands_and_their_flags(
    #[values("bash", "fish", "zsh", "powershell")] shell: &str,
) {
    let script = output(PACMAN, &format!("completions {shell}"), "");
    assert!(["pacman-meet", "hardest", "time-limit"].iter().all(|word| script.contains(word)));
}

#[test]
fn statistics_count_the_tables_of_a_board_that_needs_no_search() {
    let ran = run(&mut command(PACMAN, "--stats"), &format!("PP{}", ".".repeat(1000)));
    assert!(ran.stderr.contains("states: 0,") && ran.stderr.contains("KiB"), "{ran:?}");
}

#[rstest]
fn a_board_of_another_puzzle_gets_the_name_of_its_command(
    #[values("solve", "show", "analyze", "validate")] verb: &str,
) {
    for [(own, _), (other, folder)] in
        crate::PUZZLES.into_iter().array_combinations().flat_map(|[a, b]| [[a, b], [b, a]])
    {
        let ran = run(&mut command(own, &format!("{verb} ../{folder}/example.in")), "");
        assert!(
            ran.code >= Some(2) && ran.stderr.contains(&format!("is `{other}`")),
            "{own} {ran:?}"
        );
    }
}
