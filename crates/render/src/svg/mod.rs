//! A game as one self-contained picture. Without its animation it still shows the start, each
//! piece's route and the moves. It has its own background, so it suits light and dark pages.

mod swarm;
mod track;

use std::fmt::Write;

use itertools::Itertools;
use lockstep_grid::{AnyCell, Grid};
use lockstep_play::Standing;
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Game, Turn};
use lockstep_words::{Locale, say};

pub use swarm::swarm_svg;
use track::{Clock, Track, centre};

/// How every picture from [`game_svg`] starts, so that a tool can tell its own files from a user's.
pub const SVG_MARK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="lockstep""#;

const CELL: usize = 40;
/// The picture is scaled down to this many pixels at most.
const MAX_SIDE: usize = 720;
const MAX_SPELLED_MOVES: usize = 30;

/// An animation of `game` that loops. Its title says so if that is over the move `limit`.
pub fn game_svg(locale: Locale, game: &Game, limit: Option<u32>) -> String {
    titled(game, &Standing::of(game, limit).words(game.puzzle(), locale))
}

/// A picture of `board` that says nothing of its solution.
pub fn board_svg(locale: Locale, board: &AnyBoard) -> String {
    let rows = board.rows();
    let columns = board.columns();
    let title = say!(locale, "A board of {rows} rows and {columns} columns", rows, columns);
    titled(&Game::replay(board, &[]), &title)
}

fn titled(game: &Game, title: &str) -> String {
    let puzzle = game.puzzle();
    let board = game.board();
    let board_width = board.columns() * CELL;
    let board_height = board.rows() * CELL;
    // The caption and the margins grow with the board, so they stay legible when it is scaled.
    let em = (board_width.max(board_height) / 32).max(15);
    let width = board_width.max(20 * em) + 2 * em;
    let height = board_height + 6 * em;
    let pixels = |side: usize| side * MAX_SIDE / width.max(height).max(MAX_SIDE);
    let clock = Clock::new(game);
    let tracks = Track::of_each_piece(game);

    let mut out = format!(
        r#"{SVG_MARK} width="{}" height="{}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<defs>
<clipPath id="board"><rect width="{board_width}" height="{board_height}" rx="6"/></clipPath>
"#,
        pixels(width),
        pixels(height),
    );
    out += &sprites(puzzle);
    _ = writeln!(
        out,
        r##"</defs>
<rect x="1" y="1" width="{}" height="{}" rx="{em}" fill="#e6e1d3" stroke="#a9a392" stroke-width="2"/>
<g transform="translate({} {em})" clip-path="url(#board)">
<rect width="{board_width}" height="{board_height}" fill="url(#floor)"/>"##,
        width - 2,
        height - 2,
        (width - board_width) / 2,
    );
    out += &cells(puzzle, &board.with_pieces(&[]));
    out.extend(tracks.iter().enumerate().map(|(rank, track)| track.route(rank, tracks.len())));
    let is_stacked = |turn: &Turn| !turn.pieces().iter().map(|piece| piece.at).all_unique();
    let has_a_stack = game.turns().iter().any(|(_, turn)| is_stacked(turn));
    for (rank, track) in tracks.iter().enumerate() {
        let sprite = track.sprite(&id(puzzle, track.piece.cell), clock);
        // Pieces that come to share a cell are set a little apart, so that both stay in sight.
        let shift = [-5, 5][rank % 2];
        if has_a_stack {
            _ = writeln!(out, r#"<g transform="translate({shift} {shift})">{sprite}</g>"#);
        } else {
            out += &sprite;
        }
    }
    _ = write!(
        out,
        r##"</g>
<g transform="translate({} {})" font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace" font-size="{em}" text-anchor="middle" fill="#2b3140">
<text font-weight="bold">{title}</text>
{}</g>
</svg>
"##,
        width / 2,
        board_height + em * 14 / 5,
        timeline(game, clock, em, width - 2 * em),
    );
    out
}

/// The floor's pattern and each other cell's picture, for [`cells`] to refer to.
pub(crate) fn sprites(puzzle: AnyPuzzle) -> String {
    let mut out = format!(
        r##"<pattern id="floor" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><rect x="1" y="1" width="38" height="38" rx="5" fill="#f6f3ea"/></pattern>
"##
    );
    for kind in &puzzle.legend().kinds()[1..] {
        _ = writeln!(
            out,
            r#"<g id="{}">{}</g>"#,
            id(puzzle, kind.cell),
            puzzle.sprite(kind.cell).svg.trim()
        );
    }
    out
}

/// `grid` as a picture that needs [`sprites`] on the same page.
pub(crate) fn still(puzzle: AnyPuzzle, grid: &Grid) -> String {
    let width = grid.columns() * CELL;
    let height = grid.rows() * CELL;
    let whole = format!(r#"rect width="{width}" height="{height}" rx="6""#);
    format!(
        r##"<svg viewBox="0 0 {width} {height}"><{whole} fill="#c4beac"/><{whole} fill="url(#floor)"/>
{}</svg>"##,
        cells(puzzle, grid)
    )
}

fn cells(puzzle: AnyPuzzle, grid: &Grid) -> String {
    let mut out = String::new();
    for at in grid.positions().filter(|&at| grid[at] != AnyCell::FLOOR) {
        let (x, y) = centre(at);
        _ = writeln!(out, r##"<use href="#{}" x="{x}" y="{y}"/>"##, id(puzzle, grid[at]));
    }
    out
}

fn id(puzzle: AnyPuzzle, cell: AnyCell) -> String {
    puzzle.kind(cell).name.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// The letters of the moves, if they fit, over a bar that fills as they are played.
fn timeline(game: &Game, clock: Clock, em: usize, room: usize) -> String {
    let count = game.turns().len();
    if count == 0 {
        return String::new();
    }
    let pitch = (room / count).min(em * 3 / 2);
    let (length, letters) =
        if count <= MAX_SPELLED_MOVES { (pitch * count, game.turns()) } else { (room, &[][..]) };
    let letters = letters.iter().enumerate().format_with("", |(index, &(direction, _)), write| {
        let letter = game.puzzle().alphabet().letter(direction);
        write(&format_args!(
            r#"<text x="{}" y="{}">{letter}</text>"#,
            index * pitch + pitch / 2,
            em * 3 / 2
        ))
    });
    let bar = format!(r#"y="{}" height="{}" rx="2""#, em * 2, em / 4);
    let filling = clock.animate(
        r#"animate attributeName="width""#,
        &[(0.0, "0".into()), (count as f64, length.to_string())],
    );
    format!(
        r##"<g transform="translate(-{} 0)">{letters}<rect {bar} width="{length}" fill="#c4beac"/><rect {bar} width="0" fill="#2b3140">{filling}</rect></g>
"##,
        length / 2
    )
}
