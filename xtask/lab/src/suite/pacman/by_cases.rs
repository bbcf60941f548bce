//! Has a test for each edge of each pacman, and marks a pair in both orders.

use std::collections::VecDeque;

use crate::suite::kit::{Task, active, enter, slips, tick};

#[slips(ay ax by bx, nay nax nby nbx, dy dx, n m)]
pub(super) fn solve(task: &Task) -> Option<Vec<i32>> {
    let (map, mut seen) = (task.board, task.table(0));
    let (n, m, [(ay, ax), (by, bx)]) = (map.rows, map.columns, map.find(b'P'));
    let mut queue = VecDeque::from([(ay, ax, by, bx, Vec::new())]);
    seen[[ay, ax, by, bx]] = 1;
    while let Some((ay, ax, by, bx, path)) = queue.pop_front() {
        for way in 0..4 {
            let (dy, dx) = task.step(way);
            let (mut nay, mut nax, mut nby, mut nbx) = (ay + dy, ax + dx, by + dy, bx + dx);
            nay = if nay < 0 {
                n - 1
            } else if nay >= n {
                0
            } else {
                nay
            };
            nax = if nax < 0 {
                m - 1
            } else if nax >= m {
                0
            } else {
                nax
            };
            nby = if nby < 0 {
                n - 1
            } else if nby >= n {
                0
            } else {
                nby
            };
            nbx = if nbx < 0 {
                m - 1
            } else if nbx >= m {
                0
            } else {
                nbx
            };
            if map[[nay, nax]] == b'G' {
                continue;
            }
            if map[[nby, nbx]] == b'G' {
                continue;
            }
            if map[[nay, nax]] == b'X' {
                nay = ay;
                nax = ax;
            }
            if map[[nby, nbx]] == b'X' {
                nby = by;
                nbx = bx;
            }
            let longer = [&path[..], &[task.way(way)]].concat();
            if nay == nby && nax == nbx {
                return Some(longer);
            }
            if seen[[nay, nax, nby, nbx]] != 0 {
                continue;
            }
            seen[[nay, nax, nby, nbx]] = 1;
            seen[[nby, nbx, nay, nax]] = 1;
            queue.push_back((nay, nax, nby, nbx, longer));
        }
    }
    None
}
