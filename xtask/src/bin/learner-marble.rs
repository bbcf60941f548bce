//! A learner's solution to problem 13460, for trying the judge. It shares no code with Lockstep.
//!
//! Usage: `learner-marble [BUG] < INPUT`. With no bug named, it is right.

use std::collections::{HashSet, VecDeque};

type Cell = (usize, usize);

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() -> std::io::Result<()> {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let input = std::io::read_to_string(std::io::stdin())?;
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    assert!(bug != "small-array" || rows.len() < 10 || rows[0].len() < 10, "index out of bounds");
    println!("{}", solve(&rows, &bug).unwrap_or(-1));
    Ok(())
}

fn solve(rows: &[&[u8]], bug: &str) -> Option<i32> {
    let find = |piece| {
        (0..rows.len()).find_map(|y| Some((y, rows[y].iter().position(|&cell| cell == piece)?)))
    };
    let key = |red: Cell, blue: Cell| match bug {
        "red-only" => (red, (0, 0)),
        "colliding-key" => ((red.0 * 5 + red.1, 0), (blue.0 * 5 + blue.1, 0)),
        _ => (red, blue),
    };
    let (red, blue) = (find(b'R')?, find(b'B')?);
    let (mut queue, mut seen) = (VecDeque::from([(red, blue, 0)]), HashSet::from([key(red, blue)]));
    while let Some((red, blue, tilts)) =
        if bug == "depth-first" { queue.pop_back() } else { queue.pop_front() }
    {
        if tilts > 10 || (tilts == 10 && bug != "eleventh-tilt") {
            continue;
        }
        for step in STEPS {
            let ((mut red, red_steps), (mut blue, blue_steps)) =
                (roll(rows, red, step), roll(rows, blue, step));
            match (rows[red.0][red.1], rows[blue.0][blue.1]) {
                (b'O', _) if bug == "red-checked-first" => return Some(tilts + 1),
                (_, b'O') if bug == "return-on-blue" => return None,
                (_, b'O') => continue,
                (b'O', _) => return Some(tilts + 1),
                _ => {}
            }
            if red == blue {
                let behind = if (red_steps > blue_steps) == (bug == "wrong-back-off") {
                    &mut blue
                } else {
                    &mut red
                };
                *behind = shift(*behind, (-step.0, -step.1));
            }
            if (bug != "small-queue" || seen.len() < 150) && seen.insert(key(red, blue)) {
                queue.push_back((red, blue, tilts + 1));
            }
        }
    }
    None
}

fn roll(rows: &[&[u8]], mut at: Cell, step: (isize, isize)) -> (Cell, u32) {
    let mut steps = 0;
    while let next = shift(at, step)
        && rows[at.0][at.1] != b'O'
        && rows[next.0][next.1] != b'#'
    {
        (at, steps) = (next, steps + 1);
    }
    (at, steps)
}

fn shift((y, x): Cell, (down, right): (isize, isize)) -> Cell {
    (y.wrapping_add_signed(down), x.wrapping_add_signed(right))
}
