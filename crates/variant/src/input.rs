//! The keys that change what an input looks like.

use itertools::Itertools;
use lockstep_grid::{AnyCell, Legend, MAX_PIECES};
use lockstep_puzzle::{InputFormat, Load, Variant};

use crate::{
    Result,
    error::Fault,
    value::{Table, Value},
};

const MAX_SIDE: usize = 50;
const MAX_BOARDS: usize = 1000;
/// With no more ways to place the pieces than this, the judge solves any board in a moment.
const MAX_PLACEMENTS: f64 = 6e6;
/// No limit applies to a fresh test that has more states than this, or a longer solution.
const HEAVY_STATES: u64 = 4 * Variant::MAX_STATES;
const HEAVY_MOVES: usize = 2000;

/// Changes `input` as `table` says.
pub(crate) fn read(table: &Table, input: &mut InputFormat) -> Result<()> {
    let [sides, counts] = ["sides", "counts"].map(|key| table.get(key));
    if let Some(value) = sides {
        let [least, most] = value.pair().ok_or_else(|| value.error(Fault::NotPair))?;
        let least = least.whole(*input.sides.start(), MAX_SIDE)?;
        input.sides = least..=most.whole(least, MAX_SIDE)?;
    }
    if let Some(value) = counts {
        input.exactly = self::counts(&value.table()?, input)?;
    }
    if let Some(value) = table.get("symbols") {
        input.legend = input.legend.with_symbols(&symbols(&value.table()?, &input.legend)?);
    }
    input.max_boards = if input.is_counted { MAX_BOARDS } else { 1 };
    if let Some(value) = table.get("cases") {
        input.is_counted = true;
        input.max_boards = value.whole(1, MAX_BOARDS)?;
    }
    if let Some(value) = counts.or(sides) {
        check_room(input, value)?;
    }
    input.heaviest =
        Some(Load { boards: input.max_boards, states: HEAVY_STATES, moves: HEAVY_MOVES });
    Ok(())
}

fn counts(table: &Table, input: &InputFormat) -> Result<Vec<(AnyCell, usize)>> {
    let usual = &input.exactly;
    let keys = usual.iter().map(|&(cell, _)| input.legend.symbol(cell).to_string()).collect_vec();
    table.allow_only(&keys.iter().map(String::as_str).collect_vec())?;
    let count = |(&(cell, usual), key): (&(AnyCell, usize), &String)| {
        let own =
            table.get(key).map(|value| value.whole(input.puzzle.kind(cell).least, MAX_PIECES / 4));
        Ok((cell, own.transpose()?.unwrap_or(usual)))
    };
    usual.iter().zip(&keys).map(count).collect()
}

fn symbols(table: &Table, legend: &Legend) -> Result<Vec<(AnyCell, char)>> {
    let keys = legend.kinds().iter().map(|kind| kind.symbol.to_string()).collect_vec();
    table.allow_only(&keys.iter().map(String::as_str).collect_vec())?;
    let kept = keys.iter().filter(|key| table.get(key).is_none());
    let mut taken = kept.flat_map(|key| key.chars()).collect_vec();
    let mut pairs = Vec::new();
    for &(key, value) in &table.entries {
        // A row of digits could not be told from a count.
        let is_fit = |&c: &char| c.is_ascii_graphic() && !c.is_ascii_digit() && c != '`';
        let symbol = value.text()?.chars().exactly_one().ok().filter(is_fit);
        let symbol = symbol.ok_or_else(|| value.error(Fault::Symbol))?;
        if taken.iter().any(|other| other.eq_ignore_ascii_case(&symbol)) {
            return Err(value.error(Fault::SymbolTwice(symbol)));
        }
        taken.push(symbol);
        pairs.extend(key.chars().filter_map(|own| Some((legend.cell(own)?, symbol))));
    }
    Ok(pairs)
}

/// A fault is put on `value`.
fn check_room(input: &InputFormat, value: Value) -> Result<()> {
    let side = *input.sides.end();
    if !input.is_roomy(side) {
        return Err(value.error(Fault::Crowded(side)));
    }
    let placements = |side| {
        let pieces = input.exactly.iter().filter(|(cell, _)| cell.is_piece());
        let ranks = pieces.flat_map(|&(_, count)| 1..=count);
        let free = (1..=input.cells_inside(side)).rev();
        ranks.zip(free).map(|(rank, free)| free as f64 / rank as f64).product::<f64>()
    };
    if placements(side) > MAX_PLACEMENTS {
        let most =
            (1..side).rfind(|&side| placements(side) <= MAX_PLACEMENTS && input.is_roomy(side));
        return Err(value.error(Fault::TooManyStates { side, most }));
    }
    Ok(())
}
