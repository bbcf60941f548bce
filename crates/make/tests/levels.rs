//! Analyses, packs and proofs, against a brute force on the literal rules.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow::Continue,
};

use itertools::Itertools;
use lockstep_bfs::{Limits, Report};
use lockstep_grid::{
    Alphabet, AnyCell, Board, Cell, Direction, Grid, Order, Piece, Position, Reader,
};
use lockstep_make::{
    Analysis, Hardest, Random, ShortestPaths, Template, analyze, design, hardest, prove, turned,
};
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{
    AnyBoard, AnyPuzzle, Official, Problem, Puzzle, Sprite, Status, Turn, plain_search,
};
use rstest::rstest;

type Pieces<P> = Vec<Piece<<P as Puzzle>::Cell>>;

/// `P` with no kit, so that the tools fall back on its literal rules.
struct WithoutKit<P>(P);

impl<P: Puzzle> Puzzle for WithoutKit<P> {
    type Cell = P::Cell;
    type Solver = P::Solver;

    const ALPHABET: Alphabet = P::ALPHABET;
    const MOVE: &'static str = P::MOVE;
    const PROBLEMS: &'static [Problem] = P::PROBLEMS;
    const OFFICIAL: Official<P::Cell> = P::OFFICIAL;

    fn turn(board: &Board<P::Cell>, pieces: &[Piece<P::Cell>], to: Direction) -> Turn<P::Cell> {
        P::turn(board, pieces, to)
    }

    fn solve(
        solver: &mut P::Solver,
        board: &Board<P::Cell>,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        P::solve(solver, board, order, limits)
    }

    fn sprite(cell: P::Cell) -> Sprite {
        P::sprite(cell)
    }
}

fn untyped<P: Puzzle>(board: &Board<P::Cell>) -> AnyBoard {
    AnyPuzzle::of::<P>().board(board.map(|&cell| AnyCell::of(cell))).unwrap()
}

fn typed<C: Cell>(board: &AnyBoard) -> Board<C> {
    Board::new(board.map(|cell| cell.typed())).unwrap()
}

fn length<P: Puzzle>(grid: Grid<P::Cell>) -> Option<usize> {
    plain_search::<P>(&Board::new(grid).ok()?, P::ALPHABET.order()).map(|moves| moves.len())
}

/// Every string of `left` moves that wins with its last, in dictionary order.
fn solutions<P: Puzzle>(
    board: &Board<P::Cell>,
    pieces: &Pieces<P>,
    left: usize,
    order: Order,
) -> Vec<Vec<Direction>> {
    let after = |direction| {
        let turn = P::turn(board, pieces, direction);
        let goes_on = || length::<P>(board.with_pieces(&turn.pieces())) == Some(left - 1);
        let rests = match turn.status {
            Status::Won => vec![Vec::new()],
            Status::Playing if goes_on() => solutions::<P>(board, &turn.pieces(), left - 1, order),
            _ => Vec::new(),
        };
        rests.into_iter().map(move |rest| [vec![direction], rest].concat())
    };
    order.directions().into_iter().flat_map(after).collect()
}

fn reachable<P: Puzzle>(board: &Board<P::Cell>) -> BTreeSet<Pieces<P>> {
    let mut seen = BTreeSet::new();
    let mut stack = vec![board.pieces()];
    while let Some(pieces) = stack.pop() {
        if seen.insert(pieces.iter().copied().sorted().collect()) {
            let turns = Direction::ALL.map(|direction| P::turn(board, &pieces, direction));
            stack.extend(
                turns.iter().filter(|turn| turn.status == Status::Playing).map(Turn::pieces),
            );
        }
    }
    seen
}

fn is_spare<P: Puzzle>(board: &Board<P::Cell>, at: Position) -> bool {
    let mut bare = Grid::clone(board);
    bare[at] = P::Cell::FLOOR;
    Board::new(bare.clone()).is_ok() && length::<P>(bare) == length::<P>(Grid::clone(board))
}

fn hardest_start<P: Puzzle>(board: &Board<P::Cell>) -> Option<usize> {
    let layout = board.with_pieces(&[]);
    let pieces = board.pieces();
    let floor = layout.positions().filter(|&at| layout[at] == P::Cell::FLOOR);
    let start = |places: Vec<_>| {
        pieces.iter().zip(places).map(|(piece, at)| Piece { at, ..*piece }).collect_vec()
    };
    floor
        .permutations(pieces.len())
        .filter_map(|places| length::<P>(board.with_pieces(&start(places))))
        .max()
}

