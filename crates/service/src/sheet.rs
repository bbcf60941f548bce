//! A pack as a page to print.

use itertools::Itertools;
use lockstep_puzzle::{Kit, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Input, Note, Result, Rules, search::search};

/// How to make a sheet.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct SheetRequest {
    /// Any move limit. The problem's own plays no part.
    pub rules: Rules,
    /// The heading of each page.
    pub title: String,
}

/// Cards to print, with an answer key.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Sheet {
    /// The page.
    pub html: String,
    /// How many levels it has.
    pub levels: usize,
}

/// The sheet for the levels of `input`. Each that has no solution is noted.
pub fn sheet<P: Puzzle>(
    request: &SheetRequest,
    kit: &Kit<P::Cell>,
    input: Input,
    context: &Context,
) -> Result<Sheet> {
    let settings = request.rules.of_level::<P>(context);
    let (levels, end) = input.levels(context);
    end?;
    let mut answers = Vec::new();
    for (case, level) in (1..).zip(&levels) {
        let outcome = search::<P>(
            case,
            &level.board,
            settings,
            settings.limits().watch(&context.watcher(case)),
        )?;
        answers.push(outcome.moves().map(<[_]>::to_vec));
    }
    answers
        .iter()
        .positions(Option::is_none)
        .for_each(|index| context.note(Note::NoSolution(index + 1)));
    let html = lockstep_render::sheet::<P>(
        context.file_locale,
        &request.title,
        kit.rules,
        &levels,
        &answers,
    );
    Ok(Sheet { html, levels: levels.len() })
}
