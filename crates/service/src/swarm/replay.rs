//! What given moves do to a swarm.

use std::collections::BTreeMap;

use itertools::Itertools;
use lockstep_gather::{Grace, Move, Replay, Task};
use lockstep_grid::AnyCell;
use lockstep_puzzle::AnyPuzzle;
use lockstep_render::swarm_svg;
use lockstep_words::{Locale, say};
use serde::Serialize;
use ts_rs::TS;

use super::maze::{GatherRequest, tasks};
use crate::{Context, Error, Input, Result, Translated};

/// The shares of the pieces, in percent, whose arrival is told.
const MILESTONES: [usize; 4] = [50, 90, 99, 100];

/// Moves on one board.
#[derive(Debug)]
pub struct SwarmReplay {
    /// The machine-readable summary.
    pub summary: Arrivals,
    /// The result, in a few sentences.
    pub finding: Translated<String>,
    /// The moves, as an animated SVG.
    pub picture: Option<String>,
}

/// How many pieces arrive and when, the same in every language.
#[derive(Debug, Serialize)]
pub struct Arrivals {
    /// The board's number, from 1.
    pub case: usize,
    /// `solved`, `unsolved`, or `lost` if the next move would lose a piece.
    pub status: &'static str,
    /// How many pieces there are.
    pub pieces: usize,
    /// How many of them are then in the goal area, or with no goal, in the largest group.
    pub arrived: usize,
    /// How many moves were played. None is once all have arrived.
    pub length: usize,
    /// How many have not arrived, at the start and after each move.
    pub outside: Vec<usize>,
}

/// A maze, and its pieces after some moves. Cells are numbered in reading order.
#[derive(Debug, Serialize, TS)]
pub struct Scene {
    /// How many boards the input has.
    pub boards: usize,
    /// The maze's width.
    pub columns: usize,
    /// A digit for each cell: 0 is a wall, 1 floor, 2 the goal area, and 3 loses a piece.
    pub ground: String,
    /// The cells that have a piece.
    pub pieces: Vec<usize>,
    /// As in [`Arrivals`].
    pub outside: Vec<usize>,
}

/// Hands `each` what the moves in `text` do on each board of `input`.
pub fn replay_swarm<E: From<Error>>(
    puzzle: AnyPuzzle,
    request: &GatherRequest,
    text: &str,
    input: Input,
    context: &Context,
    mut each: impl FnMut(SwarmReplay) -> Result<(), E>,
) -> Result<(), E> {
    for (case, task) in (1..).zip(&tasks(puzzle, request, input, context)?) {
        let moves = read_moves(task, text)?;
        let (_, summary) = play(case, task, &moves, context)?;
        let played = &moves[..summary.length];
        let picture =
            (case <= request.pictures).then(|| draw(task, played, context)).transpose()?;
        let finding = Translated::new(|locale| summary.words(locale, task, moves.len()));
        each(SwarmReplay { summary, finding, picture })?;
    }
    Ok(())
}

/// The board numbered `case` after the moves in `text`.
pub fn swarm_scene(
    puzzle: AnyPuzzle,
    request: &GatherRequest,
    (case, text): (usize, &str),
    input: Input,
    context: &Context,
) -> Result<Scene> {
    let tasks = tasks(puzzle, request, input, &context.silent())?;
    let task = numbered(&tasks, case)?;
    let layout = task.layout();
    let (replay, Arrivals { outside, .. }) = play(case, task, &read_moves(task, text)?, context)?;
    let digit = |&cell| {
        if task.is_wall(cell) {
            '0'
        } else if cell == AnyCell::FLOOR {
            '1'
        } else {
            '3'
        }
    };
    let mut ground = layout.cells().iter().map(digit).collect_vec();
    task.goal_area().for_each(|at| ground[layout.index_of(at)] = '2');
    Ok(Scene {
        boards: tasks.len(),
        columns: layout.columns(),
        ground: ground.into_iter().collect(),
        pieces: replay.cells().map(|at| layout.index_of(at)).collect(),
        outside,
    })
}

