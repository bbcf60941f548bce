//! What a front end needs to know of a puzzle, and of the languages that are judged.

use itertools::Itertools;
use lockstep_grid::{Cell, Kind};
use lockstep_puzzle::{Designable, Puzzle};
use lockstep_runner::{LANGUAGES, Language, Limits};
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, DEFAULT_LEVELS, limits};

/// A puzzle.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct About {
    /// Its name.
    pub name: String,
    /// The name of its command.
    pub command: String,
    /// Its rules, for a player.
    pub rules: String,
    /// Whether opposite edges of a board are joined.
    pub wraps: bool,
    /// Its cells. The first is the floor.
    #[ts(type = "[CellKind, ...CellKind[]]")]
    pub kinds: Vec<CellKind>,
    /// The cell that surrounds an official board.
    pub border: Option<char>,
    /// The numbers of its problems. The first is the default.
    pub problems: Vec<u32>,
    /// The text of the pack that it comes with.
    pub pack: String,
    /// How many levels are designed, unless the request says.
    pub default_levels: usize,
}

/// One kind of cell.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CellKind {
    /// How it is written.
    pub symbol: char,
    /// Its name.
    pub name: String,
    /// Whether it moves.
    pub is_piece: bool,
    /// How many of it a board needs.
    pub least: usize,
    /// SVG elements for a square of side 40, centred on the origin.
    pub svg: &'static str,
    /// Whether it is drawn facing right, and turns to face each move.
    pub turns: bool,
}

/// A programming language.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LanguageInfo {
    /// Its name in flags and JSON.
    pub id: &'static str,
    /// The endings of its files.
    pub extensions: Vec<&'static str>,
    /// What a source is called in messages.
    pub file: String,
    /// The bytes that it may use.
    pub memory: Option<u64>,
    /// The time that it gets for a test.
    pub seconds: u64,
    /// The most that a program may print.
    pub output_bytes: u64,
}

/// Describes the puzzle whose `name`, in English, and `command` these are.
pub fn about<P: Designable>(name: &str, command: &str, context: &Context) -> About {
    let locale = context.locale();
    let kind = |kind: &Kind<P::Cell>| CellKind {
        symbol: kind.symbol,
        name: locale.phrase(kind.name).into(),
        is_piece: kind.is_piece,
        least: kind.least,
        svg: P::sprite(kind.cell).svg,
        turns: P::sprite(kind.cell).turns,
    };
    let levels = P::KIT.levels(locale).unwrap_or_default();
    About {
        name: locale.phrase(name).into(),
        command: command.into(),
        rules: locale.phrase(P::KIT.rules).into(),
        wraps: P::KIT.wraps,
        kinds: P::Cell::KINDS.iter().map(kind).collect(),
        border: P::OFFICIAL.border.map(|cell| cell.kind().symbol),
        problems: P::PROBLEMS.iter().map(|problem| problem.number).collect(),
        pack: levels
            .iter()
            .map(|level| {
                format!("== {}\n{}", level.title.as_deref().unwrap_or_default(), level.board)
            })
            .join("\n"),
        default_levels: DEFAULT_LEVELS,
    }
}

/// The languages, with their limits on the puzzle's first problem.
pub fn languages<P: Puzzle>() -> Vec<LanguageInfo> {
    let info = |language: &Language| LanguageInfo {
        id: language.id,
        extensions: language.extensions.into(),
        file: language.file_name(),
        memory: limits(P::PROBLEMS[0], Some(language)).memory,
        seconds: limits(P::PROBLEMS[0], Some(language)).time.as_secs(),
        output_bytes: Limits::OUTPUT_BYTES,
    };
    LANGUAGES.iter().map(info).collect()
}
