//! The tests that need several crates: mostly the real binaries, run as a user runs them. They are one
//! program, so that they are linked once and both cores stay busy.

mod catalogue;
mod clocks;
#[cfg(unix)]
mod compilers;
#[cfg(unix)]
mod docs;
mod files;
mod fixing;
mod golden;
mod grading;
mod judging;
mod making;
mod naming;
#[cfg(unix)]
mod outside;
mod packages;
mod practice;
#[cfg(unix)]
mod processes;
mod protocols;
#[cfg(target_os = "linux")]
mod sandbox;
mod scoring;
mod solving;
mod sources;
#[cfg(unix)]
mod terminal;
mod variants;
mod warm;
mod watching;

use std::{
    io::{Seek, Write},
    path::PathBuf,
    process::Command,
    sync::LazyLock,
};

const MARBLE: &str = "marble-escape";
const PACMAN: &str = "pacman-meet";
const COINS: &str = "two-coins";
/// Each command, and its puzzle's name in the page and in `testdata`.
const PUZZLES: [(&str, &str); 3] = [(MARBLE, "marble"), (PACMAN, "pacman"), (COINS, "coins")];

static BINARIES: LazyLock<PathBuf> = LazyLock::new(|| xtask::binaries_for("binaries").unwrap());

#[derive(Debug, PartialEq)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// `binary` with these space-separated `arguments`, in the folder of its test data.
fn command(binary: &str, arguments: &str) -> Command {
    let mut command = Command::new(BINARIES.join(binary));
    command
        .args(arguments.split_whitespace())
        .current_dir(testdata(binary))
        // Some learners crash hundreds of times, and a backtrace takes far longer than their search.
        .env_remove("RUST_BACKTRACE")
        .env_remove("COLUMNS")
        .env_remove("LOCKSTEP_LANG");
    command
}

fn testdata(binary: &str) -> PathBuf {
    xtask::root().join("testdata").join(puzzle_of(binary))
}

fn puzzle_of(binary: &str) -> &'static str {
    PUZZLES.iter().find(|puzzle| puzzle.0 == binary).unwrap().1
}

fn run(command: &mut Command, input: &str) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The standard output of a command that must succeed.
fn output(binary: &str, arguments: &str, input: &str) -> String {
    let ran = run(&mut command(binary, arguments), input);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout
}

/// Whether `tool` works. If not, the test is skipped.
fn has(tool: &str, arguments: &str) -> bool {
    let works = Command::new(tool)
        .args(arguments.split(' '))
        .output()
        .is_ok_and(|said| said.status.success());
    if !works {
        skip_without(tool);
    }
    works
}

/// Says that a test is skipped, or fails it if `LOCKSTEP_TOOLS` lists this tool or source extension.
fn skip_without(need: &str) {
    let required = std::env::var("LOCKSTEP_TOOLS").unwrap_or_default();
    assert!(!required.split(' ').any(|name| name == need), "`{need}` does not work here");
    // The test harness hides what is printed through its macros.
    _ = writeln!(std::io::stderr(), "skipped a test that needs `{need}`");
}

/// A temporary folder with these files in it.
fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| std::fs::write(path, text))
            .unwrap();
    }
    folder
}
