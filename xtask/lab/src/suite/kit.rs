//! What the solutions are written with. Every index is checked, so a slip panics at worst.

use std::{
    cell::Cell,
    ops::{Index, IndexMut},
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

pub(super) use slips::slips;

/// A run that takes more steps than this never ends, or is far too slow.
const FUEL: u32 = 150_000;
const MAX_CALL_DEPTH: u32 = 250;

thread_local! {
    static ACTIVE: Cell<u32> = const { Cell::new(0) };
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static LEFT: Cell<u32> = const { Cell::new(0) };
}

/// What a solution is given: a board, the order of its directions, and the move limit.
pub(super) struct Task<'a> {
    pub(super) board: &'a Symbols,
    /// 0 is up, 1 down, 2 left and 3 right.
    pub(super) order: [i32; 4],
    pub(super) limit: i32,
}

#[derive(Clone)]
pub(super) struct Symbols {
    pub(super) rows: i32,
    pub(super) columns: i32,
    pub(super) cells: Vec<u8>,
}

/// A number for each pair of places.
pub(super) struct Table {
    side: i32,
    values: Vec<i32>,
}

/// The result of `solve` with the slip numbered `slip`, or `None` if it crashes or hangs.
pub(super) fn with_slip<T>(slip: u32, solve: impl FnOnce() -> T) -> Option<T> {
    ACTIVE.set(slip);
    LEFT.set(FUEL);
    catch_unwind(AssertUnwindSafe(solve)).ok()
}

/// The result of `work` as it is written, in the middle of a run with a slip.
pub(super) fn with_no_slip<T>(work: impl FnOnce() -> T) -> T {
    let slip = ACTIVE.replace(0);
    let result = work();
    ACTIVE.set(slip);
    result
}

pub(super) fn active() -> u32 {
    ACTIVE.get()
}

pub(super) fn tick() {
    LEFT.set(LEFT.get().checked_sub(1).unwrap_or_else(|| crash()));
}

/// A call that has not returned.
pub(super) struct Call;

pub(super) fn enter() -> Call {
    tick();
    DEPTH.set(
        Some(DEPTH.get() + 1).filter(|&depth| depth < MAX_CALL_DEPTH).unwrap_or_else(|| crash()),
    );
    Call
}

impl Drop for Call {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Unlike a panic, this prints nothing.
fn crash() -> ! {
    resume_unwind(Box::new(()))
}

fn checked(index: i32, size: i32) -> usize {
    usize::try_from(index).ok().filter(|_| index < size).unwrap_or_else(|| crash())
}

/// `value` modulo a positive `size`, with the sign of `value` as in C.
pub(super) fn modulo(value: i32, size: i32) -> i32 {
    value.checked_rem(size).unwrap_or_else(|| crash())
}

impl Task<'_> {
    pub(super) fn way(&self, index: i32) -> i32 {
        self.order[checked(index, 4)]
    }

    /// The change of row and of column for the direction at `index`.
    pub(super) fn step(&self, index: i32) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][checked(self.way(index), 4)]
    }

    pub(super) fn table(&self, value: i32) -> Table {
        let side = self.board.rows.max(self.board.columns);
        Table { side, values: vec![value; checked(side, i32::MAX).pow(4)] }
    }
}

impl Symbols {
    /// The row and column of the first `symbol`, and of the last.
    pub(super) fn find(&self, symbol: u8) -> [(i32, i32); 2] {
        let places = (0..).zip(&self.cells).filter(|pair| *pair.1 == symbol);
        let mut places = places.map(|(at, _)| (at / self.columns, at % self.columns));
        let first = places.next().unwrap_or_else(|| crash());
        [first, places.last().unwrap_or(first)]
    }

    fn place(&self, [row, column]: [i32; 2]) -> usize {
        checked(row, self.rows) * checked(self.columns, i32::MAX) + checked(column, self.columns)
    }
}

impl Table {
    fn place(&self, indices: [i32; 4]) -> usize {
        let side = checked(self.side, i32::MAX);
        indices.iter().fold(0, |place, &index| place * side + checked(index, self.side))
    }
}

impl Index<[i32; 2]> for Symbols {
    type Output = u8;

    fn index(&self, at: [i32; 2]) -> &u8 {
        &self.cells[self.place(at)]
    }
}

impl IndexMut<[i32; 2]> for Symbols {
    fn index_mut(&mut self, at: [i32; 2]) -> &mut u8 {
        let place = self.place(at);
        &mut self.cells[place]
    }
}

impl Index<[i32; 4]> for Table {
    type Output = i32;

    fn index(&self, at: [i32; 4]) -> &i32 {
        &self.values[self.place(at)]
    }
}

impl IndexMut<[i32; 4]> for Table {
    fn index_mut(&mut self, at: [i32; 4]) -> &mut i32 {
        let place = self.place(at);
        &mut self.values[place]
    }
}
