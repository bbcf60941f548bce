//! Wraps with a remainder, and keeps the path in each state.

use std::collections::VecDeque;

use crate::suite::kit::{Symbols, Task, active, enter, modulo, slips, tick};

#[slips(ay ax by bx, nay nax nby nbx, y x ny nx, dy dx, n m)]
pub(super) fn solve(task: &Task) -> Option<Vec<i32>> {
    fn step(map: &Symbols, y: i32, x: i32, (dy, dx): (i32, i32)) -> (i32, i32) {
        let (n, m) = (map.rows, map.columns);
        let (ny, nx) = (modulo(y + dy + n, n), modulo(x + dx + m, m));
        if map[[ny, nx]] == b'X' { (y, x) } else { (ny, nx) }
    }
    let (map, mut seen) = (task.board, task.table(0));
    let [(ay, ax), (by, bx)] = map.find(b'P');
    let mut queue = VecDeque::from([(ay, ax, by, bx, Vec::new())]);
    seen[[ay, ax, by, bx]] = 1;
    while let Some((ay, ax, by, bx, path)) = queue.pop_front() {
        if ay == by && ax == bx {
            return Some(path);
        }
        for way in 0..4 {
            let (nay, nax) = step(map, ay, ax, task.step(way));
            let (nby, nbx) = step(map, by, bx, task.step(way));
            if map[[nay, nax]] == b'G' || map[[nby, nbx]] == b'G' {
                continue;
            }
            if seen[[nay, nax, nby, nbx]] == 0 {
                seen[[nay, nax, nby, nbx]] = 1;
                queue.push_back((nay, nax, nby, nbx, [&path[..], &[task.way(way)]].concat()));
            }
        }
    }
    None
}
