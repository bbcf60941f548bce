//! Steerings under every mix of rules, held against a plain search and a replay that share no code with the crate.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use lockstep_gather::{Move, Options, Placement, Replay, Rules, Steering, Task, steer};
use lockstep_grid::{AnyCell, Grid, Position};
use lockstep_pacman::{Cell, PUZZLE};
use rstest::rstest;

type Cells = BTreeSet<Position>;

struct Model<'a>(&'a Grid<Cell>, Rules);

impl Model<'_> {
    fn offsets(&self) -> Vec<(isize, isize)> {
        let all = iproduct!(-1isize..=1, -1isize..=1).filter(|&offset| offset != (0, 0));
        all.filter(|(down, right)| self.1.is_diagonal || down * right == 0).collect()
    }

    fn step(&self, at: Position, (down, right): (isize, isize)) -> Option<Position> {
        let Self(grid, rules) = self;
        let row = at.row.cast_signed() + down;
        let column = at.column.cast_signed() + right;
        let wrap = |at: isize, side: usize| at.rem_euclid(side.cast_signed()).unsigned_abs();
        let to = Position::new(wrap(row, grid.rows()), wrap(column, grid.columns()));
        let has_wrapped = (to.row.cast_signed(), to.column.cast_signed()) != (row, column);
        match grid[to] {
            _ if has_wrapped && rules.is_walled => Some(at),
            Cell::Wall => Some(at),
            Cell::Ghost => None,
            _ => Some(to),
        }
    }

    fn advance(&self, cells: &Cells, offset: (isize, isize)) -> Option<Cells> {
        cells.iter().map(|&at| self.step(at, offset)).collect()
    }

    fn is_done(&self) -> impl Fn(&Cells) -> bool {
        let grow = |area: Cells, _| {
            let next =
                iproduct!(&area, self.offsets()).filter_map(|(&at, offset)| self.step(at, offset));
            next.chain(area.iter().copied()).collect()
        };
        let area = self.1.goal.map(|goal| (0..self.1.radius).fold(Cells::from([goal]), grow));
        move |cells| area.as_ref().map_or(cells.len() == 1, |area| cells.is_subset(area))
    }

    fn shortest(&self, start: Cells) -> Option<usize> {
        let is_done = self.is_done();
        let mut seen = HashSet::new();
        let mut layer = vec![start];
        let mut length = 0;
        while !layer.iter().any(&is_done) {
            layer.first()?;
            let next = iproduct!(&layer, self.offsets())
                .filter_map(|(cells, offset)| self.advance(cells, offset));
            layer = next.filter(|cells| seen.insert(cells.clone())).collect();
            length += 1;
        }
        Some(length)
    }
}

fn options(effort: u32, seed: u64) -> Options {
    let mut options = Options::new(Duration::ZERO, || Duration::ZERO);
    options.effort = Some(effort);
    options.seed = seed;
    options
}

/// Its length and lower bound, once its moves are seen to do the task.
fn checked(grid: &Grid<Cell>, task: &Task, options: Options) -> Result<(usize, usize), Steering> {
    let model = Model(grid, task.rules());
    match steer(task, options, &|_| ControlFlow::Continue(()), None) {
        Steering::Found { moves, lower_bound } => {
            let start: Cells = task.members().iter().copied().collect();
            let end =
                moves.iter().try_fold(start, |cells, step| model.advance(&cells, step.offset()));
            assert!(model.is_done()(&end.unwrap()), "{grid}");
            Ok((moves.len(), lower_bound))
        }
        other => Err(other),
    }
}

fn rules(goal: Option<Position>, radius: u32, is_diagonal: bool, is_walled: bool) -> Rules {
    Rules { goal, radius, is_diagonal, is_walled }
}

