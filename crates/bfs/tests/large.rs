//! Searches that are large enough for a beam, for forgetting layers, and for long links.

use lockstep_bfs::{Limits, Outcome, Search, Space};
use rstest::rstest;

const SIDE: usize = 2000;

/// From the middle of an open field to a cell that is `far` to the right and as far down.
struct Field {
    far: usize,
    is_indexed: bool,
}

impl Space for Field {
    type State = [usize; 2];
    type Move = char;

    fn start(&self) -> [usize; 2] {
        [SIDE / 2; 2]
    }

    fn is_goal(&self, place: [usize; 2]) -> bool {
        place == [SIDE / 2 + self.far; 2]
    }

    fn successors(&self, [x, y]: [usize; 2], mut visit: impl FnMut(char, [usize; 2])) {
        let steps = [('L', [x - 1, y]), ('U', [x, y - 1]), ('R', [x + 1, y]), ('D', [x, y + 1])];
        for (step, place) in steps {
            visit(step, place);
        }
    }

    /// Too low by a third, so that passes grow slowly.
    fn lower_bound(&self, place: [usize; 2]) -> Option<u32> {
        Some(place.iter().map(|at| at.abs_diff(SIDE / 2 + self.far) as u32).sum::<u32>() * 2 / 3)
    }

    fn index_count(&self) -> Option<usize> {
        self.is_indexed.then_some(SIDE * SIDE)
    }

    fn index(&self, [x, y]: [usize; 2]) -> usize {
        y * SIDE + x
    }
}

#[rstest]
fn slow_growth_ends_in_the_first_shortest_path(#[values(false, true)] is_indexed: bool) {
    let report = Search::default().run(&Field { far: 450, is_indexed }, Limits::default());
    assert_eq!(report.outcome, Outcome::Solved([['R'; 450], ['D'; 450]].concat()));
}

/// From 1, write a digit of base 3 after the number, or rub the last one out.
struct Digits(u64);

impl Space for Digits {
    type State = u64;
    type Move = u64;

    fn start(&self) -> u64 {
        1
    }

    fn is_goal(&self, number: u64) -> bool {
        number == self.0
    }

    fn successors(&self, number: u64, mut visit: impl FnMut(u64, u64)) {
        visit(3, (number / 3).max(1));
        (0..3).for_each(|digit| visit(digit, number * 3 + digit));
    }

    fn lower_bound(&self, number: u64) -> Option<u32> {
        Some(if number == self.0 { 0 } else { 2 - u32::from(number >= self.0 / 3) })
    }
}

#[test]
fn steep_growth_ends_in_the_first_shortest_path() {
    let digits = vec![2, 0, 1, 1, 0, 2, 2, 1, 0, 0, 2, 1];
    let number = digits.iter().fold(1, |number, digit| number * 3 + digit);
    let report = Search::default().run(&Digits(number), Limits::default());
    assert_eq!(report.outcome, Outcome::Solved(digits));
}

/// Few states have successors, and those have many, so no link fits in a byte.
struct Sparse;

impl Space for Sparse {
    type State = u64;
    type Move = u64;

    fn start(&self) -> u64 {
        57
    }

    fn is_goal(&self, number: u64) -> bool {
        number == 57_57_57_99
    }

    fn successors(&self, number: u64, mut visit: impl FnMut(u64, u64)) {
        let count = if number % 100 == 57 { 100 } else { 0 };
        (0..count).for_each(|digit| visit(digit, number * 100 + digit));
    }
}

#[test]
fn a_path_is_found_again_through_wide_and_sparse_layers() {
    let outcome = Search::default().run(&Sparse, Limits::default()).outcome;
    assert_eq!(outcome, Outcome::Solved(vec![57, 57, 99]));
}