/// `things` shuffled onto a grid, inside a `border` of that width.
fn scatter<C: Cell>(
    things: &str,
    (rows, columns): (usize, usize),
    border: usize,
    random: &mut Random,
) -> Board<C> {
    let mut bag = things.chars().filter_map(C::from_symbol).collect_vec();
    bag.resize(rows * columns, C::FLOOR);
    let cell = |at: Position| {
        let is_inside = (border..rows + border).contains(&at.row)
            && (border..columns + border).contains(&at.column);
        if is_inside { bag.swap_remove(random.below(bag.len())) } else { C::KINDS[1].cell }
    };
    Board::new(Grid::from_fn(rows + 2 * border, columns + 2 * border, cell)).unwrap()
}

#[rstest]
#[case::official(Marble, "ORB###", (4, 4), 1)]
#[case::two_holes(Marble, "OORB####", (3, 6), 1)]
#[case::tray(Marble, "ORRB##", (3, 4), 0)]
#[case::pair(Pacman, "PPXXG", (3, 4), 0)]
#[case::narrow(Pacman, "PPX", (2, 4), 0)]
#[case::walled(Pacman, "PPXX", (3, 3), 1)]
#[case::three(Pacman, "PPPXX", (3, 3), 0)]
fn an_analysis_agrees_with_the_literal_rules<P: Puzzle>(
    #[case] _puzzle: P,
    #[case] things: &str,
    #[case] size: (usize, usize),
    #[case] border: usize,
) {
    let mut random = Random::new(1);
    let orders = Order::all().collect_vec();
    let mut solved = 0;
    for round in 0..40 {
        let board = scatter::<P::Cell>(things, size, border, &mut random);
        let order = orders[round % 24];
        let outcome = P::solve(&mut P::Solver::default(), &board, order, Limits::default()).outcome;
        let any =
            if round % 4 == 0 { untyped::<WithoutKit<P>>(&board) } else { untyped::<P>(&board) };
        let facts = analyze(&any, &outcome, order, Limits::default()).unwrap();

        let shortest = length::<P>(Grid::clone(&board));
        let all = shortest
            .map(|left| solutions::<P>(&board, &board.pieces(), left, order))
            .unwrap_or_default();
        assert_eq!(facts.solutions, Some(all.len().to_string()), "{board}");
        if let Some(shortest) = shortest {
            let paths = ShortestPaths::of(&any, shortest, order, Limits::default()).unwrap();
            assert_eq!(paths.solutions().collect_vec(), all, "{board}");
            solved += 1;
        }

        let states = reachable::<P>(&board);
        let dead_ends =
            states.iter().filter(|pieces| length::<P>(board.with_pieces(pieces)).is_none());
        assert_eq!(
            (facts.states, facts.dead_ends),
            (Some(states.len()), Some(dead_ends.count())),
            "{board}"
        );

        let is_inside = |at: &Position| {
            (border..size.0 + border).contains(&at.row)
                && (border..size.1 + border).contains(&at.column)
        };
        let things = board
            .positions()
            .filter(is_inside)
            .filter(|&at| !".O".contains(board[at].kind().symbol));
        assert_eq!(
            facts.spare,
            Some(things.filter(|&at| is_spare::<P>(&board, at)).collect()),
            "{board}"
        );

        let hardest = match facts.hardest {
            Hardest::Found(most, start) => {
                let start = typed::<P::Cell>(&start);
                assert_eq!(start.with_pieces(&[]), board.with_pieces(&[]));
                assert_eq!(length::<P>(Grid::clone(&start)), Some(most), "{board}");
                Some(most)
            }
            Hardest::NoneSolvable => None,
            Hardest::Unknown(_) => panic!("{board}"),
        };
        assert_eq!(hardest, hardest_start::<P>(&board), "{board}");
    }
    assert!(solved >= 10);
}

fn facts(puzzle: AnyPuzzle, board: &str, limits: Limits) -> Analysis {
    let board = puzzle.parse(board).unwrap();
    let outcome = puzzle.solver().solve(&board, puzzle.order(), limits).outcome;
    analyze(&board, &outcome, puzzle.order(), limits).unwrap()
}

