//! Keeps each visited state as one number, and slips on the line that marks the start.
//!
//! Such a slip marks some other state as visited, and few boards need that state.

use std::collections::HashSet;

use super::rare::{Marbles, search, start_of};
use crate::suite::kit::{Task, active, enter, slips, with_no_slip};

pub(super) fn solve(task: &Task) -> i32 {
    let start = start_of(task);
    let marked = keys(task, start);
    // A slip changes one of the keys, and the others mark only the start itself.
    let is_marked = |marbles| {
        let right = with_no_slip(|| keys(task, marbles));
        right.iter().zip(&marked).any(|(right, marked)| right == marked)
    };
    let mut seen = HashSet::new();
    search(task, |marbles| seen.insert(marbles) && !is_marked(marbles)).unwrap_or(-1)
}

/// The ways in which programs pack a state.
#[slips(ry rx by bx, rows columns, tens hundreds thousands, four eight twelve)]
fn keys(task: &Task, marbles: Marbles) -> [i32; 4] {
    let [(ry, rx), (by, bx)] = marbles;
    let rows = task.board.rows;
    let columns = task.board.columns;
    let [tens, hundreds, thousands] = DIGITS;
    let [four, eight, twelve] = SHIFTS;
    let by_digits = ry * thousands + rx * hundreds + by * tens + bx;
    let by_cells = (ry * tens + rx) * hundreds + (by * tens + bx);
    let by_size = ((ry * columns + rx) * rows + by) * columns + bx;
    let by_bits = (ry << twelve) + (rx << eight) + (by << four) + bx;
    [by_digits, by_cells, by_size, by_bits]
}

const DIGITS: [i32; 3] = [10, 100, 1000];
const SHIFTS: [i32; 3] = [4, 8, 12];
