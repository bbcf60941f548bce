//! Gatherings, held against a plain search and a replay that share no code with the crate.

use std::{
    cell::Cell as Counter,
    collections::{BTreeSet, HashSet},
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use itertools::Itertools;
use lockstep_gather::{Options, Placement, Rules, Steering, Task, steer};
use lockstep_grid::{AnyCell, Direction, Grid, Legend, Position, Reader};
use lockstep_pacman::{Cell, PUZZLE};
use rstest::rstest;

type Cells = BTreeSet<Position>;

/// Time passes only by being asked for, so no result depends on the machine's speed.
fn options(ticks: u64) -> Options {
    thread_local!(static NOW: AtomicU64 = const { AtomicU64::new(0) });
    Options::new(Duration::from_millis(ticks), || {
        Duration::from_millis(NOW.with(|now| now.fetch_add(1, Relaxed)))
    })
}

fn step(grid: &Grid<Cell>, cells: &Cells, direction: Direction) -> Option<Cells> {
    let one = |&at| match grid.wrapping_step(at, direction) {
        to if grid[to] == Cell::Ghost => None,
        to => Some(if grid[to] == Cell::Wall { at } else { to }),
    };
    cells.iter().map(one).collect()
}

fn shortest(grid: &Grid<Cell>, start: &Cells) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut layer = vec![start.clone()];
    let mut length = 0;
    while layer.iter().all(|cells| cells.len() > 1) {
        layer.first()?;
        let next = layer
            .iter()
            .cartesian_product(Direction::ALL)
            .filter_map(|(cells, direction)| step(grid, cells, direction));
        layer = next.filter(|cells| seen.insert(cells.clone())).collect();
        length += 1;
    }
    Some(length)
}

/// Its length and lower bound, once its moves are seen to gather all.
fn checked(
    grid: &Grid<Cell>,
    placement: Placement,
    options: Options,
) -> Result<(usize, usize), Steering> {
    let swarm =
        Task::new(PUZZLE, &grid.map(|&cell| AnyCell::of(cell)), placement, Rules::default())
            .unwrap();
    match steer(&swarm, options, &|_| ControlFlow::Continue(()), None) {
        Steering::Found { moves, lower_bound } => {
            let start = swarm.members().iter().copied().collect();
            assert_eq!(
                moves
                    .iter()
                    .try_fold(start, |cells, each| step(grid, &cells, each.direction()?))
                    .unwrap()
                    .len(),
                1
            );
            Ok((moves.len(), lower_bound))
        }
        other => Err(other),
    }
}

fn random_grid(
    random: &mut fastrand::Rng,
    (rows, columns): (usize, usize),
    [walls, ghosts, pacmen]: [u8; 3],
) -> Grid<Cell> {
    Grid::from_fn(rows, columns, |_| match random.u8(..100) {
        chance if chance < walls => Cell::Wall,
        chance if chance < walls + ghosts => Cell::Ghost,
        chance if chance < walls + ghosts + pacmen => Cell::Pacman,
        _ => Cell::Floor,
    })
}

fn parse(text: &str) -> Grid<Cell> {
    let mut reader = Reader::of_drafts(Legend::of::<Cell>());
    reader.feed(text.as_bytes()).and_then(|()| reader.finish()).unwrap();
    reader.take_sections()[0].grid.map(|cell| cell.typed())
}

#[test]
fn a_small_board_is_settled_as_a_plain_search_settles_it() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let size = (random.usize(1..5), random.usize(2..6));
        let grid = random_grid(&mut random, size, [25, 6, 30]);
        let start: Cells = grid.positions().filter(|&at| grid[at] == Cell::Pacman).collect();
        if start.len() > 1 {
            let expected =
                shortest(&grid, &start).map(|length| (length, length)).ok_or(Steering::Impossible);
            assert_eq!(checked(&grid, Placement::Drawn, options(100_000)), expected, "{grid}");
        }
    }
}

