//! Recurses, notices a fall on entering the call, and keeps the least depth of each state.

use crate::suite::kit::{Symbols, Table, Task, active, enter, slips};

#[slips(ay ax by bx, nay nax nby nbx, y x, dy dx, best depth, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    fn is_in(map: &Symbols, y: i32, x: i32) -> bool {
        y >= 0 && y < map.rows && x >= 0 && x < map.columns
    }
    fn visit(task: &Task, least: &mut Table, state: [i32; 4], depth: i32, mut best: i32) -> i32 {
        let (map, [ay, ax, by, bx]) = (task.board, state);
        if depth >= best || !is_in(map, ay, ax) && !is_in(map, by, bx) {
            return best;
        }
        if !is_in(map, ay, ax) || !is_in(map, by, bx) {
            return depth;
        }
        if least[[ay, ax, by, bx]] <= depth {
            return best;
        }
        least[[ay, ax, by, bx]] = depth;
        for way in 0..4 {
            let (dy, dx) = task.step(way);
            let (mut nay, mut nax, mut nby, mut nbx) = (ay + dy, ax + dx, by + dy, bx + dx);
            if is_in(map, nay, nax) && map[[nay, nax]] == b'#' {
                nay -= dy;
                nax -= dx;
            }
            if is_in(map, nby, nbx) && map[[nby, nbx]] == b'#' {
                nby -= dy;
                nbx -= dx;
            }
            best = visit(task, least, [nay, nax, nby, nbx], depth + 1, best);
        }
        best
    }
    let ([(ay, ax), (by, bx)], limit) = (task.board.find(b'o'), task.limit);
    let best = visit(task, &mut task.table(1000), [ay, ax, by, bx], 0, limit + 1);
    if best > limit { -1 } else { best }
}