fn scattered(
    random: &mut Rng,
    (rows, columns): (usize, usize),
    [walls, ghosts]: [u8; 2],
) -> Grid<Cell> {
    Grid::from_fn(rows, columns, |_| match random.u8(..100) {
        chance if chance < walls => Cell::Wall,
        chance if chance < walls + ghosts => Cell::Ghost,
        _ => Cell::Floor,
    })
}

#[test]
fn a_small_task_is_settled_as_a_plain_search_settles_it() {
    let mut random = Rng::with_seed(1);
    let mut outcomes = Vec::new();
    for seed in 0..800 {
        let size = (random.usize(1..5), random.usize(1..6));
        let grid = scattered(&mut random, size, [20, 7]);
        let goal = Some(Position::new(random.usize(..size.0), random.usize(..size.1)))
            .filter(|_| seed % 4 > 0);
        let rules = rules(goal, goal.map_or(0, |_| random.u32(..3)), random.bool(), random.bool());
        let Ok(task) = Task::new(
            PUZZLE,
            &grid.map(|&cell| AnyCell::of(cell)),
            Placement::Sample { count: random.usize(1..6), seed },
            rules,
        ) else {
            continue;
        };
        let expected = Model(&grid, rules).shortest(task.members().iter().copied().collect());
        let found = checked(&grid, &task, options(5, seed));
        assert_eq!(
            found,
            expected.map(|length| (length, length)).ok_or(Steering::Impossible),
            "{grid}{rules:?}"
        );
        outcomes.push(expected.map(|length| length.min(1)));
    }
    assert!(outcomes.iter().counts().values().filter(|&&count| count > 30).count() == 3);
}

/// The sides are no multiples of a tile's, and every tile has neighbours.
#[rstest]
fn a_full_maze_is_steered(
    #[values(None, Some(0), Some(4))] radius: Option<u32>,
    #[values(false, true)] is_diagonal: bool,
    #[values(false, true)] is_walled: bool,
) {
    let grid = Grid::from_fn(19, 27, |at| {
        if at.row % 4 == 1 && at.column % 5 < 2 { Cell::Wall } else { Cell::Floor }
    });
    let rules =
        rules(radius.map(|_| Position::new(8, 12)), radius.unwrap_or(0), is_diagonal, is_walled);
    let task =
        Task::new(PUZZLE, &grid.map(|&cell| AnyCell::of(cell)), Placement::Filled, rules).unwrap();
    let (length, bound) = checked(&grid, &task, options(1, 0)).unwrap();
    assert!(0 < bound && bound <= length);
}

/// With no wall, nothing ever merges, but the pieces can be carried to the goal side by side.
#[test]
fn pieces_that_cannot_merge_can_still_arrive() {
    let grid =
        Grid::from_fn(
            30,
            30,
            |at| if at.row < 4 && at.column < 4 { Cell::Pacman } else { Cell::Floor },
        );
    let task = |radius| {
        Task::new(
            PUZZLE,
            &grid.map(|&cell| AnyCell::of(cell)),
            Placement::Drawn,
            rules(Some(Position::new(12, 12)), radius, true, false),
        )
        .unwrap()
    };
    assert_eq!(checked(&grid, &task(2), options(1, 0)), Ok((10, 10)));
    assert_eq!(checked(&grid, &task(1), options(1, 0)), Err(Steering::Impossible));
    assert_eq!(checked(&grid, &task(0), options(1, 0)), Err(Steering::Impossible));
}

#[test]
fn an_open_room_takes_its_two_sides_at_once() {
    let grid = Grid::from_fn(90, 120, |_| Cell::Floor);
    let task = Task::new(
        PUZZLE,
        &grid.map(|&cell| AnyCell::of(cell)),
        Placement::Filled,
        rules(None, 0, false, true),
    )
    .unwrap();
    let until_one = |so_far: lockstep_gather::Progress| {
        so_far.best.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    };
    assert!(
        matches!(steer(&task, options(9, 0), &until_one, None), Steering::Found { moves, .. } if moves.len() == 89 + 119)
    );
}

