//! A short path that merges any number of pieces, or takes them to a goal.

use std::time::Duration;

use lockstep_gather::{Options, Steering, Task, name_cells, steer};
use lockstep_grid::Position;
use lockstep_puzzle::AnyProblem;
use lockstep_words::{Locale, say};
use serde::Serialize;
use ts_rs::TS;

use super::{
    maze::{GatherRequest, tasks},
    replay::draw,
};
use crate::{Context, Error, Input, Progress, Result, Status, Translated};

/// How long each path is improved, unless the request says.
pub const DEFAULT_SECONDS: f64 = 10.0;

/// The best path found for one board.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gathered {
    /// The machine-readable summary.
    pub summary: GatherSummary,
    /// The path in the problem's output format, unless it is unknown.
    pub answer: Option<String>,
    /// The result, as a sentence.
    pub finding: Translated<String>,
    /// Whether some pieces are cut off, and enough are left to gather without them.
    pub can_omit_cut_off: bool,
    /// Whether there was a path, but no time to check it after a stop.
    pub is_unchecked: bool,
    /// The path, as an animated SVG. A stop can leave no time for that either.
    pub picture: Option<String>,
}

/// A path and what is proven of it, the same in every language.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GatherSummary {
    /// The board's number, from 1.
    pub case: usize,
    /// How the search ended.
    pub status: Status,
    /// How many pieces there are.
    pub pieces: usize,
    /// The path's letters.
    pub moves: Option<String>,
    /// How many those are.
    pub length: Option<usize>,
    /// No path is shorter than this.
    pub lower_bound: Option<usize>,
    /// Whether the two are equal.
    pub is_shortest: bool,
    /// If it is impossible, the row and column, from 1, of each piece that is cut off from the rest.
    pub cut_off: Vec<[usize; 2]>,
}

/// Hands `each` a path for each board of `input`. A board that is cancelled gets its best so far.
/// `so_far` gets the paths that come before the best.
pub fn gather<E: From<Error>>(
    problem: &AnyProblem,
    request: &GatherRequest,
    input: Input,
    context: &Context,
    so_far: Option<&dyn Fn(Gathered)>,
    mut each: impl FnMut(Gathered) -> Result<(), E>,
) -> Result<(), E> {
    let tasks = tasks(problem.puzzle(), request, input, context)?;
    let time =
        Duration::try_from_secs_f64(request.seconds.unwrap_or(DEFAULT_SECONDS)).unwrap_or_default();
    let mut options = Options::new(time, context.clock);
    options.seed = request.seed;
    options.memory = context.memory;
    options.threads = (context.threads)();
    options.effort = request.effort;
    for (case, task) in (1..).zip(&tasks) {
        if (context.is_cancelled)() {
            return Err(Error::Cancelled.into());
        }
        let result = |steering| {
            let picture = (case <= request.pictures).then_some(context);
            Gathered::of(&steering, task, case, problem, picture)
        };
        let on_better = so_far.map(|show| move |steering| show(result(steering)));
        let watch = |progress| context.poll(Progress::Gathering(progress));
        let on_better = on_better.as_ref().map(|show| show as &dyn Fn(Steering));
        each(result(steer(task, options, &watch, on_better)))?;
    }
    Ok(())
}

impl Gathered {
    /// `picture` is the context in which to draw its picture, if it gets one.
    fn of(
        steering: &Steering,
        task: &Task,
        case: usize,
        problem: &AnyProblem,
        picture: Option<&Context>,
    ) -> Self {
        let (status, moves, lower_bound) = match steering {
            Steering::Found { moves, lower_bound } => {
                (Status::Solved, Some(&moves[..]), Some(*lower_bound))
            }
            Steering::Impossible => (Status::Impossible, None, None),
            Steering::Unknown | Steering::Unchecked => (Status::Unknown, None, None),
        };
        let cut_off = if status == Status::Impossible { task.cut_off() } else { Vec::new() };
        let pieces = task.members().len();
        let length = moves.map(<[_]>::len);
        let letters =
            moves.map(|moves| moves.iter().map(|&step| task.letter(step)).collect::<String>());
        let mut answer = String::new();
        match &letters {
            Some(digits) if task.rules().is_diagonal => {
                answer = format!("{} {digits}\n", digits.len());
            }
            _ => {
                let directions: Option<Vec<_>> =
                    moves.and_then(|moves| moves.iter().map(|step| step.direction()).collect());
                problem.write(&mut answer, case, directions.as_deref());
            }
        }
        Self {
            summary: GatherSummary {
                case,
                status,
                pieces,
                moves: letters,
                length,
                lower_bound,
                is_shortest: length.is_some() && length == lower_bound,
                cut_off: cut_off.iter().map(|at| [at.row + 1, at.column + 1]).collect(),
            },
            answer: (status != Status::Unknown).then_some(answer),
            can_omit_cut_off: !cut_off.is_empty() && pieces - cut_off.len() >= 2,
            is_unchecked: *steering == Steering::Unchecked,
            finding: Translated::new(|locale| {
                steering.words(locale, task) + &of_cut_off(locale, &cut_off)
            }),
            picture: picture
                .filter(|_| *steering != Steering::Unchecked)
                .and_then(|context| draw(task, moves.unwrap_or_default(), context).ok()),
        }
    }
}

/// A further sentence, if there are such `cells`.
fn of_cut_off(locale: Locale, cells: &[Position]) -> String {
    if cells.is_empty() {
        return String::new();
    }
    let sentence = say!(
        locale,
        "{count} cell is cut off (row,column): {cells}"
            | "{count} cells are cut off (row,column): {cells}",
        count = cells.len(),
        cells = name_cells(cells)
    );
    format!(" {sentence}")
}
