//! Programs that misbehave, and what the judge leaves running.

use std::{
    fs,
    process::{Command, Stdio},
    sync::Arc,
    thread,
    time::Duration,
};

use rstest::rstest;
use serde_json::Value;

use crate::{BINARIES, MARBLE, PACMAN, command, judging::learner, run};

/// The script's `$0` is the right learner's program.
fn judge(binary: &str, flags: &str, script: &str) -> Command {
    let mut command = command(binary, &format!("judge --format json {flags} -- sh -c"));
    command.args([script, &learner(binary)]);
    command
}

fn report(command: &mut Command) -> Value {
    serde_json::from_str(&run(command, "").stdout).unwrap()
}

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(BINARIES.join(MARBLE));
    shell
}

fn is_running(pid: &str) -> bool {
    let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").stdout;
    !state.is_empty() && !state.starts_with('Z')
}

#[rstest]
#[case::sleeps("sleep 100", "--time-limit 0.02", "time-limit", "asleep")]
#[case::spins("while :; do :; done", "--time-limit 0.1", "time-limit", "still running")]
#[case::floods_its_errors("yes >&2", "--time-limit 0.1", "time-limit", "still running")]
#[case::never_reads("true", "", "wrong-answer", "did not read its input")]
#[case::floods("yes", "", "wrong-answer", "floods its output")]
#[case::fails("cat; echo oops >&2; exit 7", "", "runtime-error", "7")]
#[case::is_killed("kill -9 $$", "", "runtime-error", "SIGKILL")]
#[cfg_attr(
    target_os = "linux",
    case::grows("tail /dev/zero; true", "--memory-limit 64M", "memory-limit", "memory")
)]
fn each_gets_its_verdict(
    #[case] script: &str,
    #[case] flags: &str,
    #[case] verdict: &str,
    #[case] reason: &str,
) {
    let report = report(&mut judge(MARBLE, flags, script));
    assert!(
        report["verdict"] == verdict && report["reason"].as_str().unwrap().contains(reason),
        "{report}"
    );
    assert!(report.to_string().len() < 10_000);
    assert_eq!(report["stderr"] == "oops\n", script.contains("oops"));
}

/// Each script copies its input to `$t`, and then may misbehave before it answers.
#[rstest]
#[case::short_sleep(MARBLE, "grep -q '^3 10' $t && sleep 0.3", "accepted", "")]
#[case::long_sleep(MARBLE, "grep -q '^3 10' $t && sleep 1.5", "time-limit", "right as far as")]
#[case::slow(
    MARBLE,
    "grep -q '^10 10' $t && while :; do :; done",
    "time-limit",
    "right as far as they went"
)]
#[case::heavy(
    PACMAN,
    "grep -q '^20 20' $t && [ $(grep -c G $t) = 20 ] && [ $(head -1 $t) = 1 ] && while :; do :; done",
    "accepted",
    "slow on `record-3890`"
)]
#[case::once(MARBLE, "mkdir $1/once 2>&- && exit 1", "runtime-error", "did not repeat")]
fn a_note_explains(
    #[case] binary: &str,
    #[case] mischief: &str,
    #[case] verdict: &str,
    #[case] note: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("t=$1/$$; cat > $t; {mischief}; $0 < $t");
    let report = report(judge(binary, "--time-limit 1", &script).arg(folder.path()));
    assert!(report["verdict"] == verdict && report["notes"].to_string().contains(note), "{report}");
}

#[test]
fn thorough_goes_on_to_boards_that_the_suite_lacks() {
    let suite = lockstep_judge::suite(&lockstep_marble::PUZZLE.default_problem(), 0).cases.len();
    let report = report(&mut judge(MARBLE, "--thorough 0.2", "exec $0"));
    assert!(
        report["verdict"] == "accepted" && report["tests"].as_u64() > Some(suite as u64),
        "{report}"
    );
}

#[rstest]
#[case::in_the_background("")]
#[cfg_attr(target_os = "linux", case::in_a_session_of_its_own("env -i setsid"))]
fn no_child_is_left_running(
    #[case] prefix: &str,
    #[values("", "INT", "QUIT", "HUP", "KILL")] signal: &str,
) {
    // Under `nohup` the judge would inherit an ignored `HUP`. A caught one is reset for a child.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).unwrap();
    let log = tempfile::NamedTempFile::new().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let pids = || fs::read_to_string(log.path()).unwrap();
    let pause = || thread::sleep(Duration::from_millis(10));
    let script = format!(
        "{prefix} sleep 100 & echo $! >> \"$1\"; sleep {}",
        if signal.is_empty() { "0.02" } else { "100" }
    );
    let mut judge = judge(MARBLE, "--time-limit 60", &script);
    let mut judge =
        judge.arg(log.path()).env("TMPDIR", scratch.path()).stdout(Stdio::null()).spawn().unwrap();
    while pids().is_empty() {
        pause();
    }
    if !signal.is_empty() {
        run(&mut shell(&format!("kill -{signal} {}", judge.id())), "");
    }
    let code = judge.wait().unwrap().code();
    // After `KILL`, the supervisors are still at work.
    let timeout = if signal == "KILL" { 3000 } else { 1 };
    assert!((0..timeout).any(|_| !pids().lines().any(is_running) || {
        pause();
        false
    }));
    assert!(matches!((signal, code), ("", Some(1)) | ("KILL", None) | (_, Some(130))), "{code:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_judging_that_is_stopped_says_how_far_it_came() {
    let script = r#"exec "$0" judge -- sh -c "grep -q '^10 10' /dev/stdin && kill -INT $$ && sleep 9; exec '$1'" "#;
    let ran = run(shell(script).arg(learner(MARBLE)), "");
    assert_eq!((ran.code, &*ran.stdout), (Some(130), ""));
    assert!(
        ran.stderr.contains("Stopped with no verdict") && ran.stderr.contains("tests passed"),
        "{ran:?}"
    );
}

#[test]
fn the_users_own_children_are_spared() {
    let ran = run(&mut shell("sleep 100 >&- 2>&- & echo $!; exec \"$0\" judge -- echo 1"), "");
    let pid = ran.stdout.lines().next().unwrap();
    assert!(is_running(pid) && ran.code == Some(1), "{ran:?}");
    run(&mut shell(&format!("kill {pid}")), "");
}

#[rstest]
#[case("judge -- echo 1")]
#[case("show stacking.in --moves L")]
fn a_closed_pipe_keeps_a_failing_verdict(#[case] arguments: &str) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(command(MARBLE, arguments).stdout(writer).status().unwrap().code(), Some(1));
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    let ran =
        run(&mut shell("trap '' HUP; exec \"$0\" judge -- sh -c \"kill -HUP $$; sleep 0.1\""), "");
    assert!(ran.code == Some(1) && ran.stdout.starts_with("Wrong answer"), "{ran:?}");
}
