//! A pack as a page to print.

use itertools::Itertools;
use lockstep_puzzle::AnyPuzzle;
use lockstep_render::SheetHeading;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Note, Result, Rules, search::rate};

/// Longer rules would leave too little of a page for its cards.
pub(crate) const MAX_RULES_CHARACTERS: usize = 800;
pub(crate) const MAX_RULES_LINES: usize = 10;

/// How to make a sheet.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct SheetRequest {
    /// Any move limit. The problem's own plays no part.
    pub rules: Rules,
    /// The heading of each page.
    pub title: String,
    /// The rules as the designer tells them, in place of the puzzle's own words.
    pub told_rules: Option<String>,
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
    let locale = context.file_locale;
    let rules = request.told_rules.as_deref().unwrap_or(puzzle.player_rules(locale)).trim();
    if rules.chars().count() > MAX_RULES_CHARACTERS || rules.lines().count() > MAX_RULES_LINES {
        return Err(Error::LongSheetRules);
    }
    let settings = request.rules.of_level(puzzle, context);
    let levels = input.levels(&puzzle.official(), context).all()?;
    let mut answers = Vec::new();
    for (case, level) in (1..).zip(&levels) {
        let watch = context.watcher(case);
        answers.push(rate(case, &level.board, settings, settings.limits().watch(&watch))?);
    }
    answers
        .iter()
        .positions(Option::is_none)
        .for_each(|index| context.note(Note::NoSolution(index + 1)));
    let heading = SheetHeading { name: &request.title, rules };
    let html = lockstep_render::sheet(puzzle, locale, heading, &levels, &answers);
    Ok(Sheet { html, levels: levels.len() })
}
