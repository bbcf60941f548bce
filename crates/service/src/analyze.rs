//! The facts of each level, for a reader and for a program.

use lockstep_make::Hardest;
use lockstep_puzzle::AnyPuzzle;
use lockstep_render::{analysis, facts};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Context, Error, Input, Result, Rules, Status, Translated, input::SoFar, search::search,
};

/// The analysis of one level.
#[derive(Debug, Serialize, TS)]
pub struct Analyzed {
    /// The machine-readable summary.
    pub facts: Facts,
    /// A sentence for each fact. The last announces `harder`, if there is one.
    pub lines: Translated<Vec<String>>,
    /// The same pieces at a harder start.
    pub harder: Option<String>,
    /// The title, the lines and that board, as text.
    pub report: String,
}

/// The facts of a level, the same in every language. One that did not fit in memory is absent.
#[derive(Debug, Serialize, TS)]
pub struct Facts {
    /// Its number, from 1.
    pub case: usize,
    /// Its title.
    pub title: Option<String>,
    /// The rows of its board.
    pub rows: Vec<String>,
    /// How its search ended.
    pub status: Status,
    /// The length of its shortest solution.
    pub length: Option<usize>,
    /// The letters of the first such solution.
    pub moves: Option<String>,
    /// How many solutions are that short, in decimal.
    pub solutions: Option<String>,
    /// The unsolved positions that the start leads to.
    pub states: Option<usize>,
    /// Those of them that have no solution.
    pub dead_ends: Option<usize>,
    /// The row and column, from 1, of each thing that could go without changing the length.
    pub spare: Option<Vec<[usize; 2]>>,
    /// How hard it is for a person.
    pub difficulty: Option<f64>,
    /// The same pieces at their hardest start.
    pub hardest_start: Option<HardestStart>,
}

/// The hardest start on a layout. Both fields are absent if no start has a solution.
#[derive(Debug, Serialize, TS)]
pub struct HardestStart {
    /// The length of its shortest solution.
    pub length: Option<usize>,
    /// Its board.
    pub board: Option<String>,
}

/// Hands `each` the analysis of each level of `input`. The problem's own move limit plays no part.
pub fn analyze<E: From<Error>>(
    puzzle: AnyPuzzle,
    rules: &Rules,
    input: Input,
    context: &Context,
    mut each: impl FnMut(Analyzed) -> Result<(), E>,
) -> Result<(), E> {
    let settings = rules.of_level(puzzle, context);
    let locale = context.locale();
    let SoFar { items: levels, end } = input.levels(&puzzle.official(), context);
    for (case, level) in (1..).zip(levels) {
        let watch = context.watcher(case);
        let limits = settings.limits().watch(&watch);
        let outcome = search(case, &level.board, settings, limits)?;
        let found = lockstep_make::analyze(&level.board, &outcome, settings.order, limits)
            .map_err(|_| Error::Cancelled)?;
        let facts = |locale| facts(locale, &level.board, &outcome, &found);
        let lines = Translated::new(|locale| facts(locale).0);
        let harder = facts(locale).1;
        let harder = harder.map(ToString::to_string);
        let report = analysis(locale, case, &level, &outcome, &found);
        let facts = Facts {
            case,
            title: level.title,
            rows: level.board.to_string().lines().skip(1).map(String::from).collect(),
            status: Status::of(&outcome),
            length: outcome.moves().map(<[_]>::len),
            moves: outcome.moves().map(|moves| puzzle.alphabet().spell(moves)),
            solutions: found.solutions,
            states: found.states,
            dead_ends: found.dead_ends,
            spare: found
                .spare
                .map(|places| places.iter().map(|at| [at.row + 1, at.column + 1]).collect()),
            difficulty: found.difficulty,
            hardest_start: match found.hardest {
                Hardest::Found(length, board) => {
                    Some(HardestStart { length: Some(length), board: Some(board.to_string()) })
                }
                Hardest::NoneSolvable => Some(HardestStart { length: None, board: None }),
                Hardest::Unknown(_) => None,
            },
        };
        each(Analyzed { facts, lines, harder, report })?;
    }
    Ok(end?)
}
