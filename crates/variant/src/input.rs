//! The keys that change what an input looks like.

use itertools::Itertools;
use lockstep_grid::{Cell, MAX_PIECES};
use lockstep_puzzle::{Official, Puzzle, Variant};

use crate::{
    Result,
    error::Fault,
    value::{Table, Value},
};

const MAX_SIDE: usize = 50;
const MAX_BOARDS: usize = 1000;
/// With no more ways to place the pieces than this, the judge solves any board in a moment.
const MAX_PLACEMENTS: f64 = 6e6;
/// No limit applies to a fresh test that is this many times as heavy as the suite's, or this long.
const HEAVY: (u64, usize) = (4, 2000);

pub(crate) fn read<P: Puzzle>(table: &Table) -> Result<Official<P::Cell>> {
    let mut input = P::OFFICIAL;
    let [sides, counts] = ["sides", "counts"].map(|key| table.get(key));
    if let Some(value) = sides {
        let [least, most] = value.pair().ok_or_else(|| value.error(Fault::NotPair))?;
        let least = least.whole(*input.sides.start(), MAX_SIDE)?;
        input.sides = least..=most.whole(least, MAX_SIDE)?;
    }
    if let Some(value) = counts {
        input.exactly = self::counts(&value.table()?, input.exactly)?.leak();
    }
    if let Some(value) = table.get("symbols") {
        input.symbols = symbols::<P::Cell>(&value.table()?)?.leak();
    }
    input.max_boards = if input.is_counted { MAX_BOARDS } else { 1 };
    if let Some(value) = table.get("cases") {
        (input.is_counted, input.max_boards) = (true, value.whole(1, MAX_BOARDS)?);
    }
    if let Some(value) = counts.or(sides) {
        check_room(&input, value)?;
    }
    let boards = input.max_boards;
    Ok(input.with_heaviest(boards, Variant::MAX_STATES * HEAVY.0, HEAVY.1))
}

fn counts<C: Cell>(table: &Table, usual: &[(C, usize)]) -> Result<Vec<(C, usize)>> {
    let keys = usual.iter().map(|(cell, _)| cell.kind().symbol.to_string()).collect_vec();
    table.allow_only(&keys.iter().map(String::as_str).collect_vec())?;
    let count = |(&(cell, usual), key): (&(C, usize), &String)| {
        let own = table.get(key).map(|value| value.whole(cell.kind().least, MAX_PIECES / 4));
        Ok((cell, own.transpose()?.unwrap_or(usual)))
    };
    usual.iter().zip(&keys).map(count).collect()
}

fn symbols<C: Cell>(table: &Table) -> Result<Vec<(char, char)>> {
    let keys = C::KINDS.iter().map(|kind| kind.symbol.to_string()).collect_vec();
    table.allow_only(&keys.iter().map(String::as_str).collect_vec())?;
    let kept = keys.iter().filter(|key| table.get(key).is_none());
    let (mut taken, mut pairs) = (kept.flat_map(|key| key.chars()).collect_vec(), Vec::new());
    for &(key, value) in &table.entries {
        // A row of digits could not be told from a count.
        let is_fit = |&c: &char| c.is_ascii_graphic() && !c.is_ascii_digit() && c != '`';
        let symbol = value.text()?.chars().exactly_one().ok().filter(is_fit);
        let symbol = symbol.ok_or_else(|| value.error(Fault::Symbol))?;
        if taken.iter().any(|other| other.eq_ignore_ascii_case(&symbol)) {
            return Err(value.error(Fault::SymbolTwice(symbol)));
        }
        taken.push(symbol);
        pairs.extend(key.chars().map(|own| (own, symbol)));
    }
    Ok(pairs)
}

/// A fault is put on `value`.
fn check_room<C: Cell>(input: &Official<C>, value: Value) -> Result<()> {
    let side = *input.sides.end();
    if !input.is_roomy(side) {
        return Err(value.error(Fault::Crowded(side)));
    }
    let placements = |side| {
        let pieces = input.exactly.iter().filter(|(cell, _)| cell.kind().is_piece);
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
