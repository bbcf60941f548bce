//! Problem 16197.

use std::collections::{HashSet, VecDeque};

type Cell = (i32, i32);

/// The output for `input`.
///
/// # Panics
/// As some of the `bugs` do.
pub fn answer(input: &str, bugs: &[&str]) -> String {
    let has = |bug| bugs.contains(&bug);
    let mut words = input.split_whitespace();
    let [height, width] = [(); 2].map(|()| words.next().unwrap().parse::<i32>().unwrap());
    let rows: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let size = if has("swapped-bounds") { (width, height) } else { (height, width) };
    let limits =
        [("nine-presses", 9), ("eleventh-press", 11), ("no-limit", 999), ("seven-presses", 7)];
    let limit = limits.iter().find(|(bug, _)| has(bug)).map_or(10, |&(_, limit)| limit);
    format!("{}\n", solve(&rows, size, limit, bugs).unwrap_or(-1))
}

fn solve(rows: &[&[u8]], size: Cell, limit: i32, bugs: &[&str]) -> Option<i32> {
    let has = |bug| bugs.contains(&bug);
    let cells =
        (0..).zip(rows).flat_map(|(y, row)| (0..).zip(*row).map(move |(x, &cell)| ((y, x), cell)));
    let coins: Vec<Cell> = cells.filter(|&(_, cell)| cell == b'o').map(|(at, _)| at).collect();
    let mut seen = HashSet::new();
    let mut is_new = |a: Cell, b: Cell| match () {
        () if has("first-only") => seen.insert((a, a)),
        () if has("two-tables") => seen.insert((a, (-9, 0))) | seen.insert((b, (-9, 1))),
        () => seen.insert((a, b)),
    };
    is_new(coins[0], coins[1]);
    let mut queue = VecDeque::from([(coins[0], coins[1], 0)]);
    while let Some((a, b, count)) = if has("stack") { queue.pop_back() } else { queue.pop_front() }
    {
        if count >= limit && !has("late-limit") {
            continue;
        }
        for offset in [(0, 1), (1, 0), (-i32::from(has("mistyped-left")), -1), (-1, 0)] {
            match (step(rows, size, a, offset, bugs), step(rows, size, b, offset, bugs)) {
                (None, None) if has("either-falls") => return Some(count + 1),
                (None, None) if has("return-on-both") => return None,
                (None, None) if has("break-on-both") => break,
                (None, None) => {}
                (Some(_), None) if has("first-must-fall") => {}
                (None, _) | (_, None) => return Some(count + 1),
                (Some(c), Some(d)) if c == d && has("counts-letters") => return Some(count + 1),
                (Some(c), Some(d)) if (c == a || d == b) && has("skips-wall") => {}
                (Some(c), Some(d)) => queue.extend(is_new(c, d).then_some((c, d, count + 1))),
            }
        }
        if count >= limit && has("late-limit") {
            return None;
        }
    }
    None
}

/// Where a coin goes, unless it falls.
fn step(
    rows: &[&[u8]],
    (height, width): Cell,
    at: Cell,
    (down, right): Cell,
    bugs: &[&str],
) -> Option<Cell> {
    let (has, (mut y, mut x)) = (|bug| bugs.contains(&bug), (at.0 + down, at.1 + right));
    if has("negative-index") {
        (y, x) = (if y < 0 { height - 1 } else { y }, if x < 0 { width - 1 } else { x });
    }
    let least = i32::from(has("above-zero"));
    if y < least || x < least || y >= height || x >= width {
        return None;
    }
    let row = rows.get(y.unsigned_abs() as usize).copied().unwrap_or_default();
    let is_blocked = match row.get(x.unsigned_abs() as usize) {
        Some(b'#') => !has("no-walls"),
        Some(b'o') if has("letters-block") => true,
        _ => false,
    };
    Some(if is_blocked { at } else { (y, x) })
}
