//! A learner's solution to problem 11451, for trying the judge. It shares no code with Lockstep.
//!
//! Usage: `learner-pacman [BUG] < INPUT`. With no bug named, it is right.

const SIDE: usize = 50;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let input = std::io::read_to_string(std::io::stdin())?;
    let mut lines = input.lines().skip(1);
    let mut seen = vec![false; SIDE.pow(4)];
    while let Some((height, _)) = lines.next().and_then(|header| header.split_once(' ')) {
        let rows: Vec<&[u8]> = lines.by_ref().take(height.parse()?).map(str::as_bytes).collect();
        match solve(&rows, &mut seen, &bug) {
            Some(path) if bug == "short-buffer" => println!("{} {path:.1000}", path.len()),
            Some(path) => println!("{} {path}", path.len()),
            None => println!("IMPOSSIBLE"),
        }
        if bug != "no-reset" {
            seen = vec![false; SIDE.pow(4)];
        }
    }
    Ok(())
}

fn solve(rows: &[&[u8]], seen: &mut [bool], bug: &str) -> Option<String> {
    let (height, width) = (rows.len(), rows[0].len());
    let step = |(y, x): (usize, usize), (down, right): (usize, usize)| {
        let next = ((y + down) % height, (x + right) % width);
        let wraps = (down > 0 && (down == 1) == (next.0 < y))
            || (right > 0 && (right == 1) == (next.1 < x));
        match rows[next.0][next.1] {
            b'X' => Some((y, x)),
            _ if wraps && bug == "no-wrap" => Some((y, x)),
            b'G' => (bug == "ghost-is-wall").then_some((y, x)),
            _ => Some(next),
        }
    };
    let stride = if bug == "colliding-key" { height } else { SIDE };
    let key = |[a, b]: [(usize, usize); 2]| (a.0 * stride + a.1) * SIDE * SIDE + b.0 * stride + b.1;
    let letters = if bug == "mixed-letters" { "WNES" } else { "WSEN" };
    let steps = [(0, 2 * width - 1), (1, 0), (0, 1), (2 * height - 1, 0)];

    let mut pacmen =
        (0..height * width).map(|at| (at / width, at % width)).filter(|&(y, x)| rows[y][x] == b'P');
    let mut queue = vec![([pacmen.next()?, pacmen.next()?], 0, ' ')];
    seen[key(queue[0].0)] = true;
    let mut head = 0;
    while let Some(&([a, b], ..)) = queue.get(head) {
        if a == b {
            let trail = std::iter::successors(Some(head), |&at| Some(queue[at].1))
                .take_while(|&at| at != 0);
            return Some(trail.map(|at| queue[at].2).collect::<String>().chars().rev().collect());
        }
        for (letter, offset) in letters.chars().zip(steps) {
            let Some(mut next) = step(a, offset).zip(step(b, offset)).map(<[_; 2]>::from) else {
                continue;
            };
            if bug == "swap-meets" && next == [b, a] {
                next = [a, a];
            }
            if !std::mem::replace(&mut seen[key(next)], true) {
                queue.push((next, head, letter));
                assert!(bug != "small-queue" || queue.len() < 100_000, "the queue is full");
            }
        }
        head += 1;
    }
    None
}
