//! What the tasks and the golden tests share: finding the workspace, building its binaries, and the
//! learners' programs.

pub mod learners;

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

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
        .find_map(|message| Some(Path::new(message["executable"].as_str()?).parent()?.to_owned()));
    folder.context("the build made no binary")
}
