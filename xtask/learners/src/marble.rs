//! Problem 13460; or, with `13459`, `15644` or `15653` among the bugs, that one.

use std::collections::{HashSet, VecDeque};

type Cell = (usize, usize);
type Step = (isize, isize);

const STEPS: [(char, Step); 4] = [('R', (0, 1)), ('D', (1, 0)), ('L', (0, -1)), ('U', (-1, 0))];

struct Learner<'a> {
    rows: Vec<&'a [u8]>,
    bugs: &'a [&'a str],
    seen: HashSet<(Cell, Cell)>,
}

enum Tilt {
    To(Cell, Cell),
    Won,
    Lost,
}

/// The output for `input`.
///
/// # Panics
/// As some of the `bugs` do.
pub fn answer(input: &str, bugs: &[&str]) -> String {
    let input =
        if bugs.contains(&"count-first") { input.split_once('\n').unwrap().1 } else { input };
    let (header, rows) = input.split_once('\n').unwrap();
    let sides: Vec<usize> = header.split(' ').map(|side| side.parse().unwrap()).collect();
    let has = |bug| bugs.contains(&bug);
    let (height, width) =
        if has("swapped-sides") { (sides[1], sides[0]) } else { (sides[0], sides[1]) };
    assert!(!has("small-array") || height < 10 || width < 10, "index out of bounds");
    let cells = rows.replace('\n', "");
    let rows = cells.as_bytes().chunks(width).take(height).collect();
    let debug = if has("debug") { format!("read {height} {width}\n") } else { String::new() };
    debug
        + &match (Learner { rows, bugs, seen: HashSet::new() }.search()) {
            None if has("silent") => String::new(),
            None if has("none") => "None\n".into(),
            None if has("infinity") => "987654321\n".into(),
            None => if has("13459") { "0\n" } else { "-1\n" }.into(),
            Some(_) if has("13459") => "1\n".into(),
            Some(path) if has("reversed") => {
                format!("{}\n{}\n", path.len(), path.chars().rev().collect::<String>())
            }
            Some(path) if has("mixed-letters") => format!(
                "{}\n{}\n",
                path.len(),
                path.replace('U', "d").replace('D', "U").to_uppercase()
            ),
            Some(path) if has("15644") => format!("{}\n{path}\n", path.len()),
            Some(path) if has("indented") => format!(" {}\n", path.len()),
            Some(path) => format!("{}\n", path.len() - usize::from(has("counts-from-zero"))),
        }
}

impl Learner<'_> {
    fn has(&self, bug: &str) -> bool {
        self.bugs.contains(&bug)
    }

    fn search(&mut self) -> Option<String> {
        let find = |piece| {
            (0..self.rows.len())
                .find_map(|y| Some((y, self.rows[y].iter().position(|&cell| cell == piece)?)))
        };
        let (red, blue) = (find(b'R')?, find(b'B')?);
        let mut limit = match () {
            () if self.has("eleventh-tilt") => 11,
            () if self.has("nine-tilts") => 9,
            () if self.has("seven-tilts") => 7,
            () if self.has("twenty-tilts") => 20,
            () if self.has("no-limit") || (self.has("15653") && !self.has("needless-limit")) => {
                usize::MAX
            }
            () => 10,
        };
        self.is_new(red, blue);
        let mut queue = VecDeque::from([(red, blue, String::new())]);
        while let Some((mut red, mut blue, path)) =
            if self.has("stack") { queue.pop_back() } else { queue.pop_front() }
        {
            if path.len() >= limit && !self.has("late-limit") {
                continue;
            }
            for (letter, step) in
                STEPS.into_iter().take(if self.has("three-directions") { 3 } else { 4 })
            {
                let longer = format!("{path}{letter}");
                match self.tilt(red, blue, step) {
                    Tilt::Won => return Some(longer),
                    Tilt::Lost if self.has("return-on-blue") => return None,
                    Tilt::Lost if self.has("not-restored") || self.has("break-on-blue") => break,
                    Tilt::Lost if self.has("last-level") => limit = path.len() + 1,
                    Tilt::Lost => {}
                    Tilt::To(new_red, new_blue) => {
                        if self.is_new(new_red, new_blue) {
                            queue.push_back((new_red, new_blue, longer));
                        }
                        if self.has("not-restored") {
                            (red, blue) = (new_red, new_blue);
                        }
                    }
                }
            }
            if path.len() >= limit {
                break;
            }
        }
        None
    }

    fn is_new(&mut self, red: Cell, blue: Cell) -> bool {
        let nowhere = (0, 0);
        match () {
            () if self.has("red-only") => self.seen.insert((red, nowhere)),
            () if self.has("blue-only") => self.seen.insert((nowhere, blue)),
            () if self.has("two-tables") => {
                self.seen.insert((red, nowhere)) | self.seen.insert((nowhere, blue))
            }
            () if self.has("colliding-key") => {
                self.seen.insert(((red.0 * 3 + red.1, 0), (blue.0 * 3 + blue.1, 0)))
            }
            () => {
                (!self.has("small-queue") || self.seen.len() < 150) && self.seen.insert((red, blue))
            }
        }
    }

    fn tilt(&self, red: Cell, blue: Cell, step: Step) -> Tilt {
        let unmoved = Tilt::To(red, blue);
        let red_first = self.has("red-rolls-first");
        let (mut red, red_steps) =
            self.roll(red, step, red_first.then_some(blue), self.has("hole-at-rest"));
        let skims = self.has("hole-at-rest") || self.has("blue-skims");
        let other = (red_first && !self.is_hole(red)).then_some(red);
        let (mut blue, blue_steps) = self.roll(blue, step, other, skims);
        match (self.is_hole(red), self.is_hole(blue)) {
            _ if red_steps == 0 && self.has("red-must-move") => return unmoved,
            (true, _) if self.has("red-checked-first") => return Tilt::Won,
            (true, true) if self.has("red-plugs-hole") && red_steps < blue_steps => {
                return Tilt::Won;
            }
            (true, true) if self.has("one-flag") && red_steps > blue_steps => return Tilt::Won,
            (_, true) => return Tilt::Lost,
            (true, _) => return Tilt::Won,
            _ if red != blue || self.has("no-collision") => return Tilt::To(red, blue),
            _ if self.has("skips-collision") => return unmoved,
            _ => {}
        }
        let is_flipped = self.has("wrong-back-off")
            || (self.has("wrong-downward") && step == (1, 0))
            || (self.has("wrong-sideways") && step.0 == 0);
        let behind = if (red_steps > blue_steps) == is_flipped { &mut blue } else { &mut red };
        let back =
            if self.has("backs-off-twice") && step == (0, 1) && behind.1 > 2 { 2 } else { 1 };
        *behind = shift(*behind, (-step.0, -step.1 * back));
        Tilt::To(red, blue)
    }

    fn roll(&self, mut at: Cell, step: Step, other: Option<Cell>, skims: bool) -> (Cell, u32) {
        let walls: &[u8] = if self.has("letters-block") { b"#RB" } else { b"#" };
        let mut steps = 0;
        while let next = shift(at, step)
            && (skims || !self.is_hole(at))
            && !walls.contains(&self.rows[next.0][next.1])
            && Some(next) != other
        {
            (at, steps) = (next, steps + 1);
        }
        (at, steps)
    }

    fn is_hole(&self, (y, x): Cell) -> bool {
        self.rows[y][x] == if self.has("zero") { b'0' } else { b'O' }
    }
}

fn shift((y, x): Cell, (down, right): Step) -> Cell {
    (y.wrapping_add_signed(down), x.wrapping_add_signed(right))
}
