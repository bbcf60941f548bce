//! Reads a teacher's variant of a problem from TOML. Start at [`read`].
//!
//! ```
//! use lockstep_marble::Marble;
//!
//! let problem = lockstep_variant::read::<Marble>("format = 1\nbase = 13460\nmax_moves = 17", &[])?;
//! assert_eq!(problem.max_moves, Some(17));
//! # Ok::<(), lockstep_variant::Error>(())
//! ```

mod error;
mod input;
mod value;

use std::time::Duration;

use itertools::Itertools;
use lockstep_puzzle::{Problem, Puzzle, Variant};
use toml::de::DeTable;

pub use error::Error;
use error::Fault;
use value::{Table, Value};

const FORMAT: usize = 1;
const KEYS: [&str; 12] = [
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
];
const MAX_MOVES: usize = 1000;
const MAX_TITLE: usize = 80;
const MAX_LABEL: usize = 40;
const SECONDS: [f64; 2] = [0.1, 60.0];
const MEBIBYTES: [usize; 2] = [16, 4096];

type Result<T> = std::result::Result<T, Error>;

/// The problem that `text` describes. `groups` are the ids that may be given points.
///
/// Problems are copied freely, so the few bytes of each variant are never freed.
///
/// # Errors
/// At the first key that is unknown or wrong, or that cannot go with the others.
pub fn read<P: Puzzle>(text: &str, groups: &[&'static str]) -> Result<Problem> {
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
    let base = base::<P>(required("base")?)?;

    let mut variant = Variant::new::<P>(base, text.into(), input::read::<P>(&table)?);
    variant.title = table.get("title").map(title).transpose()?;
    variant.label = table.get("label").map(label).transpose()?;
    variant.points =
        table.get("points").map(|value| points(value, groups)).transpose()?.unwrap_or_default();

    let mut problem = base;
    if let Some(value) = table.get("max_moves") {
        problem.max_moves = Some(value.whole(1, MAX_MOVES)? as u32);
    }
    if let Some(value) = table.get("time_limit") {
        problem.time_limit = Duration::from_secs_f64(value.number(SECONDS)?);
    }
    if let Some(value) = table.get("memory_limit") {
        problem.memory_limit = (value.whole(MEBIBYTES[0], MEBIBYTES[1])? as u64) << 20;
    }
    problem.variant = Some(Box::leak(Box::new(variant)));
    Ok(problem)
}

fn base<P: Puzzle>(value: Value) -> Result<Problem> {
    let number = value.whole(0, usize::MAX >> 1).ok();
    let found = P::PROBLEMS.iter().find(|problem| Some(problem.number as usize) == number);
    let numbers = || P::PROBLEMS.iter().map(|problem| problem.number).join(", ");
    found.copied().ok_or_else(|| value.error(Fault::NoSuchBase(numbers())))
}

fn title(value: Value) -> Result<String> {
    let title = value.text()?.trim();
    let is_plain = (1..=MAX_TITLE).contains(&title.chars().count())
        && !title.contains(|c: char| c.is_control() || "`<>".contains(c));
    is_plain.then(|| title.into()).ok_or_else(|| value.error(Fault::Title(MAX_TITLE)))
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
