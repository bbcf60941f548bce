//! A pack as a page to print.

use itertools::Itertools;
use lockstep_puzzle::AnyPuzzle;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Input, Note, Result, Rules, search::search};

/// How to make a sheet.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct SheetRequest {
    /// Any move limit. The problem's own plays no part.
    pub rules: Rules,
    /// The heading of each page.
    pub title: String,
}

/// Cards to print, with an answer key.
#[derive(Debug, Serialize, TS)]
pub struct Sheet {
    /// The page.
    pub html: String,
    /// How many levels it has.
    pub levels: usize,
}

/// The sheet for the levels of `input`. Each that has no solution is noted.
pub fn sheet(
    puzzle: AnyPuzzle,
    request: &SheetRequest,
    input: Input,
    context: &Context,
) -> Result<Sheet> {
    let settings = request.rules.of_level(puzzle, context);
    let levels = input.levels(&puzzle.official(), context).all()?;
    let mut answers = Vec::new();
    for (case, level) in (1..).zip(&levels) {
        let outcome =
            search(case, &level.board, settings, settings.limits().watch(&context.watcher(case)))?;
        answers.push(outcome.moves().map(<[_]>::to_vec));
    }
    answers
        .iter()
        .positions(Option::is_none)
        .for_each(|index| context.note(Note::NoSolution(index + 1)));
    let html =
        lockstep_render::sheet(puzzle, context.file_locale, &request.title, &levels, &answers);
    Ok(Sheet { html, levels: levels.len() })
}
