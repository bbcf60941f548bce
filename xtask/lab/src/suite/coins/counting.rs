//! Counts the coins that fall, one layer of the search at a time.

use crate::suite::kit::{Symbols, Task, active, enter, slips};

#[slips(ay ax by bx, nay nax nby nbx, y x ny nx, dy dx, first second, limit)]
pub(super) fn solve(task: &Task) -> i32 {
    fn step(map: &Symbols, y: i32, x: i32, (dy, dx): (i32, i32)) -> (i32, i32, i32) {
        let (ny, nx) = (y + dy, x + dx);
        if ny < 0 || nx < 0 || ny >= map.rows || nx >= map.columns {
            return (ny, nx, 1);
        }
        if map[[ny, nx]] == b'#' { (y, x, 0) } else { (ny, nx, 0) }
    }
    let (map, limit, mut seen) = (task.board, task.limit, task.table(0));
    let mut layer = vec![map.find(b'o')];
    for count in 0..limit {
        for [(ay, ax), (by, bx)] in std::mem::take(&mut layer) {
            for way in 0..4 {
                let (nay, nax, first) = step(map, ay, ax, task.step(way));
                let (nby, nbx, second) = step(map, by, bx, task.step(way));
                if first + second == 1 {
                    return count + 1;
                }
                if first + second == 2 || nay == nby && nax == nbx || seen[[nay, nax, nby, nbx]] > 0
                {
                    continue;
                }
                seen[[nay, nax, nby, nbx]] = 1;
                layer.push([(nay, nax), (nby, nbx)]);
            }
        }
    }
    -1
}
