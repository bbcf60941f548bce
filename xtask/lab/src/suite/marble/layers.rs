//! Goes layer by layer, and steps both marbles a cell at a time until neither moves.

use crate::suite::kit::{Task, active, enter, slips, tick};

#[slips(ry rx by bx, dy dx, red_in blue_in moved, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    let (map, limit, mut seen) = (task.board, task.limit, task.table(0));
    let ([(ry, rx), _], [(by, bx), _]) = (map.find(b'R'), map.find(b'B'));
    let (mut layer, mut depth) = (vec![[ry, rx, by, bx]], 0);
    while !layer.is_empty() && depth < limit {
        depth += 1;
        for state in std::mem::take(&mut layer) {
            for way in 0..4 {
                let ([mut ry, mut rx, mut by, mut bx], (dy, dx)) = (state, task.step(way));
                let (mut red_in, mut blue_in, mut moved) = (false, false, true);
                while moved {
                    moved = false;
                    if !red_in
                        && map[[ry + dy, rx + dx]] != b'#'
                        && (blue_in || ry + dy != by || rx + dx != bx)
                    {
                        ry += dy;
                        rx += dx;
                        moved = true;
                        red_in = map[[ry, rx]] == b'O';
                    }
                    if !blue_in
                        && map[[by + dy, bx + dx]] != b'#'
                        && (red_in || by + dy != ry || bx + dx != rx)
                    {
                        by += dy;
                        bx += dx;
                        moved = true;
                        blue_in = map[[by, bx]] == b'O';
                    }
                }
                if red_in && !blue_in {
                    return depth;
                }
                if !blue_in && seen[[ry, rx, by, bx]] == 0 {
                    seen[[ry, rx, by, bx]] = 1;
                    layer.push([ry, rx, by, bx]);
                }
            }
        }
    }
    -1
}
