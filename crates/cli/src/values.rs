//! The values of flags, and the flags that several commands share.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use lockstep_grid::{Alphabet, Direction, Order};
use lockstep_puzzle::AnyPuzzle;
use lockstep_runner::{LANGUAGES, Language};
use lockstep_service::{Add, OwnLimits, Rules};
use lockstep_words::say;

use crate::{
    failure::{Failure, Result},
    locale::of_errors,
};

type Parsed<T> = std::result::Result<T, &'static str>;

// The flags of every command that searches a user's board. Clap would print a doc comment.
#[derive(clap::Args, Default)]
pub(crate) struct SearchArgs {
    /// Of equally short solutions, take the first in this order of the four move letters
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    /// Allow at most N moves, in place of the problem's limit
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// Let the search use this much memory, across all threads [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = self::memory)]
    pub(crate) memory: Option<usize>,
}

// The flags for the limits of a judged program.
#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// The running time allowed for each input [default: 2, plus the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory allowed [default: for a file 512M, plus the language's allowance]
    #[arg(long, value_name = "SIZE", value_parser = self::memory_limit)]
    memory_limit: Option<u64>,
}

impl SearchArgs {
    pub(crate) fn rules(&self, puzzle: AnyPuzzle) -> Result<Rules> {
        let order = self.order.as_ref().map(|text| order(puzzle.alphabet(), text)).transpose()?;
        Ok(Rules { max_moves: self.max_moves, order })
    }
}

impl LimitArgs {
    pub(crate) fn limits(&self) -> OwnLimits {
        OwnLimits { time: self.time_limit, memory: self.memory_limit }
    }
}

/// Bytes, with an optional binary unit: `64M`, `1.5GiB`.
pub(crate) fn memory(text: &str) -> Parsed<usize> {
    let bytes =
        parse_size::Config::new().with_binary().parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes
        .map(|bytes| bytes.try_into().unwrap_or(usize::MAX))
        .ok_or("expected a size such as 64M or 2G")
}

pub(crate) fn memory_limit(text: &str) -> Parsed<u64> {
    let bytes = memory(text).ok().filter(|&bytes| bytes >= 1 << 20);
    bytes.map(|bytes| bytes as u64).ok_or("expected a size of at least 1M, such as 512M")
}

pub(crate) fn language() -> impl TypedValueParser<Value = &'static Language> {
    let value = |language: &Language| PossibleValue::new(language.id).aliases(language.aliases);
    PossibleValuesParser::new(LANGUAGES.iter().map(value)).try_map(move |name| {
        LANGUAGES
            .iter()
            .find(|language| value(language).matches(&name, true))
            .ok_or("no such language")
    })
}

pub(crate) fn seconds(text: &str) -> Parsed<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a positive number of seconds, such as 2 or 0.5")
}

pub(crate) fn percent(text: &str) -> Parsed<f64> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("expected a number from 0 to 100")
}

pub(crate) fn maximum(text: &str) -> Parsed<f64> {
    let maximum = text.parse().ok().filter(|maximum| (0.01..=1e6).contains(maximum));
    maximum.ok_or("expected a positive number, such as 20")
}

/// `3-40`, or `12` alone, as the least and the most.
fn range(text: &str) -> Parsed<(usize, usize)> {
    let (least, most) = text.split_once(['-', '~']).unwrap_or((text, text));
    let range = least.parse().ok().zip(most.parse().ok()).filter(|(least, most)| least <= most);
    range.ok_or("expected a number or a rising range, such as 12 or 3-40")
}

pub(crate) fn lengths(text: &str) -> Parsed<(usize, usize)> {
    match range(text)? {
        (0, _) => Err("a solution has at least 1 move"),
        range => Ok(range),
    }
}

/// `R=2` or `R=1-2`. Windows' `cmd` passes single quotes on, so they may stand round it.
pub(crate) fn add(text: &str) -> Parsed<Add> {
    let parts = text.trim_matches('\'').split_once('=');
    let add = parts
        .and_then(|(symbol, counts)| symbol.chars().exactly_one().ok().zip(range(counts).ok()));
    add.ok_or("expected a cell and how many, such as R=2 or R=1-2")
}

/// Rows and columns: `10x10`.
pub(crate) fn size(text: &str) -> Parsed<(usize, usize)> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    size.ok_or("expected rows and columns, such as 8x10")
}

/// A row and a column: `81,83`.
pub(crate) fn place(text: &str) -> Parsed<(usize, usize)> {
    let numbers =
        text.split([',', ' ']).filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let place = numbers.collect_tuple().and_then(|(row, column)| row.zip(column));
    place.ok_or("expected a row and a column, such as 81,83")
}

/// Moves in either case, with any spaces or commas between them.
pub(crate) fn moves(alphabet: Alphabet, flag: &'static str, text: &str) -> Result<Vec<Direction>> {
    let letters = text.replace(|c: char| c == ',' || c.is_whitespace(), "").to_ascii_uppercase();
    alphabet.read(&letters).map_err(|letter| {
        let moves = alphabet.spell(&alphabet.order().directions());
        Failure::new(
            say!(of_errors(), "`{letter}` in {flag} is no move", letter, flag),
            say!(of_errors(), "the moves are {moves}", moves),
        )
    })
}

fn order(alphabet: Alphabet, text: &str) -> Result<Order> {
    let order = moves(alphabet, "--order", text)?.try_into().ok().and_then(Order::new);
    order.ok_or_else(|| {
        let moves = alphabet.spell(&alphabet.order().directions());
        Failure::new(
            say!(of_errors(), "`{text}` is no order", text),
            say!(of_errors(), "give each move once, as in {moves}", moves),
        )
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("4096", Some(4096))]
    #[case("64M", Some(64 << 20))]
    #[case("64mb", Some(64 << 20))]
    #[case("1.5GiB", Some(3 << 29))]
    #[case("0", None)]
    #[case("-1G", None)]
    #[case("inf", None)]
    #[case("2X", None)]
    fn memory(#[case] text: &str, #[case] bytes: Option<usize>) {
        assert_eq!(super::memory(text).ok(), bytes);
    }
}
