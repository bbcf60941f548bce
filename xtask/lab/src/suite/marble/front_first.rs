//! Rolls the marble in front first, and keeps a table of distances.

use std::collections::VecDeque;

use crate::suite::kit::{Symbols, Task, active, enter, slips, tick};

#[slips(ry rx by bx, y x oy ox, dy dx, red blue, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    /// A marble that has dropped is at row 0, column 0.
    fn roll(map: &Symbols, [mut y, mut x, oy, ox]: [i32; 4], (dy, dx): (i32, i32)) -> (i32, i32) {
        while map[[y + dy, x + dx]] != b'#' && !(y + dy == oy && x + dx == ox) {
            (y, x) = (y + dy, x + dx);
            if map[[y, x]] == b'O' {
                return (0, 0);
            }
        }
        (y, x)
    }
    let (map, limit, mut distance) = (task.board, task.limit, task.table(-1));
    let ([(ry, rx), _], [(by, bx), _]) = (map.find(b'R'), map.find(b'B'));
    let mut queue = VecDeque::from([[ry, rx, by, bx]]);
    distance[[ry, rx, by, bx]] = 0;
    while let Some(state) = queue.pop_front() {
        for way in 0..4 {
            let ([mut ry, mut rx, mut by, mut bx], (dy, dx)) = (state, task.step(way));
            let (red, blue) = (ry * dy + rx * dx, by * dy + bx * dx);
            if red > blue {
                (ry, rx) = roll(map, [ry, rx, by, bx], (dy, dx));
            }
            (by, bx) = roll(map, [by, bx, ry, rx], (dy, dx));
            if red <= blue {
                (ry, rx) = roll(map, [ry, rx, by, bx], (dy, dx));
            }
            if by == 0 || distance[[ry, rx, by, bx]] >= 0 {
                continue;
            }
            if ry == 0 {
                return distance[state] + 1;
            }
            distance[[ry, rx, by, bx]] = distance[state] + 1;
            if distance[[ry, rx, by, bx]] >= limit {
                continue;
            }
            queue.push_back([ry, rx, by, bx]);
        }
    }
    -1
}
