//! The rules by example, and the fast solver against the literal rules.

use lockstep_bfs::Halt;
use lockstep_grid::{Grid, Position};
use lockstep_pacman::{Alphabet, Board, Cell, Limits, Order, Outcome, Pacman, Solver};
use lockstep_puzzle::{Puzzle, plain_search};
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../examples/pacman_textbook.rs"]
mod textbook;

/// Rows are separated by spaces.
fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

#[rstest]
#[case::a_wall_holds_one_back("XPP.G", Some("W"))]
#[case::no_wall_no_meeting("P.P.", None)]
#[case::wrapping_round_the_edge("PGXP", Some("W"))]
#[case::wrapping_into_a_wall("PPGX", Some("W"))]
#[case::wrapping_into_a_ghost("PPXG", Some("E"))]
#[case::a_ghost_is_no_wall("GPPG", None)]
#[case::swapping_on_a_side_of_two("PP ..", None)]
#[case::ties_go_in_compass_order("XPPX", Some("E"))]
#[case::three_merge_in_turn("XPP.PG", Some("WWW"))]
#[case::one_ghost_forbids_the_move_for_all("XPPGP", None)]
fn rules(#[case] rows: &str, #[case] expected: Option<&str>) {
    let board = board(rows);
    let order = Alphabet::COMPASS.order();
    let report = Solver::default().solve(&board, order, Limits::default());
    assert_eq!(
        report.outcome.moves().map(|moves| Alphabet::COMPASS.spell(moves)).as_deref(),
        expected
    );
    assert_eq!(report.outcome.moves(), plain_search::<Pacman>(&board, order).as_deref());
}

#[rstest]
#[case::walled_apart("PXPX", "walled apart")]
#[case::walls_guarded_from_above_and_below("PG. .X. .GP", "different rows")]
#[case::walls_guarded_from_the_sides("P.. GXG ..P", "different columns")]
fn plain_obstacles_are_named(#[case] rows: &str, #[case] ending: &str) {
    assert!(Pacman::obstacle(&board(rows)).is_some_and(|obstacle| obstacle.ends_with(ending)));
}

fn scattered(
    sides: impl Strategy<Value = (usize, usize)>,
    most: usize,
) -> impl Strategy<Value = Board> {
    (sides, 2..=most, 0..40usize, 0..15usize).prop_flat_map(
        |((rows, columns), pacmen, walls, ghosts)| {
            let share = |percent: usize| (rows * columns * percent).div_ceil(100);
            let mut cells = [
                vec![Cell::Pacman; pacmen],
                vec![Cell::Wall; share(walls)],
                vec![Cell::Ghost; share(ghosts)],
            ]
            .concat();
            cells.resize(rows * columns, Cell::Floor);
            let grid = move |cells: Vec<Cell>| {
                Grid::from_fn(rows, columns, |at| cells[at.row * columns + at.column])
            };
            Just(cells).prop_shuffle().prop_map(move |cells| Board::new(grid(cells)).unwrap())
        },
    )
}

