//! What a confined program can and cannot do.

use std::{fs, net::TcpListener};

use rstest::rstest;
use serde_json::Value;

use crate::{MARBLE, command, folder_of, has, judging::learner, run};

pub(crate) fn has_sandbox() -> bool {
    has("bwrap", "--unshare-all --ro-bind / / --proc /proc true")
}

fn judge(flags: &str, source: &str) -> Value {
    let source = format!(
        "#![allow(unused)] use std::{{fs::*, net::*}}; fn main() {{ {source}; std::process::exit(1) }}"
    );
    let folder = folder_of(&[("a.rs", &source)]);
    let ran =
        run(command(MARBLE, &format!("judge a.rs --format json {flags}")).current_dir(&folder), "");
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[rstest]
#[case::reads(r#"print!("{}", read_to_string("OTHER/secret").unwrap())"#)]
#[case::includes(r#"print!("{}", include_str!("OTHER/secret"))"#)]
#[case::writes(r#"write("OTHER/new", "").unwrap(); print!("reached")"#)]
#[case::connects(r#"TcpStream::connect("ADDRESS").unwrap(); print!("reached")"#)]
#[case::sees_variables(r#"std::env::var("CARGO_PKG_NAME").unwrap(); print!("reached")"#)]
fn it_reaches_nothing_of_the_users(#[case] source: &str) {
    let (other, server) =
        (folder_of(&[("secret", "reached")]), TcpListener::bind("127.0.0.1:0").unwrap());
    let source = source
        .replace("OTHER", other.path().to_str().unwrap())
        .replace("ADDRESS", &server.local_addr().unwrap().to_string());
    if has_sandbox() {
        assert_eq!(judge("--sandbox", &source)["actual"], "");
        assert_eq!(fs::read_dir(&other).unwrap().count(), 1);
        assert_eq!(judge("", &source)["actual"], "reached");
    }
}

/// The judge reads a file that a silent program names, and it is not confined itself.
#[rstest]
#[case::a_plain_file_is_read(r#"write("out.txt", "reached")"#, "reached")]
#[case::file(r#"symlink("OTHER/secret", "out.txt")"#, "")]
#[case::folder(r#"symlink("OTHER", "out"); let name = "out/secret""#, "")]
fn a_link_does_not_make_the_judge_read_for_it(#[case] source: &str, #[case] actual: &str) {
    let other = folder_of(&[("secret", "reached")]);
    let source = source.replace("OTHER", other.path().to_str().unwrap());
    // A program that reads nothing would be served its input under each name that it has.
    let start = "use std::os::unix::fs::symlink; std::io::read_to_string(std::io::stdin())";
    if has_sandbox() {
        assert_eq!(judge("--sandbox", &format!("{start}; {source}"))["actual"], actual);
    }
}

#[rstest]
#[case::own_folder(r#"write("a", "").unwrap(); write("/tmp/a", "").unwrap()"#, "exit status: 1")]
#[case::elsewhere(
    r#"assert!(["/a", "/dev/shm/a", "/usr/a"].iter().all(|to| write(to, "").is_err()))"#,
    "exit status: 1"
)]
#[case::signal("std::process::abort()", "SIGABRT")]
#[case::time("loop {}", "still running")]
#[case::memory("std::hint::black_box(vec![1u8; 150 << 20])", "more memory")]
fn it_is_measured_as_any_other(#[case] source: &str, #[case] reason: &str) {
    if has_sandbox() {
        let report = judge("--sandbox --time-limit 1 --memory-limit 100M", source);
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn a_right_command_is_accepted() {
    if has_sandbox() {
        let ran =
            run(command(MARBLE, "judge --sandbox --time-limit 60 --").arg(learner(MARBLE)), "");
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
}

/// The sandbox here only makes a small disk for the judge itself.
#[test]
fn a_full_disk_is_no_verdict() {
    let folder = folder_of(&[]);
    let mut judge = std::process::Command::new("bwrap");
    judge.args("--dev-bind / / --size 8192 --tmpfs".split(' ')).arg(folder.path());
    judge.arg(crate::BINARIES.join(MARBLE)).args(["judge", "--", learner(MARBLE)]);
    if has_sandbox() {
        let ran = run(judge.env("TMPDIR", folder.path()), "");
        assert!(ran.code == Some(2) && ran.stderr.contains("temporary folder"), "{ran:?}");
    }
}
