//! A game as frames side by side, in which arrows show where the pieces have just been.

use itertools::{Itertools, chain};
use lockstep_grid::{AnyCell, Direction, Grid, Legend, Piece};
use lockstep_judge::Picture;
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Game, Turn};
use lockstep_words::{Locale, say};
use textwrap::core::display_width;

use crate::{
    text::{TRAILS, glyph, paint},
    trail,
};

const GAP: usize = 3;
/// Room for a caption, where the board is narrower.
const MIN_FRAME_WIDTH: usize = 10;
const MIN_PICTURE_WIDTH: usize = 17;
/// A game with more moves than it may have frames gets several moves to a frame.
const FRAMES: std::ops::RangeInclusive<usize> = 12..=64;
const CELLS_IN_ALL_FRAMES: usize = 60_000;

/// How to lay text out.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The columns of text to fill.
    pub width: usize,
    /// Whether to use terminal colours.
    pub color: bool,
    /// Whether each move gets its own frame, however long the game.
    pub every_move: bool,
    /// The language of the words.
    pub locale: Locale,
}

type Step = (Direction, Turn);

struct Frame {
    caption: Vec<String>,
    rows: Vec<String>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self { width: 80, color: false, every_move: false, locale: Locale::English }
    }
}

/// The start of `game` and its moves, in the symbols of `legend`. Each item is one row of frames, and ends in a blank line.
pub fn frames(game: &Game, legend: &Legend, style: TextStyle) -> impl Iterator<Item = String> {
    let board = game.board();
    let turns = game.turns();
    let puzzle = game.puzzle();
    let all_events =
        turns.iter().flat_map(|(_, turn)| &turn.motions).filter_map(|motion| motion.event);
    let width = all_events
        .map(|event| display_width(style.locale.phrase(event)))
        .fold(board.columns().max(MIN_FRAME_WIDTH), usize::max);
    let most = (CELLS_IN_ALL_FRAMES / board.cells().len()).clamp(*FRAMES.start(), *FRAMES.end());
    let per_frame = if style.every_move { 1 } else { turns.len().div_ceil(most).max(1) };
    let stretches = turns
        .chunks(per_frame)
        .enumerate()
        .map(move |(index, steps)| (index * per_frame + 1, steps));
    let empty_board = board.with_pieces(&[]);
    let frames = chain!([(0, &turns[..0])], stretches).map(move |(first, steps)| {
        let pieces = steps.last().map_or_else(|| board.pieces(), |(_, turn)| turn.pieces());
        Frame {
            caption: filled(&caption(puzzle, style.locale, first, steps), width),
            rows: picture(puzzle, legend, &empty_board, &pieces, steps, width, style.color),
        }
    });
    in_rows(frames, width, style)
}

/// `pictures` of the layout of `board`, side by side.
pub(crate) fn pictures(
    board: &AnyBoard,
    pictures: &[Picture],
    legend: &Legend,
    style: TextStyle,
) -> String {
    let width = board.columns().max(MIN_PICTURE_WIDTH);
    let empty_board = board.with_pieces(&[]);
    let frame = |Picture { caption, pieces, turn }: &Picture| {
        let motions = turn.iter().flat_map(|(_, turn)| &turn.motions);
        let events = motions.filter_map(|motion| motion.event).unique();
        let caption =
            chain!([caption.as_str()], events.map(|event| style.locale.phrase(event))).join("\n");
        let pieces = turn.as_ref().map_or(pieces.clone(), |(_, turn)| turn.pieces());
        Frame {
            caption: filled(&caption, width),
            rows: picture(
                board.puzzle(),
                legend,
                &empty_board,
                &pieces,
                turn.as_slice(),
                width,
                style.color,
            ),
        }
    };
    in_rows(pictures.iter().map(frame), width, style).collect()
}

/// As many `frames` of this `width` to a row as fit.
fn in_rows(
    frames: impl Iterator<Item = Frame>,
    width: usize,
    style: TextStyle,
) -> impl Iterator<Item = String> {
    let per_row = ((style.width + GAP) / (width + GAP)).max(1);
    frames.batching(move |frames| side_by_side(&frames.take(per_row).collect_vec(), width))
}

/// `text` in lines of exactly this `width`.
fn filled(text: &str, width: usize) -> Vec<String> {
    let padded =
        |line: &str| line.to_owned() + &" ".repeat(width.saturating_sub(display_width(line)));
    textwrap::wrap(text, width).iter().map(|line| padded(line)).collect()
}

fn caption(puzzle: AnyPuzzle, locale: Locale, first: usize, steps: &[Step]) -> String {
    let runs =
        steps.iter().map(|&(direction, _)| puzzle.alphabet().letter(direction)).dedup_with_count();
    let moves = runs
        .map(|(count, letter)| if count == 1 { letter.into() } else { format!("{letter}x{count}") })
        .join(" ");
    let title = match steps.len() {
        0 => return say!(locale, "start"),
        1 => format!("{first}: {moves}"),
        count => format!("{first}-{}: {moves}", first + count - 1),
    };
    let events = steps.iter().flat_map(|(_, turn)| &turn.motions).filter_map(|motion| motion.event);
    chain!([title.as_str()], events.unique().map(|event| locale.phrase(event))).join("\n")
}

fn picture(
    puzzle: AnyPuzzle,
    legend: &Legend,
    empty_board: &Grid,
    pieces: &[Piece],
    steps: &[Step],
    width: usize,
    color: bool,
) -> Vec<String> {
    let mut canvas = Grid::from_fn(empty_board.rows(), empty_board.columns(), |at| {
        (empty_board[at], legend.symbol(empty_board[at]))
    });
    for (direction, turn) in steps {
        for motion in &turn.motions {
            for at in trail(empty_board, motion, *direction)
                .take(motion.steps)
                .filter(|&at| empty_board[at] == AnyCell::FLOOR)
            {
                canvas[at] = (motion.piece.cell, TRAILS[*direction as usize]);
            }
        }
    }
    for piece in pieces {
        canvas[piece.at] = (piece.cell, glyph(piece, pieces, legend.symbol(piece.cell)));
    }
    let padding = " ".repeat(width - empty_board.columns());
    let row = |row| {
        canvas.row(row).iter().map(|&(cell, glyph)| paint(puzzle, cell, glyph, color)).join("")
            + &padding
    };
    (0..empty_board.rows()).map(row).collect()
}

fn side_by_side(frames: &[Frame], width: usize) -> Option<String> {
    let blank = " ".repeat(width);
    let gap = " ".repeat(GAP);
    let caption_lines = frames.iter().map(|frame| frame.caption.len()).max()?;
    let captions = (0..caption_lines).map(|line| {
        frames.iter().map(|frame| frame.caption.get(line).unwrap_or(&blank)).join(&gap)
    });
    let rows = (0..frames[0].rows.len())
        .map(|line| frames.iter().map(|frame| &frame.rows[line]).join(&gap));
    Some(
        chain!(captions, rows, [String::new()])
            .map(|line| line.trim_end().to_owned() + "\n")
            .collect(),
    )
}
