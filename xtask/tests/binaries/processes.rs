//! Programs that misbehave.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rstest::rstest;
use serde_json::Value;

use crate::{MARBLE, command, run};

fn judge(script: &str, seconds: &str) -> Command {
    let mut command =
        command(MARBLE, &format!("judge --format json --time-limit {seconds} -- sh -c"));
    command.arg(script);
    command
}

#[rstest]
#[case::hangs("sleep 100", "0.02", "time-limit", "still running")]
#[case::floods_its_errors("yes >&2", "0.02", "time-limit", "still running")]
#[case::never_reads("true", "60", "wrong-answer", "ends before the answer")]
#[case::floods("yes", "60", "wrong-answer", "floods its output")]
#[case::fails("echo 1; echo oops >&2; exit 7", "60", "runtime-error", "7")]
#[case::is_killed("kill -9 $$", "60", "runtime-error", "SIGKILL")]
fn each_gets_its_verdict(
    #[case] script: &str,
    #[case] seconds: &str,
    #[case] verdict: &str,
    #[case] reason: &str,
) {
    let ran = run(&mut judge(script, seconds), "");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert!(
        report["verdict"] == verdict && report["reason"].as_str().unwrap().contains(reason),
        "{report}"
    );
    assert!(ran.stdout.len() < 10_000);
    assert_eq!(report["stderr"] == "oops\n", script.contains("oops"));
}

#[rstest]
#[case::in_the_background("")]
#[cfg_attr(target_os = "linux", case::in_a_session_of_its_own("setsid"))]
fn no_child_is_left_running(#[case] prefix: &str, #[values(false, true)] is_interrupted: bool) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let pids = || fs::read_to_string(log.path()).unwrap();
    let signal = |name: &str, pid: &str| {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]), "").code
    };
    let script = format!(
        "{prefix} sleep 100 & echo $! >> \"$0\"; sleep {}",
        if is_interrupted { "100" } else { "0.02" }
    );
    let mut judge = judge(&script, "60").arg(log.path()).stdout(Stdio::null()).spawn().unwrap();
    while pids().is_empty() {
        thread::sleep(Duration::from_millis(10));
    }
    if is_interrupted {
        signal("INT", &judge.id().to_string());
    }
    assert_eq!(judge.wait().unwrap().code(), Some(if is_interrupted { 130 } else { 1 }));
    assert!(pids().lines().all(|pid| signal("0", pid) != Some(0)));
}
