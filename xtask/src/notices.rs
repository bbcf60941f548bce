//! The licences of the crates that are built into a program, which must go wherever it goes.

use std::{collections::HashSet, fmt::Write, fs, path::Path};

use anyhow::Result;
use serde_json::Value;
use xtask::root;

use crate::packages::{ask_cargo, packages, text};

const COMMANDS: [&str; 3] = ["marble-escape", "pacman-meet", "two-coins"];
const FILE_NAMES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];

/// Writes `NOTICES.txt` beside each command's manifest, where maturin puts it into the wheel and the sdist.
pub(crate) fn run() -> Result<()> {
    for command in COMMANDS {
        let path = root().join("crates").join(command).join("NOTICES.txt");
        fs::write(&path, notices(command, "all")?)?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

/// Lockstep's licence, and those of all that `package` is linked with on this `target`.
pub(crate) fn notices(package: &str, target: &str) -> Result<String> {
    let tree =
        format!("tree --locked --package {package} --target {target} --edges normal --prefix none");
    let tree = ask_cargo(&tree)?;
    let linked: HashSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let mut out = format!("Lockstep\n\n{}", fs::read_to_string(root().join("LICENSE"))?);
    out += "\nIt is built with Rust's standard library (MIT OR Apache-2.0), and with what follows.";
    let mut texts = HashSet::new();
    for package in packages("")?.iter().filter(|package| !package["source"].is_null()) {
        let name = text(package, "name");
        let version = text(package, "version");
        if !linked.contains(&vec![name, &format!("v{version}")]) {
            continue;
        }
        let licence = text(package, "license");
        let rule = "=".repeat(78);
        write!(
            out,
            "\n\n{rule}\n{name} {version}\nLicence: {licence}\nSource: https://crates.io/crates/{name}/{version}"
        )?;
        for file in licence_files(package)? {
            // Many crates carry the very same text.
            let is_new = texts.insert(file.split_whitespace().collect::<String>());
            write!(
                out,
                "\n\n{}",
                if is_new { file.trim_end() } else { "(A text that stands above.)" }
            )?;
        }
    }
    Ok(out)
}

fn licence_files(package: &Value) -> Result<Vec<String>> {
    let folder = Path::new(text(package, "manifest_path")).with_file_name("");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if FILE_NAMES.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths.iter().map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into())).collect()
}
