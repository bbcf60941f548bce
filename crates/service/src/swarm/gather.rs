//! A short path that merges any number of pieces, or takes them to a goal.

use std::time::Duration;

use lockstep_gather::{Options, Steering, Task, steer};
use lockstep_puzzle::AnyProblem;
use lockstep_render::swarm_svg;
use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

use super::maze::{GatherRequest, tasks};
use crate::{Context, Error, Input, Progress, Result, Status, Translated};

/// How long each path is improved, unless the request says.
pub const DEFAULT_SECONDS: f64 = 10.0;

/// The best path found for one board.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Gathered {
    /// The machine-readable summary.
    pub summary: GatherSummary,
    /// The path in the problem's output format, unless it is unknown.
    pub answer: Option<String>,
    /// The result, as a sentence.
    pub finding: Translated<String>,
    /// The path, as an animated SVG.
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
            let picture = (case <= request.pictures).then_some(context.file_locale);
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
    /// `picture` is the language of its picture, if it gets one.
    fn of(
        steering: &Steering,
        task: &Task,
        case: usize,
        problem: &AnyProblem,
        picture: Option<Locale>,
    ) -> Self {
        let (status, moves, lower_bound) = match steering {
            Steering::Found { moves, lower_bound } => {
                (Status::Solved, Some(&moves[..]), Some(*lower_bound))
            }
            Steering::Impossible => (Status::Impossible, None, None),
            Steering::Unknown => (Status::Unknown, None, None),
        };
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
            },
            answer: (status != Status::Unknown).then_some(answer),
            finding: Translated::new(|locale| steering.words(locale, task)),
            picture: picture.map(|locale| swarm_svg(locale, task, moves.unwrap_or_default())),
        }
    }
}
