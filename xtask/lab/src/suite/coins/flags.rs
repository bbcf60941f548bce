//! Sets a flag for each coin that falls, and keeps a table of distances.

use std::collections::VecDeque;

use crate::suite::kit::{Task, active, enter, slips, tick};

#[slips(ay ax by bx, dy dx, n m, first second, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    let (map, limit, mut distance) = (task.board, task.limit, task.table(-1));
    let (n, m, [(ay, ax), (by, bx)]) = (map.rows, map.columns, map.find(b'o'));
    let mut queue = VecDeque::from([[ay, ax, by, bx]]);
    distance[[ay, ax, by, bx]] = 0;
    while let Some(state) = queue.pop_front() {
        for way in 0..4 {
            let ([mut ay, mut ax, mut by, mut bx], (dy, dx)) = (state, task.step(way));
            let first = ay + dy == -1 || ay + dy == n || ax + dx == -1 || ax + dx == m;
            let second = by + dy == -1 || by + dy == n || bx + dx == -1 || bx + dx == m;
            if first != second {
                return distance[state] + 1;
            }
            if first {
                continue;
            }
            if map[[ay + dy, ax + dx]] != b'#' {
                (ay, ax) = (ay + dy, ax + dx);
            }
            if map[[by + dy, bx + dx]] != b'#' {
                (by, bx) = (by + dy, bx + dx);
            }
            if distance[[ay, ax, by, bx]] < 0 && distance[state] + 1 < limit {
                distance[[ay, ax, by, bx]] = distance[state] + 1;
                queue.push_back([ay, ax, by, bx]);
            }
        }
    }
    -1
}
