//! Follows one piece through a game, and writes its route and its animation.

use std::fmt::Write;

use itertools::{Itertools, chain};
use lockstep_grid::{Direction, Piece, Position};
use lockstep_puzzle::{Fate, Game, Sprite};

use super::CELL;
use crate::trail;

/// The part of each move's time in which the pieces travel. In the rest they drop or wait.
const TRAVEL: f64 = 0.8;
const REST_SECONDS: f64 = 1.2;
const MAX_SECONDS: f64 = 90.0;

/// A value at a time, which is counted in moves.
type Keyframe<T = String> = (f64, T);
type Point = (isize, isize);

#[derive(Clone, Copy)]
pub(super) struct Clock {
    moves: f64,
    seconds_per_move: f64,
}

pub(super) struct Track {
    pub(super) piece: Piece,
    sprite: Sprite,
    /// Two points at one time are a jump across the board.
    points: Vec<Keyframe<Point>>,
    facing: Vec<Keyframe<Direction>>,
    leaves_at: Option<f64>,
}

impl Clock {
    pub(super) fn new(game: &Game) -> Self {
        let moves = game.turns().len() as f64;
        let rolls =
            game.turns().iter().flat_map(|(_, turn)| &turn.motions).any(|motion| motion.steps > 1);
        Self { moves, seconds_per_move: (MAX_SECONDS / moves).min(if rolls { 0.7 } else { 0.4 }) }
    }

    /// An animation `element` through `keyframes`, which rests before and after the moves.
    pub(super) fn animate(self, element: &str, keyframes: &[Keyframe]) -> String {
        let [(_, first), .., (_, last)] = keyframes else { return String::new() };
        let seconds = self.moves * self.seconds_per_move + 2.0 * REST_SECONDS;
        let share = |&(time, _): &Keyframe| (REST_SECONDS + time * self.seconds_per_move) / seconds;
        let times = keyframes.iter().map(share).format(";");
        let values = chain!([first], keyframes.iter().map(|(_, value)| value), [last]).format(";");
        format!(
            r#"<{element} dur="{seconds:.2}s" repeatCount="indefinite" keyTimes="0;{times:.6};1" values="{values}"/>"#
        )
    }
}

impl Track {
    pub(super) fn of_each_piece(game: &Game) -> Vec<Self> {
        game.board().pieces().into_iter().map(|piece| Self::follow(game, piece)).collect()
    }

    fn follow(game: &Game, piece: Piece) -> Self {
        let mut track = Self {
            piece,
            sprite: game.puzzle().sprite(piece.cell),
            points: Vec::new(),
            facing: vec![(0.0, Direction::Right)],
            leaves_at: None,
        };
        let mut now = piece;
        for (index, &(direction, ref turn)) in game.turns().iter().enumerate() {
            let Some(motion) = turn.motions.iter().find(|motion| motion.piece == now) else {
                break;
            };
            // One speed for all, so that a piece never overtakes the one ahead of it.
            let farthest = turn.motions.iter().map(|motion| motion.steps).fold(1, usize::max);
            let time = |steps: f64| index as f64 + TRAVEL * steps / farthest as f64;
            track.facing.push((time(0.0), direction));
            track.points.push((time(0.0), centre(now.at)));
            let on_board = motion.steps - usize::from(motion.falls_off);
            for (step, (from, to)) in
                trail(game.board(), motion, direction).tuple_windows().enumerate().take(on_board)
            {
                if game.board().step(from, direction).is_none() {
                    let halfway = time(step as f64 + 0.5);
                    track.points.extend([
                        (halfway, edge(from, direction)),
                        (halfway, edge(to, direction.opposite())),
                    ]);
                }
            }
            let end = if motion.falls_off { edge(motion.to, direction) } else { centre(motion.to) };
            track.points.push((time(motion.steps as f64), end));
            now.at = motion.to;
            if motion.fate == Fate::Leaves {
                track.leaves_at = Some(time(motion.steps as f64));
                break;
            }
        }
        track
    }

    /// The line of its whole route. Routes that overlap are set a little apart by `rank`, and
    /// those of a `crowd` are faint.
    pub(super) fn route(&self, rank: usize, crowd: usize) -> String {
        let Some(&(_, (last_x, last_y))) = self.points.last() else { return String::new() };
        let mut path = String::new();
        let mut before = None;
        for &(time, (x, y)) in self.points.iter().dedup_by(|a, b| a.1 == b.1) {
            _ = write!(
                path,
                "{}{x} {y}",
                if before.is_none_or(|before| before >= time) { 'M' } else { 'L' }
            );
            before = Some(time);
        }
        let color = rgb(self.sprite.color);
        let shift = [-3, 3][rank % 2];
        let dashes = ["none", "1 7"][rank % 2];
        let opacity = if crowd > 3 { 0.2 } else { 0.75 };
        format!(
            r#"<g transform="translate({shift} {shift})" opacity="{opacity}"><path d="{path}" fill="none" stroke="{color}" stroke-width="3.5" stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/><circle cx="{last_x}" cy="{last_y}" r="4.5" fill="{color}"/></g>
"#
        )
    }

    /// The piece itself, drawn by the definition `id`.
    pub(super) fn sprite(&self, id: &str, clock: Clock) -> String {
        let transform = |kind: &str, keyframes: Vec<Keyframe>| {
            clock.animate(
                &format!(r#"animateTransform attributeName="transform" type={kind}"#),
                &keyframes,
            )
        };
        let travel = transform(
            r#""translate""#,
            self.points.iter().map(|&(time, (x, y))| (time, format!("{x} {y}"))).collect(),
        );
        let sizes = self
            .leaves_at
            .into_iter()
            .flat_map(|time| [(time, "1".into()), (time + 1.0 - TRAVEL, "0".into())]);
        let shrink = transform(r#""scale""#, sizes.collect());
        let turns = self.facing.iter().filter(|_| self.sprite.turns).dedup_by(|a, b| a.1 == b.1);
        let angles = turns.map(|&(time, to)| (time, [270, 90, 180, 0][to as usize].to_string()));
        let turn = transform(r#""rotate" calcMode="discrete""#, angles.collect());
        let (x, y) = centre(self.piece.at);
        format!(
            "<g transform=\"translate({x} {y})\">{travel}<g>{shrink}<g>{turn}<use href=\"#{id}\"/></g></g></g>\n"
        )
    }
}

pub(super) fn centre(at: Position) -> Point {
    ((at.column * CELL + CELL / 2).cast_signed(), (at.row * CELL + CELL / 2).cast_signed())
}

/// The middle of one side of a cell.
fn edge(at: Position, side: Direction) -> Point {
    let (x, y) = centre(at);
    let (down, right) = side.offset();
    let half = CELL.cast_signed() / 2;
    (x + right * half, y + down * half)
}

/// A colour of the terminal's 6×6×6 cube. Any other is drawn grey.
fn rgb(color: u8) -> String {
    let cube = if (16..232).contains(&color) { color - 16 } else { 86 };
    let [red, green, blue] =
        [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from(cube / place % 6)]);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
