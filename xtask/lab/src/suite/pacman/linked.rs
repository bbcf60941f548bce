//! Numbers the cells, and walks back along the links to each state's parent.

use std::collections::{HashMap, VecDeque};

use crate::suite::kit::{Symbols, Task, active, enter, modulo, slips, tick};

#[slips(ay ax by bx, a b na nb, y x, dy dx, n m)]
pub(super) fn solve(task: &Task) -> Option<Vec<i32>> {
    /// The number of the next cell, or -1 at a ghost.
    fn step(map: &Symbols, cell: i32, (dy, dx): (i32, i32)) -> i32 {
        let (n, m) = (map.rows, map.columns);
        let (mut y, mut x) = (cell.checked_div(m).unwrap_or_default() + dy, modulo(cell, m) + dx);
        if y == -1 || y == n {
            y -= dy * n;
        }
        if x == -1 || x == m {
            x -= dx * m;
        }
        if map[[y, x]] == b'G' {
            return -1;
        }
        if map[[y, x]] == b'X' { cell } else { y * m + x }
    }
    let (map, m, [(ay, ax), (by, bx)]) = (task.board, task.board.columns, task.board.find(b'P'));
    let start = (ay * m + ax, by * m + bx);
    let (mut parents, mut queue) = (HashMap::from([(start, (start, 0))]), VecDeque::from([start]));
    while let Some((a, b)) = queue.pop_front() {
        if a == b {
            let (mut path, mut state) = (Vec::new(), (a, b));
            while state != start {
                let &(parent, way) = parents.get(&state)?;
                path.push(task.way(way));
                state = parent;
            }
            path.reverse();
            return Some(path);
        }
        for way in 0..4 {
            let (na, nb) = (step(map, a, task.step(way)), step(map, b, task.step(way)));
            if na >= 0 && nb >= 0 && !parents.contains_key(&(na, nb)) {
                parents.insert((na, nb), ((a, b), way));
                queue.push_back((na, nb));
            }
        }
    }
    None
}