#[rstest]
#[case::wraps_across_tiles((13, 19), [8, 0, 92])]
#[case::sparse((30, 27), [15, 0, 3])]
#[case::ghosts((25, 25), [15, 1, 2])]
fn a_large_swarm_is_gathered(
    #[case] size: (usize, usize),
    #[case] chances: [u8; 3],
    #[values(1, 2)] threads: usize,
) {
    let mut random = fastrand::Rng::with_seed(2);
    let mut options = options(3000);
    options.threads = threads;
    for _ in 0..3 {
        let grid = random_grid(&mut random, size, chances);
        let (length, bound) = checked(&grid, Placement::Drawn, options)
            .unwrap_or_else(|why| panic!("{why:?} {grid}"));
        assert!(0 < bound && bound <= length, "{grid}");
    }
}

#[test]
fn a_chase_among_ghosts_leaves_time_for_the_exact_solver() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let mut grid = random_grid(&mut random, (30, 30), [20, 4, 0]);
        for at in [(3, 3), (15, 20), (25, 9)] {
            grid[Position::new(at.0, at.1)] = Cell::Pacman;
        }
        assert_ne!(
            checked(&grid, Placement::Drawn, options(500)),
            Err(Steering::Unknown),
            "{grid}"
        );
    }
}

/// The corners of a room come no nearer than by one row or column a move.
#[rstest]
fn an_empty_room_takes_its_two_sides(#[values(1 << 30, 4000)] memory: usize) {
    let room =
        Grid::from_fn(
            13,
            21,
            |at| if at.row == 0 || at.column == 0 { Cell::Wall } else { Cell::Floor },
        );
    let mut options = options(20_000);
    options.memory = memory;
    assert_eq!(checked(&room, Placement::Filled, options).unwrap().0, 11 + 19);
}

#[rstest]
#[case::no_walls("..........\n".repeat(10))]
#[case::walled_apart("X.....X.....\n".repeat(10))]
#[case::rows_never_merge("X..........\n".repeat(10))]

fn impossible_is_proven_for_more_pieces_than_a_board_may_have(#[case] text: String) {
    assert_eq!(
        checked(&parse(&text), Placement::Filled, options(100_000)),
        Err(Steering::Impossible)
    );
}

/// With a pacman on every cell, each move walks one into the ghost.
#[rstest]
#[case(Cell::Ghost, Some(Steering::Impossible))]
#[case(Cell::Floor, None)]
#[case(Cell::Wall, None)]
fn one_ghost_alone_makes_a_full_board_impossible(
    #[case] cell: Cell,
    #[case] failure: Option<Steering>,
) {
    let mut grid = Grid::from_fn(9, 8, |_| Cell::Floor);
    grid[Position::new(1, 2)] = Cell::Wall;
    grid[Position::new(6, 6)] = cell;
    assert_eq!(checked(&grid, Placement::Filled, options(20_000)).err(), failure);
}

#[test]
fn being_stopped_is_no_proof() {
    let swarm = Task::new(
        PUZZLE,
        &parse(include_str!("../../../testdata/pacman/vessels.txt")).map(|&cell| AnyCell::of(cell)),
        Placement::Filled,
        Rules::default(),
    )
    .unwrap();
    assert_eq!(
        steer(&swarm, options(1 << 40), &|_| ControlFlow::Break(()), None),
        Steering::Unknown
    );
    let first = Counter::new(None);
    let until_a_third_shorter = |so_far: lockstep_gather::Progress| {
        first.set(first.get().or(so_far.best));
        let is_enough =
            so_far.best.zip(first.get()).is_some_and(|(best, first)| best * 3 < first * 2);
        if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let found = steer(&swarm, options(50_000), &until_a_third_shorter, None);
    assert!(
        matches!(found, Steering::Found { moves, .. } if Some(moves.len() * 3 / 2) <= first.get())
    );
}