/// The moves in `text` on the board numbered `case`, as an animated SVG.
pub fn swarm_picture(
    puzzle: AnyPuzzle,
    request: &GatherRequest,
    (case, text): (usize, &str),
    input: Input,
    context: &Context,
) -> Result<String> {
    let tasks = tasks(puzzle, request, input, &context.silent())?;
    let task = numbered(&tasks, case)?;
    draw(task, &read_moves(task, text)?, context)
}

/// `moves` as an animated SVG. One that is quickly drawn is still drawn after a stop.
pub(super) fn draw(task: &Task, moves: &[Move], context: &Context) -> Result<String> {
    let grace = Grace::new(context.clock);
    let must_end = || grace.is_over((context.is_cancelled)());
    swarm_svg(context.file_locale, task, moves, &must_end).ok_or(Error::Cancelled)
}

fn numbered<T>(boards: &[T], number: usize) -> Result<&T> {
    boards.get(number.wrapping_sub(1)).ok_or(Error::NoSuchBoard { number, last: boards.len() })
}

/// Moves in either case, with any spaces or commas between them, and perhaps after their count, as in an answer.
fn read_moves(task: &Task, text: &str) -> Result<Vec<Move>> {
    let mut words = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .collect_vec();
    // In `1 8` the first is a count, as `gather` prints it. Two moves would be written `18`.
    if matches!(words[..], [count, moves] if count.parse() == Ok(moves.len())) || words == ["0"] {
        words.remove(0);
    }
    let read = |letter: char| {
        let step =
            task.moves().iter().find(|&&step| task.letter(step).eq_ignore_ascii_case(&letter));
        let letters = || task.moves().iter().map(|&step| task.letter(step)).sorted().collect();
        step.copied().ok_or_else(|| Error::NoSuchMove { letter, letters: letters() })
    };
    words.concat().chars().map(read).collect()
}

fn play<'a>(
    case: usize,
    task: &'a Task,
    moves: &[Move],
    context: &Context,
) -> Result<(Replay<'a>, Arrivals)> {
    let mut replay = Replay::new(task);
    let mut status = "unsolved";
    let mut outside = vec![replay.outside()];
    for &step in moves {
        if (context.is_cancelled)() {
            return Err(Error::Cancelled);
        } else if replay.is_done() {
            break;
        } else if !replay.play(step) {
            status = "lost";
            break;
        }
        outside.push(replay.outside());
    }
    let pieces = task.members().len();
    let length = outside.len() - 1;
    let status = if replay.is_done() { "solved" } else { status };
    Ok((
        replay,
        Arrivals { case, status, pieces, arrived: pieces - outside[length], length, outside },
    ))
}

impl Arrivals {
    /// Whether every piece has arrived.
    pub fn is_solved(&self) -> bool {
        self.arrived == self.pieces
    }

    /// For this many moves that were `given`.
    fn words(&self, locale: Locale, task: &Task, given: usize) -> String {
        let puzzle = task.puzzle();
        let &Self { pieces, arrived, length, .. } = self;
        let moves = puzzle.count(locale, self.length);
        let mut lines = vec![match task.rules().goal {
            Some(_) => say!(
                locale,
                "After {moves}, {arrived} of {pieces} pieces are in the goal area.",
                moves,
                arrived,
                pieces
            ),
            None => say!(
                locale,
                "After {moves}, the largest group has {arrived} of {pieces} pieces.",
                moves,
                arrived,
                pieces
            ),
        }];
        let first = |share| {
            let is_reached = |outside: &usize| (pieces - outside) * 100 >= pieces * share;
            Some((self.outside.iter().position(is_reached).filter(|&done| done > 0)?, share))
        };
        // Of the shares that one move reaches, only the largest is told.
        let milestones: BTreeMap<_, _> = MILESTONES.into_iter().filter_map(first).collect();
        lines.extend(milestones.into_iter().map(|(done, share)| {
            say!(
                locale,
                "{share}% are first there after {moves}.",
                share,
                moves = puzzle.count(locale, done)
            )
        }));
        if self.status == "lost" {
            lines.push(say!(
                locale,
                "Move {number} would lose a piece, so the replay ends there.",
                number = length + 1
            ));
        } else if given > length {
            lines.push(say!(
                locale,
                "That leaves {moves} unused.",
                moves = puzzle.count(locale, given - length)
            ));
        }
        lines.join("\n")
    }
}
