//! A swarm as it shrinks, in frames that are shown one after another.

use std::fmt::Write;

use itertools::Itertools;
use lockstep_gather::{Move, Replay, Task};
use lockstep_grid::{AnyCell, Grid, Position};
use lockstep_words::{Locale, say};

use super::{MAX_SIDE, SVG_MARK};

/// A larger board is drawn in blocks of several cells.
const MAX_BLOCKS: usize = 400;
const MAX_FRAMES: usize = 240;
/// Frames are left out while they take more than their share of this.
const FRAME_BYTES: usize = 600_000;
/// The share of the loop for which the first frame is held, and also the last.
const PAUSE: f64 = 0.06;
const CAPTION_PIXELS: usize = 32;
const PLOT_PIXELS: usize = 130;
const MAX_PLOTTED: usize = 2000;

/// A looping animation of `moves`. Where motion is unwanted or unsupported, it shows the start. A goal area is
/// drawn too, with a plot of the pieces outside it.
///
/// `None` if it `must_end` first, which it asks at each move.
pub fn swarm_svg(
    locale: Locale,
    task: &Task,
    moves: &[Move],
    must_end: &dyn Fn() -> bool,
) -> Option<String> {
    let layout = task.layout();
    let has_goal = task.rules().goal.is_some();
    let block = layout.rows().max(layout.columns()).div_ceil(MAX_BLOCKS);
    let rows = layout.rows().div_ceil(block);
    let columns = layout.columns().div_ceil(block);
    let path = |cells: &mut dyn Iterator<Item = Position>| {
        let mut blocks = Grid::from_fn(rows, columns, |_| false);
        cells.for_each(|at| blocks[Position::new(at.row / block, at.column / block)] = true);
        runs(&blocks)
    };
    let ground_of = |is_drawn: &dyn Fn(AnyCell) -> bool| {
        path(&mut layout.positions().filter(|&at| is_drawn(layout[at])))
    };
    let floor = ground_of(&|cell| cell == AnyCell::FLOOR);
    let hazards = ground_of(&|cell| cell != AnyCell::FLOOR && !task.is_wall(cell));

    let mut replay = Replay::new(task);
    let left = |replay: &Replay| if has_goal { replay.outside() } else { replay.cells().len() };
    let mut frames = vec![(0, replay.cells().len(), path(&mut replay.cells()))];
    let mut lefts = vec![left(&replay)];
    let mut bytes = 0;
    for (done, &step) in (1..).zip(moves) {
        if must_end() {
            return None;
        }
        replay.play(step);
        lefts.push(left(&replay));
        let has_room = bytes < FRAME_BYTES / 4 + FRAME_BYTES * 3 / 4 / moves.len() * done;
        if done == moves.len() || has_room && done % moves.len().div_ceil(MAX_FRAMES) == 0 {
            frames.push((done, replay.cells().len(), path(&mut replay.cells())));
            bytes += frames[frames.len() - 1].2.len();
        }
    }

    let scale = (MAX_SIDE as f64 / rows.max(columns) as f64).min(40.0);
    let width = (columns as f64 * scale).max(320.0);
    let height = rows as f64 * scale;
    let seconds = (moves.len() as f64 * 0.4 + 2.0).min(20.0);
    let plot_top = height + CAPTION_PIXELS as f64;
    let whole_height = plot_top + if has_goal { PLOT_PIXELS as f64 } else { 0.0 };
    let place = format!("scale({scale:.3}) translate(.5 .5)");
    let caption = |done, left| {
        say!(locale, "Move {done} of {moves}: {left} left", done, moves = moves.len(), left)
    };
    let mut out = format!(
        r##"{SVG_MARK} width="{width:.0}" height="{whole_height:.0}" viewBox="0 0 {width:.0} {whole_height:.0}" role="img" font-family="sans-serif" font-size="16">
<title>{}</title>
<style>@media (prefers-reduced-motion){{g{{display:none!important}}g:first-of-type{{display:inline!important}}}}</style>
<rect width="100%" height="100%" fill="#1b2130"/>
<path transform="{place}" d="{floor}" stroke="#4b5877" stroke-width="1.05" stroke-linecap="square"/>
<path transform="{place}" d="{hazards}" stroke="#e06ad8" stroke-width=".6" stroke-linecap="square"/>
"##,
        caption(0, lefts[0])
    );
    if has_goal {
        let area = path(&mut task.goal_area());
        _ = writeln!(
            out,
            r##"<path id="goal" transform="{place}" d="{area}" stroke="#2fbf83" stroke-width="1.05" stroke-linecap="square"/>"##
        );
        out += &plot(locale, &lefts, (plot_top, width), seconds);
    }
    let time = |done: usize| PAUSE + (1.0 - 2.0 * PAUSE) * done as f64 / moves.len().max(1) as f64;
    for (rank, (done, cells, path)) in frames.iter().enumerate() {
        let from = if rank == 0 { 0.0 } else { time(*done) };
        let until = frames.get(rank + 1).map_or(1.0, |next| time(next.0));
        // The last few must not vanish on a large board.
        let dot = if *cells < 300 { 5.0 / scale } else { 0.0 }.max(0.85);
        _ = writeln!(
            out,
            r##"<g display="{}"><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;{from:.4};{until:.4}" dur="{seconds:.1}s" repeatCount="indefinite"/><path transform="{place}" d="{path}" stroke="#ffd23f" stroke-width="{dot:.2}" stroke-linecap="round"/><text x="10" y="{:.0}" fill="#fff">{}</text></g>"##,
            if rank == 0 { "inline" } else { "none" },
            height + 21.0,
            caption(*done, lefts[*done])
        );
    }
    Some(out + "</svg>\n")
}

