//! Moves the letters on a copy of the board, and marks a state when it leaves the queue.

use std::collections::VecDeque;

use crate::suite::kit::{Symbols, Task, active, enter, slips, tick};

#[slips(ry rx by bx, y x, dy dx, red blue, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    /// Where the marble stops, and whether it drops.
    fn push(map: &mut Symbols, mut y: i32, mut x: i32, (dy, dx): (i32, i32)) -> (i32, i32, bool) {
        while map[[y + dy, x + dx]] == b'.' {
            map[[y + dy, x + dx]] = map[[y, x]];
            map[[y, x]] = b'.';
            y += dy;
            x += dx;
        }
        if map[[y + dy, x + dx]] == b'O' {
            map[[y, x]] = b'.';
        }
        (y, x, map[[y, x]] == b'.')
    }
    let (limit, mut seen) = (task.limit, task.table(0));
    let mut queue = VecDeque::from([(task.board.clone(), 0)]);
    while let Some((map, depth)) = queue.pop_front() {
        let ([(ry, rx), _], [(by, bx), _]) = (map.find(b'R'), map.find(b'B'));
        if depth >= limit || seen[[ry, rx, by, bx]] == 1 {
            continue;
        }
        seen[[ry, rx, by, bx]] = 1;
        for way in 0..4 {
            let mut copy = map.clone();
            let (y, x, mut red) = push(&mut copy, ry, rx, task.step(way));
            let (_, _, blue) = push(&mut copy, by, bx, task.step(way));
            if !red {
                (_, _, red) = push(&mut copy, y, x, task.step(way));
            }
            if red && !blue {
                return depth + 1;
            }
            if !red && !blue {
                queue.push_back((copy, depth + 1));
            }
        }
    }
    -1
}
