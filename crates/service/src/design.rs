//! A pack of levels made from a template.

use std::{
    cell::RefCell,
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use itertools::Itertools;
use lockstep_grid::AnyCell;
use lockstep_make::{DesignSummary, Template, pack_text};
use lockstep_puzzle::{AnyBoard, AnyPuzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Note, Progress, Result, Rules, Translated, search::rate};

/// How many levels are designed, unless the request says.
pub const DEFAULT_LEVELS: usize = 10;

/// The symbol of a cell, and the least and the most of it that go on a template's floor.
pub type Add = (char, (usize, usize));

/// An order of levels.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, TS)]
#[serde(rename_all = "camelCase")]
pub enum Sort {
    /// By the length of the shortest solution.
    #[default]
    Length,
    /// By the difficulty, and then by that length.
    Difficulty,
}

/// What to design.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct DesignRequest {
    /// What may go on the floor.
    pub add: Vec<Add>,
    /// The least and the most moves that levels should have.
    pub moves: Option<(usize, usize)>,
    /// Without those, they go from 1 to the longest found, or to this.
    pub max_moves: Option<usize>,
    /// How many to make.
    pub levels: Option<usize>,
    /// By what the levels are put in rising order.
    pub sort: Sort,
    /// The same seed gives the same pack everywhere.
    pub seed: Option<u64>,
}

/// A pack. If the call was cancelled, it has the levels so far.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Designed {
    /// Its text.
    pub text: String,
    /// What was made, or what is missing.
    pub summary: Translated<String>,
    /// Whether it has all the levels that were asked for.
    pub is_whole: bool,
}

/// Makes levels from the template in `input`, each with one shortest solution and nothing spare.
/// `so_far` gets the pack each time that it has grown.
pub fn design(
    puzzle: AnyPuzzle,
    request: &DesignRequest,
    input: Input,
    context: &Context,
    so_far: Option<&dyn Fn(Designed)>,
) -> Result<Designed> {
    let template = template(puzzle, input, &request.add, context)?;
    let asked = request.moves.map(|(least, most)| least..=most);
    let lengths = asked.clone().unwrap_or(1..=request.max_moves.unwrap_or(usize::MAX));
    let seed = seed_or_fresh(request.seed, context);
    let wanted = request.levels.unwrap_or(DEFAULT_LEVELS);
    let watch = |made| context.poll(Progress::Designing { made, wanted });
    let settings = Rules::default().of_level(puzzle, context);
    let difficulties = RefCell::new(HashMap::new());
    // A level that cannot be rated has too many positions to be an easy one.
    let difficulty = |board: &AnyBoard, made| {
        *difficulties.borrow_mut().entry(board.clone()).or_insert_with(|| {
            let rated = rate(made, board, settings, settings.limits().watch(&|_| watch(made)));
            rated.ok().flatten().and_then(|rated| rated.difficulty).unwrap_or(f64::INFINITY)
        })
    };
    let pack = |levels: &[(usize, AnyBoard)]| {
        let made = levels.len();
        let mut levels = levels.to_vec();
        if request.sort == Sort::Difficulty {
            levels.sort_by(|(_, a), (_, b)| difficulty(a, made).total_cmp(&difficulty(b, made)));
        }
        let summary = DesignSummary::of(&levels, wanted, asked.clone());
        Designed {
            text: pack_text(&levels),
            summary: Translated::new(|locale| summary.words(puzzle, locale)),
            is_whole: summary.is_whole(),
        }
    };
    // Each level is rated as it comes, so that a pack that is cancelled is in order too.
    let on_level = |levels: &[_]| {
        let grown = pack(levels);
        if let Some(show) = so_far {
            show(grown);
        }
    };
    Ok(pack(&lockstep_make::design(&template, lengths, wanted, seed, &watch, &on_level)))
}

/// The user's seed, or else a fresh one, which is noted so that the run can be repeated.
pub(crate) fn seed_or_fresh(seed: Option<u64>, context: &Context) -> u64 {
    seed.unwrap_or_else(|| {
        let fresh = fresh_seed(context);
        context.note(Note::Seed(fresh));
        fresh
    })
}

/// It has few enough digits for a spreadsheet to keep them all.
pub(crate) fn fresh_seed(context: &Context) -> u64 {
    RandomState::new().hash_one((context.clock)()) >> 16
}

pub(crate) fn template(
    puzzle: AnyPuzzle,
    input: Input,
    adds: &[Add],
    context: &Context,
) -> Result<Template> {
    let supply = |&(symbol, (least, most)): &Add| {
        let cell = puzzle.legend().cell(symbol).filter(|&cell| cell != AnyCell::FLOOR);
        cell.map(|cell| (cell, least..=most)).ok_or(Error::NoSuchCell(symbol))
    };
    let supplies = adds.iter().map(supply).try_collect()?;
    Template::new(puzzle, input.template(puzzle, context)?, supplies).map_err(Error::Template)
}
