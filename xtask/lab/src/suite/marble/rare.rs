//! Mistakes of real programs that no single slip makes, and that few boards show.

use std::collections::{HashSet, VecDeque};

use crate::suite::kit::{Task, active};

pub(super) const SLIPS: &[&str] = &[
    "no visited set, and the limit tested after expanding; it skips tilts that move nothing",
    "likewise; it skips the last direction",
    "likewise; it skips the last axis",
    "likewise; it skips the last axis, and tilts that move nothing",
    "no visited set, and the goal tested before the limit; it skips tilts that move nothing",
    "likewise; it skips the last direction",
    "likewise; it skips the last axis",
    "likewise; it skips the last axis, and tilts that move nothing",
    "a visited key in base 7",
    "a visited key in base 6",
    "a visited key that takes the rows for the width",
    "a visited key that shifts red's cell by one row",
    "a visited key that shifts red's cell by ten",
    "a visited key that adds the cells",
    "a visited key that multiplies the cells",
    "a visited key that takes the colours as alike",
    "a visited key that multiplies each row by its column",
];
const LATE_LIMITS: u32 = 8;

/// Red, then blue.
pub(super) type Marbles = [(i32, i32); 2];

pub(super) fn solve(task: &Task) -> i32 {
    let start = start_of(task);
    let mut keys = HashSet::from([key(task, start)]);
    if let Some(length) = search(task, |marbles| keys.insert(key(task, marbles))) {
        return length;
    }
    let is_late = (1..=LATE_LIMITS).contains(&active());
    if is_late && first_at_the_limit_wins(task, start, None, task.limit) == Some(true) {
        task.limit + 1
    } else {
        -1
    }
}

pub(super) fn start_of(task: &Task) -> Marbles {
    [b'R', b'B'].map(|symbol| task.board.find(symbol)[0])
}

/// The length that a search finds which queues a state only if it `is_new`.
pub(super) fn search(task: &Task, mut is_new: impl FnMut(Marbles) -> bool) -> Option<i32> {
    let mut queue = VecDeque::from([(start_of(task), 0)]);
    while let Some((marbles, depth)) = queue.pop_front().filter(|&(_, depth)| depth < task.limit) {
        for next in (0..4).filter_map(|index| tilt(task, marbles, index)) {
            if is_hole(task, next[0]) {
                return Some(depth + 1);
            } else if is_new(next) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    None
}

/// With no visited set the queue holds every path in order, so its first state at the limit ends the
/// first path. Finding that depth first spares the million others.
fn first_at_the_limit_wins(
    task: &Task,
    marbles: Marbles,
    last: Option<i32>,
    left: i32,
) -> Option<bool> {
    let skips = (active() - 1) % 4;
    let is_tried = |&index: &i32| match (skips, last) {
        (1, Some(last)) => index != last,
        (2 | 3, Some(last)) => task.way(index) / 2 != task.way(last) / 2,
        _ => true,
    };
    let tilted =
        (0..4).filter(is_tried).filter_map(|index| Some((index, tilt(task, marbles, index)?)));
    let mut tilted = tilted.filter(|&(_, next)| next != marbles || matches!(skips, 1 | 2));
    match left {
        0 if active() <= LATE_LIMITS / 2 => Some(tilted.any(|(_, [red, _])| is_hole(task, red))),
        0 => tilted.next().map(|(_, [red, _])| is_hole(task, red)),
        _ => tilted
            .find_map(|(index, next)| first_at_the_limit_wins(task, next, Some(index), left - 1)),
    }
}

fn key(task: &Task, marbles: Marbles) -> i32 {
    let cells = |width| marbles.map(|(row, column)| row * width + column);
    let in_base = |width| cells(width)[0] * width * width + cells(width)[1];
    let [red, blue] = cells(task.board.columns);
    match active().saturating_sub(LATE_LIMITS) {
        1 => in_base(7),
        2 => in_base(6),
        3 => in_base(task.board.rows),
        4 => red * task.board.columns + blue,
        5 => red * 10 + blue,
        6 => red + blue,
        7 => red * blue,
        8 => red.min(blue) * 100 + red.max(blue),
        9 => marbles.iter().fold(0, |key, (row, column)| key * 100 + row * column),
        _ => in_base(10),
    }
}

/// `None` if blue drops.
fn tilt(task: &Task, marbles: Marbles, index: i32) -> Option<Marbles> {
    let (down, right) = task.step(index);
    let [(mut red, red_steps), (mut blue, blue_steps)] = marbles.map(|mut at| {
        let mut steps = 0;
        while !is_hole(task, at) && task.board[[at.0 + down, at.1 + right]] != b'#' {
            (at, steps) = ((at.0 + down, at.1 + right), steps + 1);
        }
        (at, steps)
    });
    if red == blue && !is_hole(task, blue) {
        *(if red_steps > blue_steps { &mut red } else { &mut blue }) =
            (red.0 - down, red.1 - right);
    }
    (!is_hole(task, blue)).then_some([red, blue])
}

fn is_hole(task: &Task, (row, column): (i32, i32)) -> bool {
    task.board[[row, column]] == b'O'
}
