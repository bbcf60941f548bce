//! Has a case for each direction, and tests for the goal when a state leaves the queue.

use std::collections::VecDeque;

use crate::suite::kit::{Symbols, Task, active, enter, slips, tick};

#[slips(ry rx by bx nry nrx nby nbx, y x, dy dx, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    fn roll(map: &Symbols, mut y: i32, mut x: i32, (dy, dx): (i32, i32)) -> (i32, i32) {
        while map[[y, x]] != b'#' && map[[y, x]] != b'O' {
            y += dy;
            x += dx;
        }
        if map[[y, x]] == b'#' { (y - dy, x - dx) } else { (y, x) }
    }
    let (map, limit, mut seen) = (task.board, task.limit, task.table(0));
    let ([(ry, rx), _], [(by, bx), _]) = (map.find(b'R'), map.find(b'B'));
    let mut queue = VecDeque::from([(ry, rx, by, bx, 0)]);
    seen[[ry, rx, by, bx]] = 1;
    while let Some((ry, rx, by, bx, depth)) = queue.pop_front() {
        if map[[ry, rx]] == b'O' && map[[by, bx]] != b'O' && depth <= limit {
            return depth;
        }
        if depth > limit {
            return -1;
        }
        for way in 0..4 {
            let (mut nry, mut nrx) = roll(map, ry, rx, task.step(way));
            let (mut nby, mut nbx) = roll(map, by, bx, task.step(way));
            if nry == nby && nrx == nbx && map[[nry, nrx]] != b'O' {
                if task.way(way) == 0 {
                    if ry > by { nry += 1 } else { nby += 1 }
                }
                if task.way(way) == 1 {
                    if ry < by { nry -= 1 } else { nby -= 1 }
                }
                if task.way(way) == 2 {
                    if rx > bx { nrx += 1 } else { nbx += 1 }
                }
                if task.way(way) == 3 {
                    if rx < bx { nrx -= 1 } else { nbx -= 1 }
                }
            }
            if map[[nby, nbx]] != b'O' && seen[[nry, nrx, nby, nbx]] == 0 {
                seen[[nry, nrx, nby, nbx]] = 1;
                queue.push_back((nry, nrx, nby, nbx, depth + 1));
            }
        }
    }
    -1
}
