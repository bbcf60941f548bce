//! What a front end needs to know of a puzzle, and of the languages that are judged.

use itertools::Itertools;
use lockstep_grid::{Cell, Kind};
use lockstep_puzzle::{Course, Designable, Problem};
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
    /// The least and the most rows, and columns, of an official board.
    pub sides: (usize, usize),
    /// The ids of the groups that a variant can give points.
    pub groups: Vec<&'static str>,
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
    /// How many an official board has, if that is fixed.
    pub exactly: Option<usize>,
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
    pub seconds: f64,
    /// The most that a program may print.
    pub output_bytes: u64,
}

/// Describes the puzzle whose `course` and `command` these are.
pub fn about<P: Designable>(course: &Course, command: &str, context: &Context) -> About {
    let locale = context.locale();
    let kind = |kind: &Kind<P::Cell>| CellKind {
        symbol: kind.symbol,
        name: locale.phrase(kind.name).into(),
        is_piece: kind.is_piece,
        least: kind.least,
        exactly: P::OFFICIAL.exactly.iter().find(|fixed| fixed.0 == kind.cell).map(|fixed| fixed.1),
        svg: P::sprite(kind.cell).svg,
        turns: P::sprite(kind.cell).turns,
    };
    let levels = P::KIT.levels(locale).unwrap_or_default();
    About {
        name: locale.phrase(course.title).into(),
        command: command.into(),
        rules: locale.phrase(P::KIT.rules).into(),
        wraps: P::KIT.wraps,
        kinds: P::Cell::KINDS.iter().map(kind).collect(),
        border: P::OFFICIAL.border.map(|cell| cell.kind().symbol),
        problems: P::PROBLEMS.iter().map(|problem| problem.number).collect(),
        sides: P::OFFICIAL.sides.into_inner(),
        groups: lockstep_judge::group_ids(course.topics),
        pack: levels
            .iter()
            .map(|level| {
                format!("== {}\n{}", level.title.as_deref().unwrap_or_default(), level.board)
            })
            .join("\n"),
        default_levels: DEFAULT_LEVELS,
    }
}

/// The languages, with their limits on `problem`.
pub fn languages(problem: Problem) -> Vec<LanguageInfo> {
    let info = |language: &Language| LanguageInfo {
        id: language.id,
        extensions: language.extensions.into(),
        file: language.file_name(),
        memory: limits(problem, Some(language)).memory,
        seconds: limits(problem, Some(language)).time.as_secs_f64(),
        output_bytes: Limits::OUTPUT_BYTES,
    };
    LANGUAGES.iter().map(info).collect()
}
