//! Boards with very long solutions, as starts for a search for the hardest.
//!
//! Both pacmen stand on one staircase, lined with ghosts, that winds round and round the board.
//! They can only run along it in step. The few straight stretches are lined with a wall instead,
//! and the gap between the pacmen changes only while each is on one, and then by about a cell. So
//! closing the gap takes a number of moves near the square of the staircase's length.

use itertools::{Itertools, chain};
use lockstep_grid::{Grid, Position};

use crate::{Board, Cell, Direction};

/// One such board, which may or may not be solvable. `below(n)` is a random number under `n`.
pub(super) fn helix(
    rows: usize,
    columns: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> Option<Board> {
    let laps_across = 1 + below(rows / 3 + 1);
    let laps_down = (laps_across * columns / rows).saturating_sub(below(4)).max(1);
    let across = laps_across * columns;
    let down = laps_down * rows;

    // Each step has a time, in eighths. Steps down run late now and then, which adds stretches.
    let most_delay = below(17);
    let steadiness = 1 + below(40);
    let mut delay = 0;
    let steps_down = (0..down).map(|step| {
        if below(steadiness) == 0 {
            delay = below(most_delay + 1);
        }
        ((step * 8 + delay) * across, Direction::Down)
    });
    let steps_across = (0..across).map(|step| ((step * 8 + 4) * down, Direction::Right));
    let steps =
        chain!(steps_across, steps_down).sorted_by_key(|&(time, _)| time).map(|(_, step)| step);

    let mut grid = Grid::from_fn(rows, columns, |_| Cell::Ghost);
    let mut at = Position::new(0, 0);
    let mut stairs = Vec::new();
    for (step, next) in steps.circular_tuple_windows() {
        at = grid.wrapping_step(at, step);
        stairs.push(at);
        if step == next {
            let side = grid.wrapping_step(
                at,
                if step.is_vertical() { Direction::Right } else { Direction::Down },
            );
            grid[side] = Cell::Wall;
        }
    }
    for &at in &stairs {
        grid[at] = Cell::Floor;
    }
    for _ in 0..2 {
        grid[stairs[below(stairs.len())]] = Cell::Pacman;
    }
    Board::new(grid).ok()
}
