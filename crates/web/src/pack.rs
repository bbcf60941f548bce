//! The calls about a text of boards.

use itertools::Itertools;
use lockstep_grid::{Cell, Diagnostic, Grid, Level, Reader};
use lockstep_make::{DesignSummary, Template, pack_text};
use lockstep_puzzle::{Designable, Puzzle};
use lockstep_render::level_title;
use lockstep_words::{Locale, say};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    complaint::{Complaint, Reply},
    desk::Desk,
};

#[derive(Deserialize)]
pub(crate) struct Recipe {
    template: String,
    add: Vec<(char, (usize, usize))>,
    moves: (usize, usize),
    levels: usize,
    seed: u64,
}

/// The sound levels of `text`. With none, it may still be a grid to go on painting.
pub(crate) fn read<P: Puzzle>(locale: Locale, text: &str) -> Value {
    let (mut reader, end) = read_with::<P::Cell>(Reader::of_pack(), text);
    let complaint = |diagnostic: &Diagnostic| Complaint::about_text(locale, diagnostic);
    let grid = end.is_err().then(|| grid::<P::Cell>(locale, text).ok()).flatten();
    json!({
        "levels": levels(locale, &reader.take_pack()),
        "grid": grid.map(|grid| grid.to_string()),
        "error": end.as_ref().err().map(complaint),
        "warnings": reader.warnings().iter().map(complaint).collect_vec(),
    })
}

pub(crate) fn levels<C: Cell>(locale: Locale, levels: &[Level<C>]) -> Value {
    let level = |(number, level): (usize, &Level<C>)| json!({ "title": level_title(locale, number, level), "board": level.board.to_string() });
    (1..).zip(levels).map(level).collect()
}

pub(crate) fn design<P: Puzzle>(desk: &Desk, recipe: Recipe) -> Reply {
    let (Recipe { template, add, moves: (least, most), levels: wanted, seed }, locale) =
        (recipe, desk.locale);
    let supply = |(symbol, (least, most))| Some((P::Cell::from_symbol(symbol)?, least..=most));
    let template =
        Template::new(grid(locale, &template)?, add.into_iter().filter_map(supply).collect());
    let template = template.map_err(|error| Complaint::new(error.words(locale)))?;
    let watch = |made| desk.tell(|| say!(locale, "{made} of {wanted} levels", made, wanted));
    let levels = lockstep_make::design::<P>(&template, least..=most, wanted, seed, &watch);
    let message = DesignSummary::of(&levels, wanted, Some(least..=most)).words::<P>(locale);
    Ok(json!({ "text": pack_text(&levels), "message": message }))
}

pub(crate) fn sheet<P: Designable>(desk: &Desk, name: &str, text: &str) -> Reply {
    let levels = read_with(Reader::of_pack(), text).0.take_pack();
    let answer = |level: &Level<_>| -> Reply<_> {
        Ok(desk.search::<P>(&level.board)?.outcome.moves().map(<[_]>::to_vec))
    };
    let answers: Vec<_> = levels.iter().map(answer).try_collect()?;
    Ok(lockstep_render::sheet::<P>(desk.locale, name, P::KIT.rules, &levels, &answers).into())
}

fn grid<C: Cell>(locale: Locale, text: &str) -> Reply<Grid<C>> {
    let (mut reader, end) = read_with(Reader::of_template(), text);
    end.map_err(|error| Complaint::about_text(locale, &error))?;
    reader.take_template().map_err(|found| {
        Complaint::new(say!(locale, "expected one board, but found {found}", found))
    })
}

fn read_with<C: Cell>(mut reader: Reader<C>, text: &str) -> (Reader<C>, Result<(), Diagnostic>) {
    let end = reader.feed(text.as_bytes()).and_then(|()| reader.finish());
    (reader, end)
}
