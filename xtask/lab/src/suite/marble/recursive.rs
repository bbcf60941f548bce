//! Recurses, and keeps the least depth at which each state was reached.

use crate::suite::kit::{Symbols, Table, Task, active, enter, slips, tick};

#[slips(ry rx by bx nry nrx nby nbx, y x, dy dx, best depth, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    fn roll(map: &Symbols, mut y: i32, mut x: i32, (dy, dx): (i32, i32)) -> (i32, i32) {
        while map[[y + dy, x + dx]] != b'#' {
            y += dy;
            x += dx;
            if map[[y, x]] == b'O' {
                break;
            }
        }
        (y, x)
    }
    fn visit(task: &Task, least: &mut Table, state: [i32; 4], depth: i32, mut best: i32) -> i32 {
        let (map, [ry, rx, by, bx]) = (task.board, state);
        if depth + 1 >= best || least[[ry, rx, by, bx]] <= depth {
            return best;
        }
        least[[ry, rx, by, bx]] = depth;
        for way in 0..4 {
            let (dy, dx) = task.step(way);
            let (mut nry, mut nrx) = roll(map, ry, rx, (dy, dx));
            let (mut nby, mut nbx) = roll(map, by, bx, (dy, dx));
            if map[[nby, nbx]] == b'O' {
                continue;
            }
            if map[[nry, nrx]] == b'O' {
                return depth + 1;
            }
            if nry == nby && nrx == nbx {
                if (nry - ry).abs() + (nrx - rx).abs() > (nby - by).abs() + (nbx - bx).abs() {
                    (nry, nrx) = (nry - dy, nrx - dx);
                } else {
                    (nby, nbx) = (nby - dy, nbx - dx);
                }
            }
            best = visit(task, least, [nry, nrx, nby, nbx], depth + 1, best);
        }
        best
    }
    let ([(ry, rx), _], [(by, bx), _], limit) =
        (task.board.find(b'R'), task.board.find(b'B'), task.limit);
    let best = visit(task, &mut task.table(1000), [ry, rx, by, bx], 0, limit + 1);
    if best > limit { -1 } else { best }
}