/// The pieces that are `outside` after each move, under a cursor that follows the animation.
fn plot(locale: Locale, outside: &[usize], (top, width): (f64, f64), seconds: f64) -> String {
    let moves = outside.len() - 1;
    let most = outside.iter().copied().fold(1, usize::max);
    let left = 10.0;
    let right = width - 10.0;
    let high = top + 26.0;
    let low = top + PLOT_PIXELS as f64 - 22.0;
    let point = |done: usize| {
        let x = left + (right - left) * done as f64 / moves.max(1) as f64;
        format!("{x:.1},{:.1}", low - (low - high) * outside[done] as f64 / most as f64)
    };
    let points = (0..moves).step_by(moves / MAX_PLOTTED + 1).chain([moves]).map(point).join(" ");
    let title = say!(locale, "Pieces outside the goal area, from 0 to {most}", most);
    let label = low + 16.0;
    let until = 1.0 - PAUSE;
    format!(
        r##"<svg font-size="13" fill="#a0a9bd"><text x="{left}" y="{:.0}">{title}</text><text x="{left}" y="{label:.0}">0</text><text x="{right:.0}" y="{label:.0}" text-anchor="end">{moves}</text>
<path d="M{left} {high:.0}V{low:.0}H{right:.0}" fill="none" stroke="#4b5877"/><polyline id="outside" points="{points}" fill="none" stroke="#ffd23f" stroke-width="1.5"/>
<rect x="{left}" y="{high:.0}" width="1" height="{:.0}"><animate attributeName="x" values="{left};{left};{right:.0};{right:.0}" keyTimes="0;{PAUSE};{until:.2};1" dur="{seconds:.1}s" repeatCount="indefinite"/></rect></svg>
"##,
        top + 16.0,
        low - high
    )
}

/// A line through each run of blocks in a row.
fn runs(blocks: &Grid<bool>) -> String {
    let mut path = String::new();
    for row in 0..blocks.rows() {
        let mut column = 0;
        for (length, &is_set) in blocks.row(row).iter().dedup_with_count() {
            if is_set {
                _ = write!(path, "M{column} {row}h{}", length - 1);
            }
            column += length;
        }
    }
    path
}
