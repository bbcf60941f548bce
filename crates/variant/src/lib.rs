//! Reads a teacher's variant of a problem from TOML. Start at [`read`].
//!
//! ```
//! let problem = lockstep_variant::read(lockstep_marble::PUZZLE, "format = 1\nbase = 13460\nmax_moves = 17", &[], &[])?;
//! assert_eq!(problem.max_moves, Some(17));
//! # Ok::<(), lockstep_variant::Error>(())
//! ```

mod error;
mod input;
mod value;

use std::{ops::RangeInclusive, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::{AnyProblem, AnyPuzzle, Variant};
use toml::de::DeTable;

pub use error::Error;
use error::Fault;
use value::{Table, Value};

const FORMAT: usize = 1;
const KEYS: [&str; 15] = [
    "format",
    "base",
    "title",
    "max_moves",
    "sides",
    "counts",
    "symbols",
    "cases",
    "label",
    "points",
    "time_limit",
    "memory_limit",
    "text",
    "languages",
    "show_base",
];
const MAX_MOVES: usize = 1000;
const MAX_TITLE: usize = 80;
const MAX_TEXT: usize = 4000;
const MAX_LABEL: usize = 40;
const SECONDS: RangeInclusive<f64> = 0.1..=60.0;
const MIN_MEBIBYTES: usize = 16;
const MAX_MEBIBYTES: usize = 4096;

type Result<T> = std::result::Result<T, Error>;

/// The problem that `text` describes. `groups` are the ids that may be given points, and `languages` those
/// that may be allowed.
///
/// # Errors
/// At the first key that is unknown or wrong, or that cannot go with the others.
pub fn read(
    puzzle: AnyPuzzle,
    text: &str,
    groups: &[&'static str],
    languages: &[&'static str],
) -> Result<AnyProblem> {
    let parsed = DeTable::parse(text).map_err(|why| {
        let at = why.span().map_or(0, |span| span.start);
        Error::new(text, at, Fault::NotToml(why.message().into()))
    })?;
    let table = Table::new(text, parsed.get_ref());
    let required = |key| table.get(key).ok_or_else(|| Error::new(text, 0, Fault::Missing(key)));
    // A later format may have keys that this one lacks.
    let format = required("format")?;
    if format.whole(1, usize::MAX >> 1)? != FORMAT {
        return Err(format.error(Fault::LaterFormat));
    }
    table.allow_only(&KEYS)?;
    let mut problem = base(puzzle, required("base")?)?;

    input::read(&table, &mut problem.input)?;
    let allowed = table.get("languages").map(|value| allowed(value, languages));
    problem.variant = Some(Variant {
        title: table.get("title").map(title).transpose()?,
        introduction: table.get("text").map(introduction).transpose()?,
        languages: allowed.transpose()?.unwrap_or_default(),
        shows_base: table.get("show_base").map_or(Ok(true), Value::truth)?,
        text: text.into(),
    });
    problem.label = table.get("label").map(label).transpose()?;
    problem.points =
        table.get("points").map(|value| points(value, groups)).transpose()?.unwrap_or_default();

    if let Some(value) = table.get("max_moves") {
        problem.max_moves = Some(value.whole(1, MAX_MOVES)? as u32);
    }
    if let Some(value) = table.get("time_limit") {
        problem.time_limit = Duration::from_secs_f64(value.number(SECONDS)?);
    }
    if let Some(value) = table.get("memory_limit") {
        problem.memory_limit = (value.whole(MIN_MEBIBYTES, MAX_MEBIBYTES)? as u64) << 20;
    }

    Ok(problem)
}

fn base(puzzle: AnyPuzzle, value: Value) -> Result<AnyProblem> {
    let number = value.whole(0, usize::MAX >> 1).ok();
    let found = number.and_then(|number| puzzle.problem(number.try_into().ok()?));
    let numbers = || puzzle.problems().map(|problem| problem.number).join(", ");
    found.ok_or_else(|| value.error(Fault::NoSuchBase(numbers())))
}

fn title(value: Value) -> Result<String> {
    let title = value.text()?.trim();
    let is_plain = (1..=MAX_TITLE).contains(&title.chars().count())
        && !title.contains(|c: char| c.is_control() || "`<>".contains(c));
    is_plain.then(|| title.into()).ok_or_else(|| value.error(Fault::Title(MAX_TITLE)))
}

fn introduction(value: Value) -> Result<String> {
    let text = value.text()?.trim();
    let is_plain = text.chars().count() <= MAX_TEXT
        && !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    is_plain.then(|| text.into()).ok_or_else(|| value.error(Fault::Introduction(MAX_TEXT)))
}

fn allowed(value: Value, languages: &[&'static str]) -> Result<Vec<&'static str>> {
    let fault = |value: Value| value.error(Fault::Languages(languages.join(" ")));
    let known = |item: Value| {
        let id = item.text().map_err(|_| fault(item))?;
        languages.iter().copied().find(|&known| known == id).ok_or_else(|| fault(item))
    };
    let items = value.list().filter(|items| !items.is_empty()).ok_or_else(|| fault(value))?;
    items.into_iter().map(known).collect()
}

/// Only ASCII is printed alike by every language on every system.
fn label(value: Value) -> Result<String> {
    let label = value.text()?.split(' ').filter(|word| !word.is_empty()).join(" ");
    let is_plain = |c: char| c == ' ' || c.is_ascii_graphic() && !"`{}".contains(c);
    let is_fit =
        (1..=MAX_LABEL).contains(&label.len()) && label.replace("{case}", "").chars().all(is_plain);
    is_fit.then_some(label).ok_or_else(|| value.error(Fault::Label(MAX_LABEL)))
}

fn points(value: Value, groups: &[&'static str]) -> Result<Vec<(&'static str, u32)>> {
    let table = value.table()?;
    table.allow_only(groups)?;
    let given = groups.iter().filter_map(|&id| Some((id, table.get(id)?)));
    let points: Vec<_> =
        given.map(|(id, value)| Ok((id, value.whole(0, 100)? as u32))).try_collect()?;
    match points.iter().map(|&(_, points)| points).sum() {
        100 => Ok(points),
        sum => Err(value.error(Fault::Points(sum))),
    }
}
