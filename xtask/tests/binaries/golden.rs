//! One snapshot for each case in a puzzle's folder of `testdata`.
//!
//! `NAME.cmd` holds the arguments of one run on each line, where `#` starts a comment. A `NAME.in`
//! with no such file is solved in both output formats. A name that ends in `-unix` is skipped on Windows.

use std::{collections::BTreeSet, fmt::Write, fs, panic::catch_unwind, path::Path};

use itertools::Itertools;

use crate::{PUZZLES, Ran, command, run, testdata};

#[test]
fn every_case_matches_its_snapshot_and_every_snapshot_has_a_case() {
    let mut differing = Vec::new();
    let mut orphans = stems(&xtask::root().join("xtask/tests/binaries/snapshots"), "snap");
    for (binary, _) in PUZZLES {
        let folder = testdata(binary);
        for case in &stems(&folder, "in") | &stems(&folder, "cmd") {
            let name = format!("{binary}--{case}");
            orphans.remove(&name);
            if cfg!(not(unix)) && case.ends_with("-unix") {
                continue;
            }
            let transcript = transcript(binary, &case);
            // Going on after a mismatch leaves every difference for one review.
            if catch_unwind(|| assert_snapshot(&name, &transcript)).is_err() {
                differing.push(name);
            }
        }
    }
    assert!(differing.is_empty(), "changed or missing: {differing:?}; run `cargo insta review`");
    assert!(orphans.is_empty(), "no case for these snapshots: {orphans:?}; delete them");
}

fn assert_snapshot(name: &str, transcript: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, transcript);
    });
}

fn stems(folder: &Path, extension: &str) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == extension));
    paths.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
}

fn transcript(binary: &str, case: &str) -> String {
    let script = fs::read_to_string(testdata(binary).join(format!("{case}.cmd")));
    let script = script.unwrap_or(format!("{case}.in\n--format json {case}.in"));
    let runs = script
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| (line, run(&mut command(binary, line), "")));
    let mut text = String::new();
    for (line, Ran { code, stdout, stderr }) in runs {
        let stderr = stderr.lines().map(|line| format!("! {}\n", on_any_system(line))).join("");
        writeln!(text, "$ {binary} {line}\n{stdout}{stderr}[exit {}]\n", code.unwrap()).unwrap();
    }
    text
}

/// Each system has its own words for a failed call.
fn on_any_system(line: &str) -> String {
    match line.rsplit_once(": ").filter(|(_, reason)| reason.contains("(os error ")) {
        Some((start, _)) => format!("{start}: [the system's reason]"),
        None => line.into(),
    }
}
