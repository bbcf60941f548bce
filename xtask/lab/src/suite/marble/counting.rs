//! Counts each marble's steps, backs the one that rolled further off, and wins at once.

use std::collections::VecDeque;

use crate::suite::kit::{Symbols, Task, active, enter, slips, tick};

#[slips(ry rx by bx, y x, dy dx, nry nrx nby nbx, red blue, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    fn roll(map: &Symbols, mut y: i32, mut x: i32, (dy, dx): (i32, i32)) -> (i32, i32, i32) {
        let mut steps = 0;
        while map[[y + dy, x + dx]] != b'#' && map[[y, x]] != b'O' {
            y += dy;
            x += dx;
            steps += 1;
        }
        (y, x, steps)
    }
    let (map, limit, mut seen) = (task.board, task.limit, task.table(0));
    let ([(ry, rx), _], [(by, bx), _]) = (map.find(b'R'), map.find(b'B'));
    let mut queue = VecDeque::from([(ry, rx, by, bx, 1)]);
    seen[[ry, rx, by, bx]] = 1;
    while let Some((ry, rx, by, bx, depth)) = queue.pop_front() {
        if depth > limit {
            break;
        }
        for way in 0..4 {
            let (dy, dx) = task.step(way);
            let (mut nry, mut nrx, red) = roll(map, ry, rx, (dy, dx));
            let (mut nby, mut nbx, blue) = roll(map, by, bx, (dy, dx));
            if map[[nby, nbx]] == b'O' {
                continue;
            }
            if map[[nry, nrx]] == b'O' {
                return depth;
            }
            if nry == nby && nrx == nbx {
                if red > blue {
                    nry -= dy;
                    nrx -= dx;
                } else {
                    nby -= dy;
                    nbx -= dx;
                }
            }
            if seen[[nry, nrx, nby, nbx]] == 0 {
                seen[[nry, nrx, nby, nbx]] = 1;
                queue.push_back((nry, nrx, nby, nbx, depth + 1));
            }
        }
    }
    -1
}
