//! What a testlib validator writes about the cases of a valid input, for Polygon.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use crate::{
    failure::{Failure, Result},
    files,
};

const HEADER: &[u8] = b"MU\xF3\x01";

// Clap would print a doc comment.
#[derive(clap::Args)]
pub(crate) struct MarkupArgs {
    #[arg(long = "testMarkupFileName", hide = true)]
    markup_file: Option<PathBuf>,
    #[arg(long = "testCase", hide = true)]
    case: Option<NonZeroUsize>,
    #[arg(long = "testCaseFileName", hide = true)]
    case_file: Option<PathBuf>,
}

impl MarkupArgs {
    /// As in testlib, only an input that `is_counted` has cases, and one that it lacks writes nothing.
    pub(crate) fn write(&self, input: &str, is_counted: bool) -> Result<()> {
        // Of a valid input's lines, only a board's first has a space.
        let mut parts = vec![String::new()];
        for line in input.split_inclusive('\n') {
            parts.extend((is_counted && line.contains(' ')).then(String::new));
            if let Some(last) = parts.last_mut() {
                *last += line;
            }
        }
        if let Some(path) = &self.markup_file {
            let mut markup = HEADER.to_vec();
            for (case, part) in parts.iter().enumerate() {
                let tag = if case > 0 { format!("!c{case};") } else { String::new() };
                markup.extend((tag + &part.replace('\\', r"\\").replace('!', r"\!")).bytes());
            }
            put(path, &markup, HEADER)?;
        }
        match self.case.and_then(|case| parts.get(case.get())) {
            Some(case) => {
                let path = self.case_file.as_deref().unwrap_or("stdout".as_ref());
                put(path, case.as_bytes(), case.as_bytes())
            }
            None => Ok(()),
        }
    }
}

/// It replaces only an empty file, or one that starts with `mark`.
fn put(path: &Path, bytes: &[u8], mark: &[u8]) -> Result<()> {
    let written = match path.to_str() {
        Some("stdout") => io::stdout().write_all(bytes),
        Some("stderr") => io::stderr().write_all(bytes),
        _ if files::is_foreign(path, mark) => return Err(files::not_a_result(path)),
        _ => return files::replace(path, bytes),
    };
    written.map_err(|error| Failure::cannot_write(path, &error))
}
