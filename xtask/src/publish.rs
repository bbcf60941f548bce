//! Publishes the crates one at a time. The registry takes five new ones at once, and then one in ten minutes.

use std::{thread::sleep, time::Duration};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use xtask::cargo;

use crate::packages::{packages, text};

const WAIT: Duration = Duration::from_mins(10);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only print the crates in their order
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for name in in_order(packages("--no-deps")?)? {
        println!("{name}");
        while !args.list && !publish(&name)? {
            println!("The registry asks us to wait. The next try is in ten minutes.");
            sleep(WAIT);
        }
    }
    Ok(())
}

/// The names of those of `packages` that are published, each after all that it depends on.
fn in_order(mut packages: Vec<Value>) -> Result<Vec<String>> {
    packages.retain(|package| package["publish"].is_null());
    let mut order = Vec::new();
    while !packages.is_empty() {
        let is_waiting = |needed: &Value| packages.iter().any(|it| it["name"] == needed["name"]);
        let is_ready = |package: &Value| {
            !package["dependencies"].as_array().into_iter().flatten().any(is_waiting)
        };
        let next = packages.iter().position(is_ready).context("the crates depend on each other")?;
        order.push(text(&packages.remove(next), "name").into());
    }
    Ok(order)
}

/// Whether this version of the crate `name` is now in the registry. If not, the registry has asked us to wait.
fn publish(name: &str) -> Result<bool> {
    let said = cargo(&format!("publish --locked --package {name}")).output()?;
    let errors = String::from_utf8_lossy(&said.stderr);
    if said.status.success() || errors.contains("already exists") {
        Ok(true)
    } else if errors.contains("429") {
        Ok(false)
    } else {
        bail!("{name} was not published:\n{errors}")
    }
}