/// From opposite corners of a closed room, they meet in any corner, after 39 moves along each axis
/// in any order: four times 78 choose 39.
#[test]
#[ignore = "a long sweep"]
fn solutions_are_counted_past_64_bits_even_if_the_states_do_not_fit() {
    let mut rows = vec![".".repeat(40) + "X"; 40];
    rows[0].replace_range(..1, "P");
    rows[39].replace_range(39..40, "P");
    rows.push("X".repeat(41));
    let facts = facts(lockstep_pacman::PUZZLE, &rows.join("\n"), Limits::default().memory(4 << 20));
    assert_eq!(facts.solutions.as_deref(), Some("108868059476796128062400"));
    assert_eq!((facts.states, facts.dead_ends, facts.difficulty), (None, None, None));
}

/// One right move in two is 1 bit, and one in three 1.6. In the last board, red never comes back from
/// the left or the right.
#[rstest]
#[case::either_way_round("R.\n.O", 0.0)]
#[case::forced("R.O", 0.0)]
#[case::one_of_two("O.R.", 1.0)]
#[case::two_of_three_and_a_loss("O.R.\n#BO#", 1.1)]
#[case::a_dead_end("#O#\n.R.", 3.6)]
fn difficulty_counts_choices_and_traps(#[case] board: &str, #[case] difficulty: f64) {
    assert_eq!(
        facts(lockstep_marble::PUZZLE, board, Limits::default()).difficulty,
        Some(difficulty)
    );
}

fn template<P: Puzzle>(grid: &str, supplies: &[(char, usize, usize)]) -> (Grid<P::Cell>, Template) {
    let puzzle = AnyPuzzle::of::<P>();
    let mut reader = Reader::of_drafts(puzzle.legend());
    reader.feed(grid.as_bytes()).and_then(|()| reader.finish()).unwrap();
    let supply = |&(symbol, least, most)| (puzzle.legend().cell(symbol).unwrap(), least..=most);
    let grid = reader.take_sections().remove(0).grid;
    let typed = grid.map(|cell| cell.typed());
    (typed, Template::new(puzzle, grid, supplies.iter().map(supply).collect()).unwrap())
}

/// One solution each, nothing spare where `is_added`, and no two alike.
fn assert_sound<P: Puzzle>(
    boards: &[Board<P::Cell>],
    is_added: impl Fn(&Board<P::Cell>, Position) -> bool,
) {
    let mut seen = HashSet::new();
    for board in boards {
        let shortest = length::<P>(Grid::clone(board)).unwrap();
        assert_eq!(
            solutions::<P>(board, &board.pieces(), shortest, P::ALPHABET.order()).len(),
            1,
            "{board}"
        );
        assert!(
            !board.positions().any(|at| is_added(board, at) && is_spare::<P>(board, at)),
            "{board}"
        );
        assert!(!seen.contains(board), "{board}");
        seen.extend((0..8).map(|symmetry| typed(&turned(&untyped::<P>(board), symmetry))));
    }
}

#[rstest]
#[case::tray(Marble, ".....\n.....\n..O..\n.....\n.....", &[('R', 1, 2), ('B', 0, 4), ('#', 0, 6)])]
#[case::own_piece(Marble, "R....\n.#...\n...O.\n.....", &[('B', 1, 2), ('#', 2, 5)])]
#[case::pacman(Pacman, ".....\n.....\n.....\n.....", &[('P', 2, 3), ('X', 1, 5), ('G', 0, 4)])]
fn a_pack_is_as_asked<P: Puzzle>(
    #[case] _puzzle: P,
    #[case] grid: &str,
    #[case] supplies: &[(char, usize, usize)],
) {
    let (grid, template) = template::<P>(grid, supplies);
    let make = || {
        design(&template, 4..=12, 5, 1, &|_| Continue(()), &|_| {})
            .into_iter()
            .map(|(length, board)| (length, typed(&board)))
    };
    let (lengths, boards): (Vec<_>, Vec<_>) = make().unzip();
    assert_eq!(lengths, [4, 6, 8, 10, 12]);
    assert_eq!(make().map(|(_, board)| board).collect_vec(), boards);
    assert_sound::<P>(&boards, |board, at| board[at] != grid[at]);
    for (board, shortest) in boards.iter().zip(lengths) {
        assert_eq!(length::<P>(Grid::clone(board)), Some(shortest));
        assert!(grid.positions().all(|at| [P::Cell::FLOOR, board[at]].contains(&grid[at])));
        for &(symbol, least, most) in supplies {
            let cell = P::Cell::from_symbol(symbol).unwrap();
            assert!((least..=most).contains(&(board.count(cell) - grid.count(cell))), "{board}");
        }
    }
}