#[test]
fn a_fixed_effort_depends_on_the_seed_and_not_on_the_threads() {
    let grid = Grid::from_fn(20, 20, |at| {
        if at.row % 3 == 1 && at.column % 7 < 4 { Cell::Wall } else { Cell::Floor }
    });
    let task = Task::new(
        PUZZLE,
        &grid.map(|&cell| AnyCell::of(cell)),
        Placement::Filled,
        rules(Some(Position::new(9, 9)), 1, true, true),
    )
    .unwrap();
    let found = |seed, threads| {
        let mut options = options(1, seed);
        options.threads = threads;
        steer(&task, options, &|_| ControlFlow::Continue(()), None)
    };
    assert!(found(1, 1) == found(1, 3) && found(1, 1) != found(2, 1));
}

#[test]
fn merged_pieces_each_count() {
    let grid = Grid::from_fn(1, 4, |_| Cell::Floor);
    let task = Task::new(
        PUZZLE,
        &grid.map(|&cell| AnyCell::of(cell)),
        Placement::Filled,
        rules(Some(Position::new(0, 3)), 0, false, true),
    )
    .unwrap();
    let mut replay = Replay::new(&task);
    let outside = [Move::Right, Move::Right, Move::Left, Move::Right, Move::Right]
        .map(|step| (replay.play(step), replay.outside()).1);
    assert_eq!(outside, [2, 1, 4, 1, 0]);
}

#[test]
fn the_cells_that_are_cut_off_are_those_with_no_walk_to_the_goal() {
    let mut random = Rng::with_seed(2);
    let mut cut_off_in_all = 0;
    for _ in 0..200 {
        let mut grid = scattered(&mut random, (5, 6), [40, 10]);
        let goal = Position::new(2, 2);
        grid[goal] = Cell::Floor;
        let rules = rules(Some(goal), 0, random.bool(), random.bool());
        let is_near = Model(&grid, Rules { radius: 30, ..rules });
        let is_near = is_near.is_done();
        let floor = grid.positions().filter(|&at| grid[at] == Cell::Floor);
        let (near, far): (Vec<_>, Vec<_>) = floor.partition(|&at| is_near(&Cells::from([at])));

        let layout = grid.map(|&cell| AnyCell::of(cell));
        assert_eq!(Task::new(PUZZLE, &layout, Placement::Filled, rules).unwrap().cut_off(), far);
        let task = Task::without_cut_off(PUZZLE, &layout, Placement::Filled, rules).unwrap();
        assert_eq!((task.members(), task.left_out()), (&near[..], &far[..]));
        cut_off_in_all += far.len();
    }
    assert!(cut_off_in_all > 200);
}

#[test]
fn leaving_out_every_piece_names_one_that_is_cut_off() {
    let board: lockstep_pacman::Board = "X.XPPX".parse().unwrap();
    let layout = board.map(|&cell| AnyCell::of(cell));
    let rules = rules(Some(Position::new(0, 1)), 0, false, false);
    let task = Task::without_cut_off(PUZZLE, &layout, Placement::Drawn, rules);
    assert_eq!(task.err(), Some(lockstep_gather::TaskError::TooFewLeft(Position::new(0, 3))));
}

/// The clock gains a second whenever it is read, so the grace after the stop is over at once.
#[test]
fn a_path_that_there_is_no_time_to_check_is_not_given() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let room = Grid::from_fn(100, 100, |_| AnyCell::FLOOR);
    let task = Task::new(PUZZLE, &room, Placement::Filled, rules(None, 0, false, true)).unwrap();
    let mut options = options(9, 0);
    options.clock = || Duration::from_secs(SECONDS.fetch_add(1, Relaxed));
    let until_one = |so_far: lockstep_gather::Progress| {
        so_far.best.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    };
    assert_eq!(steer(&task, options, &until_one, None), Steering::Unchecked);
}
