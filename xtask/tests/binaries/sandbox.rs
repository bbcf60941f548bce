//! What a confined program can and cannot do.

use std::{fs, net::TcpListener, os::unix::fs::symlink, process::Command};

use rstest::rstest;
use serde_json::Value;

use crate::{BINARIES, MARBLE, PUZZLES, command, folder_of, has, judging::learner, run};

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
    let other = folder_of(&[("secret", "reached")]);
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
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
#[case::one_large_file(r#"write("log", vec![1; 17 << 20])"#, "more to files")]
#[case::many_files(r#"for n in 0..1100 { write(format!("/tmp/{n}"), ""); }"#, "more to files")]
#[case::deleted_file(
    r#"let mut file = File::create("a").unwrap(); remove_file("a");
    std::io::Write::write_all(&mut file, &vec![1; 17 << 20]); std::thread::park()"#,
    "more to files"
)]
#[case::file_in_memory(
    r#"unsafe extern "C" { fn memfd_create(name: *const u8, flags: u32) -> i32; }
    let mut file: File = unsafe { std::os::fd::FromRawFd::from_raw_fd(memfd_create(b"a\0".as_ptr(), 0)) };
    for _ in 0..150 { std::io::Write::write_all(&mut file, &[1; 1 << 20]); } std::thread::park()"#,
    "more memory"
)]
#[case::threads(
    "for _ in 0..300 { std::thread::spawn(std::thread::park); } std::thread::park()",
    "more processes or threads"
)]
fn it_is_measured_as_any_other(#[case] source: &str, #[case] reason: &str) {
    if has_sandbox() {
        let report = judge("--sandbox --time-limit 1 --memory-limit 100M", source);
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn it_cannot_raise_its_limit_on_a_files_size() {
    let script = "ulimit -f unlimited || echo refused";
    if has_sandbox() {
        let ran = run(command(MARBLE, "judge --sandbox --format json -- sh -c").arg(script), "");
        assert!(ran.stdout.contains(r#""actual":"refused\n""#), "{ran:?}");
    }
}

/// As `pip` installs them: in the `bin` folder of the interpreter, which the sandbox must show.
#[test]
fn it_cannot_run_the_solvers() {
    let environment = folder_of(&[("bin/other", ""), ("envs/class/bin/other", "")]);
    let bin = environment.path().join("bin");
    symlink("/bin/sh", bin.join("interpreter")).unwrap();
    let mut script = String::from("ls $0");
    for (name, _) in PUZZLES {
        for folder in ["bin", "envs/class/bin"] {
            fs::copy("/bin/echo", environment.path().join(folder).join(name)).unwrap();
            script = format!("{script}; $0/{folder}/{name} reached");
        }
    }
    let output = |flags: &str| {
        let mut judge = command(MARBLE, &format!("judge --format json {flags} --"));
        judge.arg(bin.join("interpreter")).args(["-c", &script]).arg(environment.path());
        let report: Value = serde_json::from_str(&run(&mut judge, "").stdout).unwrap();
        report["actual"].as_str().unwrap().to_owned()
    };
    if has_sandbox() {
        assert_eq!(output("--sandbox"), "bin\nenvs\n");
        assert_eq!(output("").matches("reached").count(), 6);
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
    let mut judge = Command::new("bwrap");
    judge.args("--dev-bind / / --size 8192 --tmpfs".split(' ')).arg(folder.path());
    judge.arg(BINARIES.join(MARBLE)).args(["judge", "--", &learner(MARBLE)]);
    if has_sandbox() {
        let ran = run(judge.env("TMPDIR", folder.path()), "");
        assert!(ran.code == Some(2) && ran.stderr.contains("temporary folder"), "{ran:?}");
    }
}

#[test]
fn a_program_that_fills_a_small_disk_is_blamed_itself() {
    let folder = folder_of(&[("a.py", "input(); open('log', 'w').write('x' * (99 << 20))")]);
    let disk = folder_of(&[]);
    let mut judge = Command::new("bwrap");
    judge.args("--dev-bind / / --size 64000000 --tmpfs".split(' ')).arg(disk.path());
    judge.arg(BINARIES.join(MARBLE)).arg("judge").arg(folder.path().join("a.py"));
    if has_sandbox() && has("python3", "--version") {
        let ran = run(judge.env("TMPDIR", disk.path()), "");
        assert!(ran.code == Some(1) && ran.stdout.starts_with("File limit"), "{ran:?}");
    }
}
