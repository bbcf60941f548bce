//! Problem 11451.

use std::{fmt::Write, iter::successors};

type Cell = (usize, usize);

const SIDE: usize = 50;

/// The output for `input`.
///
/// # Panics
/// As some of the `bugs` do.
pub fn answer(input: &str, bugs: &[&str]) -> String {
    let (mut lines, mut output) = (input.lines().skip(1), String::new());
    // The number of the board on which each pair was last seen.
    let (mut seen, mut board) = (vec![0u16; SIDE.pow(4)], 1);
    while let Some((height, _)) = lines.next().and_then(|header| header.split_once(' ')) {
        let rows: Vec<&[u8]> =
            lines.by_ref().take(height.parse().unwrap()).map(str::as_bytes).collect();
        _ = match solve(&rows, &mut |key| std::mem::replace(&mut seen[key], board) != board, bugs) {
            Some(path) if bugs.contains(&"short-buffer") => {
                writeln!(output, "{} {:.1000}", path.len(), path.chars().rev().collect::<String>())
            }
            Some(path) if bugs.contains(&"reversed") => writeln!(output, "{} {path}", path.len()),
            Some(path) => {
                writeln!(output, "{} {}", path.len(), path.chars().rev().collect::<String>())
            }
            None if bugs.contains(&"none") => writeln!(output, "None"),
            None => writeln!(output, "IMPOSSIBLE"),
        };
        board += u16::from(!bugs.contains(&"no-reset"));
    }
    output
}

/// The path, from its end to its start.
fn solve(rows: &[&[u8]], mark: &mut dyn FnMut(usize) -> bool, bugs: &[&str]) -> Option<String> {
    let (height, width, has) = (rows.len(), rows[0].len(), |bug| bugs.contains(&bug));
    let stride = if has("colliding-key") { height } else { SIDE };
    let mut is_new = |pair: [Cell; 2]| {
        let [a, b] = pair.map(|(y, x)| y * stride + x);
        match () {
            () if has("first-only") => mark(a),
            () if has("two-tables") => mark(a) | mark(SIDE * SIDE + b),
            () => mark(a * SIDE * SIDE + b),
        }
    };
    let letters = if has("mixed-letters") { "WNES" } else { "WSEN" };
    let mut pacmen =
        (0..height * width).map(|at| (at / width, at % width)).filter(|&(y, x)| rows[y][x] == b'P');
    let start = [pacmen.next()?, pacmen.next()?];
    is_new(if has("start-transposed") { start.map(|(y, x)| (x, y)) } else { start });
    let (mut states, mut waiting) = (vec![(start, 0, ' ')], std::collections::VecDeque::from([0]));
    while let Some(head) = if has("stack") { waiting.pop_back() } else { waiting.pop_front() } {
        let [a, b] = states[head].0;
        if a == b {
            let trail = successors(Some(head), |&at| Some(states[at].1)).take_while(|&at| at != 0);
            return Some(trail.map(|at| states[at].2).collect());
        }
        for (letter, offset) in letters.chars().zip([(0, -1), (1, 0), (0, 1), (-1, 0)]) {
            let second = step(rows, b, offset, bugs, has("first-ghost-only"));
            let Some(next) = step(rows, a, offset, bugs, false).zip(second) else {
                if has("return-on-ghost") {
                    return None;
                } else if has("break-on-ghost") {
                    break;
                }
                continue;
            };
            let next = if has("swap-meets") && next == (b, a) { [a, a] } else { next.into() };
            if is_new(next) {
                waiting.push_back(states.len());
                states.push((next, head, letter));
                assert!(!has("small-queue") || states.len() < 100_000, "the queue is full");
            }
        }
    }
    None
}

fn step(
    rows: &[&[u8]],
    (y, x): Cell,
    (down, right): (isize, isize),
    bugs: &[&str],
    is_fearless: bool,
) -> Option<Cell> {
    let (height, width, has) = (rows.len(), rows[0].len(), |bug| bugs.contains(&bug));
    let wraps = y.wrapping_add_signed(down) >= height || x.wrapping_add_signed(right) >= width;
    let far = if wraps && has("wraps-too-far") { 2 } else { 1 };
    let next = (
        (y + 2 * height).wrapping_add_signed(down * far) % height,
        (x + 2 * width).wrapping_add_signed(right * far) % width,
    );
    match rows[next.0][next.1] {
        _ if wraps && (has("no-wrap") || (has("no-wrap-west") && right < 0)) => Some((y, x)),
        b'X' if wraps && has("wall-tested-early") => Some(next),
        b'G' if (wraps && has("ghost-tested-early")) || is_fearless || has("no-ghosts") => {
            Some(next)
        }
        b'X' => Some((y, x)),
        b'P' if has("letters-block") => Some((y, x)),
        b'G' => has("ghost-is-wall").then_some((y, x)),
        _ => Some(next),
    }
}