/// Winding corridors, with a few gaps and ghosts in their walls.
fn mazes() -> impl Strategy<Value = Board> {
    const SIDE: usize = 14;
    (prop::collection::vec(0..60u8, SIDE * SIDE), 0..SIDE / 2, 0..SIDE / 2).prop_map(
        |(rolls, first, second)| {
            let grid = Grid::from_fn(SIDE, SIDE, |at @ Position { row, column }| {
                let roll = |row: usize, column: usize| rolls[row * SIDE + column];
                let is_open = match (row % 2, column % 2) {
                    _ if row == SIDE - 1 || column == SIDE - 1 => false,
                    (0, 0) => true,
                    (0, _) => row == 0 || roll(row, column - 1) % 2 == 0,
                    (_, 0) => column == SIDE - 2 || roll(row + 1, column) % 2 == 1,
                    _ => false,
                };
                match roll(row, column) {
                    _ if [
                        Position::new(SIDE - 2, first * 2),
                        Position::new(SIDE - 4, second * 2),
                    ]
                    .contains(&at) =>
                    {
                        Cell::Pacman
                    }
                    _ if is_open => Cell::Floor,
                    0 => Cell::Floor,
                    1 | 2 => Cell::Ghost,
                    _ => Cell::Wall,
                }
            });
            Board::new(grid).unwrap()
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
    fn every_bound_agrees_with_the_literal_rules(
        board in prop_oneof![
            8 => scattered((1..=9usize, 2..=9usize), 2),
            4 => scattered((1..=4usize, 2..=5usize), 6),
            2 => scattered((4..=6usize, 4..=6usize), 3),
            1 => scattered((1..=2usize, 65..=80usize), 2),
            1 => scattered((1..=1usize, 65..=80usize), 6),
            1 => scattered((1..=2usize, 8..=12usize), 20),
            4 => mazes(),
        ],
        order in prop::sample::select(Order::all().collect::<Vec<_>>()),
    ) {
        let expected = plain_search::<Pacman>(&board, order).map_or(Outcome::Impossible, Outcome::Solved);
        prop_assert_eq!(Solver::default().solve(&board, order, Limits::default()).outcome, expected, "{}", board);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    /// These are large enough for many passes, and one solver keeps its tables from each for the next.
    #[test]
    fn a_solver_that_is_used_again_agrees_with_the_literal_rules(
        boards in prop::collection::vec(scattered((8..=16usize, 8..=16usize), 2), 8),
        max_moves in prop::option::of(0..20u32),
    ) {
        let order = Alphabet::COMPASS.order();
        let limits = Limits::default().max_moves(max_moves);
        let mut solver = Solver::default();
        for board in boards {
            let expected = plain_search::<Pacman>(&board, order).filter(|moves| limits.allows(moves.len()));
            prop_assert_eq!(solver.solve(&board, order, limits).into_solution(), Ok(expected), "{}", board);
        }
    }
}

/// Budgets rise by 8% until two and a half times the first that gives an answer.
fn check_rising_budgets(board: &Board) {
    let mut first = None;
    for memory in std::iter::successors(Some(20_000), |bytes| Some(bytes * 27 / 25)) {
        let limits = Limits::default().memory(memory);
        let outcome = Solver::default().solve(board, Alphabet::COMPASS.order(), limits).outcome;
        match &first {
            None if memory > 500_000 => return,
            None => {
                first =
                    (outcome != Outcome::Halted(Halt::OutOfMemory)).then_some((memory, outcome));
            }
            Some((least, _)) if memory > least * 5 / 2 => return,
            Some((least, answer)) => {
                assert_eq!(outcome, *answer, "{memory} after {least}: {board}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn more_memory_never_fails_where_less_succeeds(board in scattered((16..=25usize, 16..=25usize), 5)) {
        check_rising_budgets(&board);
    }
}

/// Here the pair table fits before a hashed set does, and only one layer at a time fits beside it.
#[test]
fn a_table_that_fits_does_not_cost_the_answer() {
    check_rising_budgets(
        &include_str!("../../../testdata/pacman/four-pacmen.txt").parse().unwrap(),
    );
}

#[test]
fn cells_are_numbered_past_sixteen_bits() {
    let row = format!("{}XP.P.", ".".repeat(70_000));
    let report =
        Solver::default().solve(&board(&row), Alphabet::COMPASS.order(), Limits::default());
    assert_eq!(
        report.outcome.moves().map(|moves| Alphabet::COMPASS.spell(moves)).as_deref(),
        Some("WW")
    );
}

#[test]
fn the_textbook_agrees_move_for_move() {
    let mut suite =
        lockstep_grid::read_all::<Cell>([Pacman::SUITE, Pacman::CHOSEN].concat().as_bytes())
            .unwrap();
    suite.retain(|board| board.cells().len() <= 400);
    assert!(suite.len() > 30);
    for board in suite {
        let report = Solver::default().solve(&board, Alphabet::COMPASS.order(), Limits::default());
        let spelled = |moves: &[_]| format!("{} {}", moves.len(), Alphabet::COMPASS.spell(moves));
        let expected = report.outcome.moves().map_or("IMPOSSIBLE".into(), spelled);
        assert_eq!(textbook::answer(&board), Ok(expected), "{board}");
    }
}
