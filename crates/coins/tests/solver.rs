//! The rules by example, and the fast solver against the literal rules.

use lockstep_coins::{
    Alphabet, Board, Cell, Coins, Direction, Limits, Order, Outcome, PUZZLE, Solver,
};
use lockstep_grid::{Grid, read_all};
use lockstep_puzzle::{Game, Puzzle, plain_search};
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../examples/coins_textbook.rs"]
mod textbook;

const ORDER: fn() -> Order = || Alphabet::ARROWS.order();

/// Rows are separated by spaces.
fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

#[rstest]
#[case::the_nearer_coin_falls("o.o", Some("L"))]
#[case::both_would_fall_in_each_direction("#oo#", None)]
#[case::a_wall_holds_one_back("#o#o# ###.#", Some("DU"))]
#[case::the_front_coin_turns_before_they_meet("#.### #.oo# #####", Some("LUU"))]
#[case::a_coin_steps_where_the_other_was("#### #oo. ####", Some("RR"))]
#[case::walled_in("#### #oo# ####", None)]
#[case::of_three_only_one_may_fall("ooo", Some("L"))]
fn rules(#[case] rows: &str, #[case] expected: Option<&str>) {
    let report = Solver::default().solve(&board(rows), ORDER(), Limits::default());
    assert_eq!(report.outcome.moves(), plain_search::<Coins>(&board(rows), ORDER()).as_deref());
    assert_eq!(
        report.outcome.moves().map(|moves| Alphabet::ARROWS.spell(moves)).as_deref(),
        expected
    );
}

#[rstest]
#[case::exactly_ten(10, Some(10))]
#[case::exactly_eleven(11, None)]
fn the_limit_is_inclusive(#[case] presses: usize, #[case] expected: Option<usize>) {
    let wall = "#".repeat(presses + 2);
    let lane = board(&format!("{wall} #oo{} {wall}", ".".repeat(presses - 1)));
    let outcome =
        Solver::default().solve(&lane, ORDER(), Limits::default().max_moves(Some(10))).outcome;
    assert_eq!(outcome.moves().map(<[_]>::len), expected);
}

/// After `L`, two coins share the upper left cell. As one coin, they would win with `U`.
#[test]
fn coins_on_one_cell_still_count_as_two() {
    let board = PUZZLE.parse("#oo##\n#####\n##o..").unwrap();
    let pieces = Game::replay(&board, &[Direction::Left]).pieces();
    let report = PUZZLE.solver().solve_from(&board, &pieces, ORDER(), Limits::default());
    assert_eq!(report.outcome, Outcome::Solved(vec![Direction::Down]));
}

/// So many `coins`, with walls on most of the edge so that few boards are won at once.
fn boards(side: usize, coins: std::ops::Range<usize>) -> impl Strategy<Value = Board> {
    let rolls = prop::collection::vec(0..100u8, side * side);
    let places = prop::collection::vec(any::<prop::sample::Index>(), coins);
    (1..=side, 1..=side, rolls, places, 0..40u8).prop_filter_map(
        "too few coins",
        |(rows, columns, rolls, places, walls)| {
            let places: Vec<_> = places.iter().map(|place| place.index(rows * columns)).collect();
            let grid = Grid::from_fn(rows, columns, |at| {
                let index = at.row * columns + at.column;
                let is_edge =
                    [0, rows - 1].contains(&at.row) || [0, columns - 1].contains(&at.column);
                match rolls[index] {
                    _ if places.contains(&index) => Cell::Coin,
                    roll if roll < walls || is_edge && roll < 92 => Cell::Wall,
                    _ => Cell::Floor,
                }
            });
            Board::new(grid).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_solver_agrees_with_the_literal_rules(
        board in prop_oneof![6 => boards(12, 2..3), 2 => boards(6, 3..6), 1 => boards(5, 6..30)],
        order in prop::sample::select(Order::all().collect::<Vec<_>>()),
        limit in prop::option::of(1..20u32),
    ) {
        let limits = Limits::default().max_moves(limit);
        let expected = plain_search::<Coins>(&board, order).filter(|moves| limits.allows(moves.len()));
        prop_assert_eq!(Solver::default().solve(&board, order, limits).into_solution(), Ok(expected), "{}", board);
    }

    #[test]
    fn a_board_reads_back_however_its_lines_end(board in boards(5, 2..4)) {
        for text in [board.to_string().replace('\n', " \r\n"), board.to_string().to_uppercase()] {
            prop_assert_eq!(text.parse(), Ok(board.clone()));
        }
    }

    #[test]
    fn no_start_is_harder_than_the_hardest(board in boards(6, 2..3)) {
        let length = |board: &Board| plain_search::<Coins>(board, ORDER()).map(|moves| moves.len());
        let hardest = (Coins::KIT.survey)(&board, Limits::default()).unwrap();
        prop_assert!(length(&board) <= hardest.as_ref().map(|start| start.length));
        if let Some(start) = hardest {
            prop_assert_eq!(length(&Board::new(board.with_pieces(&start.pieces)).unwrap()), Some(start.length));
        }
    }
}

#[test]
fn the_pack_has_24_levels_with_one_shortest_solution_each() {
    let pack = read_all::<Cell>(Coins::KIT.pack.as_bytes()).unwrap();
    let last = Order::all().last().unwrap();
    assert_eq!(pack.len(), 24);
    for board in pack {
        let first = plain_search::<Coins>(&board, ORDER());
        assert!(first.is_some() && first == plain_search::<Coins>(&board, last), "{board}");
    }
}

#[test]
fn the_textbook_agrees() {
    let suite = read_all::<Cell>([Coins::SUITE, Coins::CHOSEN].concat().as_bytes()).unwrap();
    assert!(suite.len() > 100);
    for board in suite {
        let expected = plain_search::<Coins>(&board, ORDER()).map(|moves| moves.len());
        assert_eq!(
            textbook::fewest_presses(&board),
            expected.filter(|&length| length <= 10),
            "{board}"
        );
    }
}
