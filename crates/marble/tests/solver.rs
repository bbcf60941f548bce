//! The rules by example, and the fast solver against the literal rules.

use lockstep_grid::{Grid, read_all};
use lockstep_marble::{Alphabet, Board, Cell, Limits, Marble, Order, Outcome, Solver};
use lockstep_puzzle::{Puzzle, plain_search};
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../examples/marble_textbook.rs"]
mod textbook;

/// Rows are separated by spaces. Both solvers must agree.
fn shortest(rows: &str) -> Option<String> {
    let board = rows.replace(' ', "\n").parse().unwrap();
    let order = Alphabet::ARROWS.order();
    let report = Solver::default().solve(&board, order, Limits::default());
    assert_eq!(report.outcome.moves(), plain_search::<Marble>(&board, order).as_deref());
    report.outcome.moves().map(|moves| Alphabet::ARROWS.spell(moves))
}

#[rstest]
#[case::red_rolls_straight_in("#RO.B#", Some("R"))]
#[case::blue_follows_red_in("#ORB.#", None)]
#[case::blue_drops_first("#OBR.#", None)]
#[case::blue_beyond_the_hole_rolls_away("#.ROB#", Some("R"))]
#[case::a_wall_stops_a_marble("R#O", None)]
#[case::the_outside_is_wall("R. .O", Some("DR"))]
#[case::red_stacks_on_blue_above_the_hole("R..B ##O#", Some("RD"))]
#[case::red_overshoots_without_blue("R... ##O#", None)]
#[case::the_hole_stays_open("ORR.R", Some("L"))]
#[case::every_red_must_drop("R.O.R", Some("LR"))]
#[case::any_hole_will_do("OR#OR", Some("L"))]
#[case::any_blue_loses("OR#OB", None)]
fn rules(#[case] rows: &str, #[case] expected: Option<&str>) {
    assert_eq!(shortest(rows).as_deref(), expected);
}

/// A staircase that takes one tilt for each step.
fn staircase(steps: usize) -> Board {
    let cell = |at: lockstep_grid::Position| match at.row + at.column {
        _ if at.column != at.row && at.column != at.row + 1 => Cell::Wall,
        0 => Cell::Red,
        step if step == steps => Cell::Hole,
        _ => Cell::Floor,
    };
    Board::new(Grid::from_fn(7, 7, cell)).unwrap()
}

#[rstest]
#[case::exactly_ten(10, Some(10), Some(10))]
#[case::exactly_eleven(11, Some(10), None)]
#[case::eleven_with_no_limit(11, None, Some(11))]
fn the_limit_is_inclusive(
    #[case] steps: usize,
    #[case] limit: Option<u32>,
    #[case] expected: Option<usize>,
) {
    let limits = Limits::default().max_moves(limit);
    let outcome =
        Solver::default().solve(&staircase(steps), Alphabet::ARROWS.order(), limits).outcome;
    assert_eq!(outcome.moves().map(<[_]>::len), expected);
    assert_eq!(outcome == Outcome::OverLimit, expected.is_none());
}

/// Up to `most` marbles and one or two holes, on ground of this size inside `border` walls.
fn boards(
    sides: impl Strategy<Value = (usize, usize)>,
    border: usize,
    most: usize,
) -> impl Strategy<Value = Board> {
    let others = prop::collection::vec(
        prop::sample::select(vec![Cell::Red, Cell::Blue, Cell::Blue]),
        0..most,
    );
    (sides, others, 1..=2usize, 0..4usize).prop_flat_map(
        move |((rows, columns), others, holes, wall_tenths)| {
            let mut cells = [
                vec![Cell::Red],
                vec![Cell::Hole; holes],
                others,
                vec![Cell::Wall; rows * columns * wall_tenths / 10],
            ]
            .concat();
            cells.resize(rows * columns, Cell::Floor);
            Just(cells).prop_shuffle().prop_map(move |cells| {
                let inside = |at: usize, side| at.checked_sub(border).filter(|&at| at < side);
                let grid = Grid::from_fn(rows + 2 * border, columns + 2 * border, |at| {
                    inside(at.row, rows)
                        .zip(inside(at.column, columns))
                        .map_or(Cell::Wall, |(row, column)| cells[row * columns + column])
                });
                Board::new(grid).unwrap()
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_encoding_agrees_with_the_literal_rules(
        board in prop_oneof![
            8 => boards((1..=8usize, 2..=8usize), 1, 2),
            6 => boards((1..=5usize, 2..=5usize), 0, 6),
            2 => boards((7..=12usize, 9..=12usize), 1, 3),
            2 => boards((1..=2usize, 62..=70usize), 0, 6),
            1 => boards((120..=130usize, 1..=2usize), 0, 6),
            1 => boards((1..=1usize, 64..=90usize), 0, 40),
        ],
        order in prop::sample::select(Order::all().collect::<Vec<_>>()),
    ) {
        let expected = plain_search::<Marble>(&board, order).map_or(Outcome::Impossible, Outcome::Solved);
        prop_assert_eq!(Solver::default().solve(&board, order, Limits::default()).outcome, expected, "{}", board);
    }
}

#[test]
fn the_textbook_agrees_in_both_ways_of_tilting() {
    let suite = read_all::<Cell>([Marble::SUITE, Marble::CHOSEN].concat().as_bytes()).unwrap();
    assert!(suite.len() > 100);
    for board in suite {
        let limits = Limits::default().max_moves(Some(10));
        let outcome = Solver::default().solve(&board, Alphabet::ARROWS.order(), limits).outcome;
        for tilt in [textbook::lead, textbook::back_off] {
            assert_eq!(
                textbook::fewest_tilts(&board, tilt),
                outcome.moves().map(<[_]>::len),
                "{board}"
            );
        }
    }
}
