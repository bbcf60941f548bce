//! `cargo xtask bench judge`: the CPU time to accept a right program, beside another build's.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use anyhow::{Result, ensure};
use serde_json::Value;
use wait4::Wait4;

/// Each of `peers` is the path of another `marble-escape`.
pub(super) fn run(peers: &[String], folder: &Path) -> Result<()> {
    let sources = xtask::root().join("testdata/sources");
    let python = folder.join("right.py");
    fs::write(&python, right_python()?)?;
    println!("| Program | Judge | Tests | CPU time | Of this build's |\n|---|---|--:|--:|--:|");
    let programs =
        [("C", sources.join("main.c")), ("Python", python), ("Java", sources.join("Main.java"))];
    for (language, source) in programs {
        let (tests, own) = measure(&folder.join("marble-escape"), &source, folder)?;
        println!("| {language} | this build | {tests} | {own:.1} s | |");
        for peer in peers {
            let (tests, seconds) = measure(peer.as_ref(), &source, folder)?;
            println!(
                "| {language} | `{peer}` | {tests} | {seconds:.1} s | {:.1}× |",
                seconds / own
            );
        }
    }
    Ok(())
}

/// The sample program, with its one mistake mended.
pub(super) fn right_python() -> Result<String> {
    let wrong = fs::read_to_string(xtask::root().join("testdata/sources/main.py"))?;
    Ok(wrong.replace(r#"red == places["O"]"#, r#"red == places["O"] != blue"#))
}

/// How many tests ran, and the seconds that the judge and all that it started took.
fn measure(judge: &Path, source: &Path, folder: &Path) -> Result<(Value, f64)> {
    let report = folder.join("bench.json");
    let mut command = Command::new(judge);
    command.args(["judge", "--format", "json"]).arg(source).stdout(File::create(&report)?);
    let wait4::ResUse { status, rusage } = command.spawn()?.wait4()?;
    ensure!(status.success(), "`{}` did not accept `{}`", judge.display(), source.display());
    let report: Value = serde_json::from_slice(&fs::read(report)?)?;
    Ok((report["tests"].clone(), (rusage.utime + rusage.stime).as_secs_f64()))
}
