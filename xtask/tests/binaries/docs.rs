//! Every `console` example in the docs, and the example in each `--help`, must print what it shows.

use std::{env, fs, iter, process::Command};

use itertools::Itertools;

use crate::{BINARIES, PUZZLES, output, run, skip_without};

const VERDICTS: [&str; 4] = ["Wrong answer", "Runtime error", "틀렸습니다", "런타임 에러"];

#[test]
fn the_examples_work_as_shown() {
    let pages =
        fs::read_dir(xtask::root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([xtask::root().join("README.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .join("");
    let blocks = pages.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let helps = PUZZLES.map(|(binary, _)| output(binary, "--help", "").replace("\n  ", "\n"));
    let blocks = blocks.chain(helps.iter().map(String::as_str));
    // This test run has built what `cargo build` would, though perhaps in another folder.
    let examples = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .filter(|example| !example.starts_with("cargo "));
    let examples = examples.map(|example| example.split_once('\n').unwrap()).collect_vec();
    assert!(!examples.is_empty());

    let path = env::var_os("PATH").unwrap();
    let path =
        env::join_paths(iter::once(BINARIES.clone()).chain(env::split_paths(&path))).unwrap();
    for (line, shown) in examples {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line.replace("target/debug/", "")]).current_dir(xtask::root());
        let ran =
            run(shell.env("PATH", &path).env_remove("COLUMNS").env_remove("LOCKSTEP_LANG"), "");
        if let Some((tool, _)) = ran.stderr.split_once("` is not installed") {
            skip_without(tool.rsplit('`').next().unwrap());
            continue;
        }
        // Only a failing verdict is shown with a code other than 0.
        let code = i32::from(VERDICTS.iter().any(|verdict| shown.starts_with(verdict)));
        let expected = (Some(code), steady(shown), "");
        assert_eq!((ran.code, steady(&ran.stdout), ran.stderr.as_str()), expected, "{line}");
    }
}

/// `text` without the figures that differ from run to run.
fn steady(text: &str) -> String {
    let figures = |line: &str| {
        if line.starts_with("Time and memory") {
            line.replace(char::is_numeric, "")
        } else {
            line.into()
        }
    };
    text.trim_end().lines().map(figures).join("\n")
}
