//! The user's folders of tests.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use lockstep_judge::{Case, validate_in};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_service::{Context, TestFiles};
use lockstep_words::say;

use crate::{
    failure::{Failure, Result},
    files, input, locale,
};

pub(crate) fn read<P: Puzzle>(
    folder: &Path,
    problem: Problem,
    context: &Context,
) -> Result<Vec<Case<P>>> {
    let (locale, official) = (locale::of_errors(), problem.input::<P>());
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map_ok(|entry| entry.path()).collect());
    let paths: Vec<PathBuf> = entries.map_err(|error| Failure::cannot_read(folder, error))?;
    let mut cases = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "in")).sorted()
    {
        let boards =
            lockstep_service::boards::<P>(input::open(path)?.of_problem::<P>(problem)?, context)?;
        for boards in boards.chunks(if official.is_counted { official.max_boards } else { 1 }) {
            validate_in(&official, &official.write(boards)).map_err(|why| {
                let (path, why) = (path.display(), why.in_locale(locale).message);
                Failure::new(
                    say!(locale, "`{path}` has a board that is not official: {why}", path, why),
                    say!(locale, "a program is judged only on input that the problem allows"),
                )
            })?;
            cases.push(Case::new(path.display().to_string(), boards.to_vec()));
        }
    }
    if cases.is_empty() {
        return Err(Failure::new(
            say!(locale, "`{path}` has no `.in` files", path = folder.display()),
            say!(locale, "check --tests"),
        ));
    }
    Ok(cases)
}

/// Saves under the first name that is free, or that holds this input already.
pub(crate) fn save(test: &TestFiles, folder: &Path) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("counterexample-{number}.in"));
        let pair =
            [(path.with_extension("out"), test.output.clone()), (path.clone(), test.input.clone())];
        if files::first_clash(&pair).is_none() {
            return files::write_new(&pair).map(|()| path);
        }
        number += 1;
    }
}
