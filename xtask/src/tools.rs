//! Outside tools, which only some tasks need.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use xtask::root;

pub(crate) fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// What `command` prints, if it succeeds.
pub(crate) fn printed(command: &mut Command) -> Result<String> {
    let said = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(said.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&said.stderr));
    Ok(String::from_utf8(said.stdout)?)
}

/// `advice` says how to install `tool`.
pub(crate) fn require(tool: &str, advice: &str) -> Result<()> {
    let works =
        Command::new(tool).arg("--version").output().is_ok_and(|said| said.status.success());
    ensure!(works, "`{tool}` is not installed: {advice}");
    Ok(())
}

/// A `cargo` command for another `target`. `CROSS_RUST` can name the `bin` folder of a toolchain that has it.
pub(crate) fn cross_cargo(command: &str, target: &str) -> Result<Command> {
    let folder = std::env::var_os("CROSS_RUST").map(PathBuf::from).unwrap_or_default();
    let mut ask = Command::new(folder.join("rustc"));
    let libraries = printed(ask.args(["--print", "target-libdir", "--target", target]))?;
    ensure!(
        PathBuf::from(libraries.trim()).is_dir(),
        "Rust cannot build for {target} yet: run `rustup target add {target}`"
    );
    let mut cargo = Command::new(folder.join("cargo"));
    cargo.env("RUSTC", folder.join("rustc")).current_dir(root());
    cargo.args([command, "--locked", "--target", target]);
    Ok(cargo)
}
