//! Writes out the bounds of each coin, and keeps the count in each state.

use std::collections::VecDeque;

use crate::suite::kit::{Task, active, enter, slips, tick};

#[slips(ay ax by bx, nay nax nby nbx, dy dx, n m, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    let (map, limit, mut seen) = (task.board, task.limit, task.table(0));
    let (n, m, [(ay, ax), (by, bx)]) = (map.rows, map.columns, map.find(b'o'));
    let mut queue = VecDeque::from([(ay, ax, by, bx, 0)]);
    seen[[ay, ax, by, bx]] = 1;
    while let Some((ay, ax, by, bx, count)) = queue.pop_front() {
        if count >= limit {
            return -1;
        }
        for way in 0..4 {
            let (dy, dx) = task.step(way);
            let (mut nay, mut nax, mut nby, mut nbx) = (ay + dy, ax + dx, by + dy, bx + dx);
            if 0 <= nay
                && nay < n
                && 0 <= nax
                && nax < m
                && 0 <= nby
                && nby < n
                && 0 <= nbx
                && nbx < m
            {
                if map[[nay, nax]] == b'#' {
                    (nay, nax) = (ay, ax);
                }
                if map[[nby, nbx]] == b'#' {
                    (nby, nbx) = (by, bx);
                }
                if seen[[nay, nax, nby, nbx]] == 0 {
                    seen[[nay, nax, nby, nbx]] = 1;
                    queue.push_back((nay, nax, nby, nbx, count + 1));
                }
            } else if 0 <= nay && nay < n && 0 <= nax && nax < m {
                return count + 1;
            } else if 0 <= nby && nby < n && 0 <= nbx && nbx < m {
                return count + 1;
            }
        }
    }
    -1
}
