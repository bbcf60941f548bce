//! `--problem`: the number of one of the puzzle's problems, or the file of a variant.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lockstep_puzzle::{AnyProblem, AnyPuzzle};
use lockstep_words::say;

use crate::{
    failure::{Failure, Result},
    input,
    locale::of_errors,
};

const TAKE_A_VARIANT: [&str; 9] =
    ["solve", "show", "gen", "validate", "check", "statement", "judge", "grade", "export"];

/// Takes any name but a number that no problem has.
#[derive(Clone)]
pub(crate) struct ProblemParser(pub(crate) AnyPuzzle);

impl ProblemParser {
    fn numbers(&self) -> impl Iterator<Item = PossibleValue> {
        self.0.problems().map(|problem| problem.number.to_string().into())
    }
}

impl TypedValueParser for ProblemParser {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<OsString, clap::Error> {
        if value.as_encoded_bytes().iter().all(u8::is_ascii_digit) {
            PossibleValuesParser::new(self.numbers()).parse_ref(command, flag, value)?;
        }
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.numbers()))
    }
}

/// The problem that `command` was given as `value`.
pub(crate) fn resolve(
    puzzle: AnyPuzzle,
    value: Option<&OsString>,
    command: &str,
) -> Result<AnyProblem> {
    let Some(value) = value else { return Ok(puzzle.default_problem()) };
    if let Some(stock) = puzzle.problems().find(|problem| *value == *problem.number.to_string()) {
        return Ok(stock);
    }
    if !TAKE_A_VARIANT.contains(&command) {
        return Err(Failure::new(
            say!(of_errors(), "`{command}` takes no variant", command),
            say!(of_errors(), "these do: {commands}", commands = TAKE_A_VARIANT.join(", ")),
        ));
    }
    Ok(lockstep_service::variant(puzzle, input::open(Path::new(value))?)?)
}
