//! A swarm as it shrinks, in frames that are shown one after another.

use std::fmt::Write;

use itertools::Itertools;
use lockstep_gather::Swarm;
use lockstep_grid::{Cell, Direction, Grid, Position};
use lockstep_puzzle::Swarming;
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

/// A looping animation of `moves`. Where motion is unwanted or unsupported, it shows the start.
pub fn swarm_svg<P: Swarming>(locale: Locale, swarm: &Swarm<P>, moves: &[Direction]) -> String {
    let layout = swarm.layout();
    let block = layout.rows().max(layout.columns()).div_ceil(MAX_BLOCKS);
    let (rows, columns) = (layout.rows().div_ceil(block), layout.columns().div_ceil(block));
    let path = |cells: &mut dyn Iterator<Item = Position>| {
        let mut blocks = Grid::from_fn(rows, columns, |_| false);
        cells.for_each(|at| blocks[Position::new(at.row / block, at.column / block)] = true);
        runs(&blocks)
    };
    let ground_of = |is_drawn: &dyn Fn(P::Cell) -> bool| {
        path(&mut layout.positions().filter(|&at| is_drawn(layout[at])))
    };
    let (floor, hazards) = (
        ground_of(&|cell| cell == P::Cell::FLOOR),
        ground_of(&|cell| cell != P::Cell::FLOOR && cell != P::WALL),
    );

    let mut frames = vec![(0, swarm.members().len(), path(&mut swarm.members().iter().copied()))];
    let (mut done, mut bytes) = (0, 0);
    swarm.replay(moves, |pieces| {
        done += 1;
        let has_room = bytes < FRAME_BYTES / 4 + FRAME_BYTES * 3 / 4 / moves.len() * done;
        if done == moves.len() || has_room && done % moves.len().div_ceil(MAX_FRAMES) == 0 {
            frames.push((done, pieces.len(), path(&mut pieces.iter().map(|piece| piece.at))));
            bytes += frames[frames.len() - 1].2.len();
        }
    });

    let scale = (MAX_SIDE as f64 / rows.max(columns) as f64).min(40.0);
    let (width, height) = ((columns as f64 * scale).max(320.0), rows as f64 * scale);
    let (seconds, whole_height) =
        ((moves.len() as f64 * 0.4 + 2.0).min(20.0), height + CAPTION_PIXELS as f64);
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
        caption(0, swarm.members().len())
    );
    let time = |done: usize| PAUSE + (1.0 - 2.0 * PAUSE) * done as f64 / moves.len().max(1) as f64;
    for (rank, (done, left, path)) in frames.iter().enumerate() {
        let (from, until) = (
            if rank == 0 { 0.0 } else { time(*done) },
            frames.get(rank + 1).map_or(1.0, |next| time(next.0)),
        );
        // The last few must not vanish on a large board.
        let dot = if *left < 300 { 5.0 / scale } else { 0.0 }.max(0.85);
        _ = writeln!(
            out,
            r##"<g display="{}"><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;{from:.4};{until:.4}" dur="{seconds:.1}s" repeatCount="indefinite"/><path transform="{place}" d="{path}" stroke="#ffd23f" stroke-width="{dot:.2}" stroke-linecap="round"/><text x="10" y="{:.0}" fill="#fff">{}</text></g>"##,
            if rank == 0 { "inline" } else { "none" },
            height + 21.0,
            caption(*done, *left)
        );
    }
    out + "</svg>\n"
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
