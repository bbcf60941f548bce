//! What a front end needs to know of a puzzle, and of the languages that are judged.

use itertools::Itertools;
use lockstep_grid::Kind;
use lockstep_judge::all_topics;
use lockstep_puzzle::{AnyProblem, AnyPuzzle, Level};
use lockstep_runner::{Language, Limits};
use serde::Serialize;
use ts_rs::TS;

use crate::{Context, DEFAULT_LEVELS, OwnLimits, problem::allowed_languages};

/// A puzzle.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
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
    /// The move limit of its first problem.
    pub max_moves: Option<u32>,
    /// The groups that a variant can give points: the id of each, and what it tests.
    pub groups: Vec<(&'static str, &'static str)>,
    /// The text of the pack that it comes with.
    pub pack: String,
    /// How many levels are designed, unless the request says.
    pub default_levels: usize,
}

/// One kind of cell.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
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

/// Describes `puzzle`, whose binary is `command`.
pub fn about(puzzle: AnyPuzzle, command: &str, context: &Context) -> About {
    let locale = context.locale();
    let official = puzzle.official();
    let kind = |kind: &Kind| CellKind {
        symbol: kind.symbol,
        name: locale.phrase(kind.name).into(),
        is_piece: kind.is_piece,
        least: kind.least,
        exactly: official.fixed_count(kind.cell),
        svg: puzzle.sprite(kind.cell).svg,
        turns: puzzle.sprite(kind.cell).turns,
    };
    let level = |Level { title, board }| format!("== {}\n{board}", title.unwrap_or_default());
    About {
        name: puzzle.course().map_or(command, |course| locale.phrase(course.title)).into(),
        command: command.into(),
        rules: puzzle.player_rules(locale).into(),
        wraps: puzzle.wraps(),
        kinds: official.legend.kinds().iter().map(kind).collect(),
        border: official.border.map(|cell| official.legend.symbol(cell)),
        problems: puzzle.problems().map(|problem| problem.number).collect(),
        sides: puzzle.sides().into_inner(),
        max_moves: puzzle.default_problem().max_moves,
        groups: all_topics(puzzle).iter().map(|it| (it.id, locale.phrase(it.name))).collect(),
        pack: puzzle.levels(locale).into_iter().map(level).join("\n"),
        default_levels: DEFAULT_LEVELS,
    }
}

/// The languages that may be used, with their limits on `problem`.
pub fn languages(problem: &AnyProblem) -> Vec<LanguageInfo> {
    let limits = |language: &Language| OwnLimits::default().resolve(problem, Some(language));
    let info = |language: &Language| LanguageInfo {
        id: language.id,
        extensions: language.extensions.into(),
        file: language.file_name(),
        memory: limits(language).memory,
        seconds: limits(language).time.as_secs_f64(),
        output_bytes: Limits::OUTPUT_BYTES,
    };
    allowed_languages(problem).map(info).collect()
}
