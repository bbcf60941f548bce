//! The user's folders of tests.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use lockstep_judge::{AnswerKey, Case, official_input, validate};
use lockstep_puzzle::Puzzle;

use crate::{failure::Result, files, input::Input, message::Error};

pub(crate) fn read<P: Puzzle>(folder: &Path) -> Result<Vec<Case<P>>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map_ok(|entry| entry.path()).collect());
    let paths: Vec<PathBuf> = entries.map_err(|error| Error::CannotRead(folder.into(), error))?;
    let mut cases = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "in")).sorted()
    {
        let boards = Input::<P>::read_all(path)?;
        for boards in boards.chunks(if P::OFFICIAL.is_counted { boards.len() } else { 1 }) {
            validate::<P>(&official_input::<P>(boards))
                .map_err(|error| Error::UnofficialTest(path.clone(), Box::new(error)))?;
            cases.push(Case::new(path.display().to_string(), boards.to_vec()));
        }
    }
    if cases.is_empty() {
        return Err(Error::NoTests(folder.into()).into());
    }
    Ok(cases)
}

/// Saves under the first name that is free, or that holds this input already.
pub(crate) fn save<P: Puzzle>(key: &AnswerKey<P>, folder: &Path) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("counterexample-{number}.in"));
        let pair = [(path.with_extension("out"), key.output()), (path.clone(), key.input())];
        if files::first_clash(&pair).is_none() {
            return files::write_new(&pair).map(|()| path);
        }
        number += 1;
    }
}
