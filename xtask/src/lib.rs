//! What the tasks and the golden tests share: finding the workspace, and building its binaries.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

/// The programs that the tests run.
pub const BINARIES: [&str; 7] = [
    "marble-escape",
    "pacman-meet",
    "two-coins",
    "learner-marble",
    "learner-pacman",
    "learner-coins",
    "unruly",
];

/// The example of a puzzle from outside the workspace, which they run too.
pub const OUTSIDE_PUZZLE: &str = "mouse_maze";

/// The workspace's top folder.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// `cargo` with these space-separated `arguments`, in the workspace.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(root());
    command
}

/// Runs `cargo build` with `arguments`, and returns the folder that the binaries are in.
///
/// # Errors
/// If the build fails.
pub fn build(arguments: &str) -> Result<PathBuf> {
    let mut command =
        cargo(&format!("build --locked --message-format json-render-diagnostics {arguments}"));
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");
    let messages = Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let folder = messages
        .filter(|message| message["profile"]["test"] == false)
        .filter(|message| message["target"]["kind"][0] == "bin")
        .find_map(|message| Some(Path::new(message["executable"].as_str()?).parent()?.to_owned()));
    folder.context("the build made no binary")
}

/// The folder of the commands and the learners' programs, for the test target named `test`.
///
/// `cargo test` builds only the binaries of the package under test, so they are built here. Naming the
/// test gives the libraries the features that `cargo test` gave them, so none is built twice. Under
/// Wine there is no `cargo`, and `LOCKSTEP_BINARIES` names the folder.
///
/// # Errors
/// If the build fails.
pub fn binaries_for(test: &str) -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("LOCKSTEP_BINARIES") {
        return Ok(folder.into());
    }
    let binaries = BINARIES.join(" --bin ");
    build(&format!("--quiet --workspace --test {test} --bin {binaries} --example {OUTSIDE_PUZZLE}"))
}