#[rstest]
#[case(Marble)]
#[case(Pacman)]
fn the_shipped_pack_is_sound_and_rises<P: Puzzle>(#[case] _puzzle: P) {
    let mut reader = Reader::of_pack(AnyPuzzle::of::<P>().legend());
    reader.feed(P::KIT.pack.as_bytes()).and_then(|()| reader.finish()).unwrap();
    let levels = reader.take_sections();
    assert!(reader.warnings().is_empty() && levels.iter().all(|level| level.title.is_some()));
    let boards = levels
        .iter()
        .map(|level| Board::new(level.grid.map(|cell| cell.typed())).unwrap())
        .collect_vec();
    assert_sound::<P>(&boards, |board, at| board[at] != P::Cell::FLOOR);
    let lengths = boards.iter().map(|board| length::<P>(Grid::clone(board))).collect_vec();
    assert!(lengths.len() >= 20 && lengths.is_sorted() && lengths[0] <= Some(2), "{lengths:?}");
}

#[rstest]
#[case::bordered(Marble, "#####\n#...#\n#...#\n#####", &[('O', 1, 1), ('R', 1, 1), ('B', 1, 1), ('#', 0, 9)])]
#[case::lopsided(Marble, "...\n.O.\n..#", &[('R', 1, 2), ('B', 0, 1), ('#', 0, 2)])]
#[case::own_piece(Marble, "R..\n...\n.O.", &[('B', 0, 2), ('#', 1, 3)])]
#[case::wrapping(Pacman, "....\n....", &[('P', 2, 2), ('X', 0, 8), ('G', 0, 8)])]
#[case::three(Pacman, "X...\n....", &[('P', 2, 3), ('G', 0, 2)])]
fn a_proof_and_a_search_find_the_hardest_all_boards<P: Puzzle>(
    #[case] _puzzle: P,
    #[case] grid: &str,
    #[case] supplies: &[(char, usize, usize)],
) {
    let (grid, template) = template::<P>(grid, supplies);
    let cell = |symbol| P::Cell::from_symbol(symbol).unwrap();
    let choices = |&fixed: &P::Cell| {
        let added =
            supplies.iter().map(|supply| cell(supply.0)).filter(|_| fixed == P::Cell::FLOOR);
        added.chain([fixed]).collect_vec()
    };
    let boards = grid
        .cells()
        .iter()
        .map(choices)
        .multi_cartesian_product()
        .map(|cells| Grid::from_fn(grid.rows(), grid.columns(), |at| cells[grid.index_of(at)]));
    let is_allowed = |board: &Grid<_>| {
        supplies.iter().all(|&(symbol, least, most)| {
            (least..=most).contains(&(board.count(cell(symbol)) - grid.count(cell(symbol))))
        })
    };
    let most = boards.filter(is_allowed).filter_map(length::<P>).max().unwrap();

    let proof = prove(&template, &|_, _| Continue(())).unwrap();
    let until_found =
        |best| if best < most { Continue(()) } else { std::ops::ControlFlow::Break(()) };
    let found = hardest(&template, 1, std::time::Duration::from_secs(100), &until_found);
    assert!(proof.halt.is_none());
    for (claimed, board) in [proof.best.unwrap(), found.unwrap()] {
        let board = typed(&board);
        assert!(is_allowed(&board), "{board}");
        assert_eq!((claimed, length::<P>(Grid::clone(&board))), (most, Some(most)), "{board}");
    }
}

/// One search of such a board would fill the memory.
#[test]
fn a_stop_is_heeded_inside_one_search() {
    let open = (".".repeat(50) + "\n").repeat(50);
    let (_, template) = template::<Pacman>(&open, &[('P', 8, 8), ('X', 0, 500)]);
    let polls = std::sync::atomic::AtomicUsize::new(0);
    let stop = |_| match polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) {
        ..3 => Continue(()),
        _ => std::ops::ControlFlow::Break(()),
    };
    assert!(design(&template, 1..=1000, 10, 1, &stop, &|_| {}).is_empty());
    let forever = std::time::Duration::from_hours(1);
    assert!(hardest(&template, 1, forever, &stop).is_none());
    assert!(polls.into_inner() > 3);
}
