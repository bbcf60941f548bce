//! The packages of the workspace and of its dependencies, as Cargo describes them.

use anyhow::{Context, Result};
use serde_json::Value;
use xtask::cargo;

use crate::tools::printed;

/// What `cargo` prints for these `arguments`.
pub(crate) fn ask_cargo(arguments: &str) -> Result<String> {
    printed(&mut cargo(arguments))
}

/// The packages that `cargo metadata` lists with these `flags`.
pub(crate) fn packages(flags: &str) -> Result<Vec<Value>> {
    let command = format!("metadata --locked --format-version 1 {flags}");
    let mut metadata: Value = serde_json::from_str(&ask_cargo(command.trim_end())?)?;
    serde_json::from_value(metadata["packages"].take()).context("Cargo lists no packages")
}

/// A field of a package that is a text, or else nothing.
pub(crate) fn text<'a>(package: &'a Value, field: &str) -> &'a str {
    package[field].as_str().unwrap_or_default()
}
