//! A hidden file beside the results of a grading, from which the next run goes on.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use itertools::Itertools;
use lockstep_service::Marks;
use serde::{Deserialize, Serialize};

use crate::{
    failure::{Failure, Result},
    files,
};

/// One line of the file.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    Seed(u64),
    Marks(Box<Marks>),
    /// The report at this path, within the folder of reports, was written for this class.
    Report(String),
    /// The file of this name was written for the site, with this checksum.
    Upload(String, u32),
}

#[derive(Default)]
pub(super) struct Journal {
    pub(super) path: Option<PathBuf>,
    pub(super) seed: Option<u64>,
    pub(super) marks: Vec<Marks>,
    pub(super) reports: Vec<String>,
    pub(super) uploads: Vec<(String, u32)>,
}

impl Journal {
    /// With no `path`, nothing is kept. A line that a crash has cut short is dropped.
    pub(super) fn open(path: Option<PathBuf>) -> Self {
        let bytes = path.as_ref().and_then(|path| fs::read(path).ok()).unwrap_or_default();
        let mut journal = Self { path, ..Self::default() };
        for line in bytes.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice) {
            match line {
                Line::Seed(seed) => journal.seed = Some(seed),
                Line::Marks(marks) => journal.marks.push(*marks),
                Line::Report(path) => journal.reports.push(path),
                Line::Upload(name, checksum) => journal.uploads.push((name, checksum)),
            }
        }
        journal
    }

    pub(super) fn append(&self, lines: impl IntoIterator<Item = Line>) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let file = File::options().append(true).create(true).open(path);
        let written = file.and_then(|mut file| file.write_all(text(lines).as_bytes()));
        written.map_err(|error| Failure::cannot_write(path, &error))
    }

    /// Drops all that it had.
    pub(super) fn replace(&self, lines: impl IntoIterator<Item = Line>) -> Result<()> {
        self.path.as_ref().map_or(Ok(()), |path| files::replace(path, text(lines)))
    }
}

fn text(lines: impl IntoIterator<Item = Line>) -> String {
    lines.into_iter().map(|line| format!("\n{}", serde_json::json!(line))).join("")
}
